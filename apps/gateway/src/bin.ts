import { runProgram } from '@tasklane/mcp-kit/program';
import { serveDashboard } from '@tasklane/task-store/dashboard';
import manifest from '../package.json' with { type: 'json' };
import { gatewayToolsets } from './toolsets.ts';

runProgram({
  name: 'tasklane',
  manifest,
  toolsets: gatewayToolsets,
  beside: (host, options) => serveDashboard(host, options, console.error),
  commands: async () => (await import('./commands/index.ts')).gatewayCommands,
});
