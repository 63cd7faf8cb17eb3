import { runProgram } from '@tasklane/mcp-kit/program';
import manifest from '../package.json' with { type: 'json' };
import { gatewayToolsets } from './toolsets.ts';

runProgram({
  name: 'tasklane',
  manifest,
  toolsets: gatewayToolsets,
  commands: async () => (await import('./commands/index.ts')).gatewayCommands,
});
