import { runProgram } from '@tasklane/mcp-kit/program';
import manifest from '../package.json' with { type: 'json' };

runProgram({
  name: 'tasklane-roomodes',
  manifest,
  toolsets: (host) => ({
    roomodes: async () => (await import('./tools/index.ts')).roomodesTools(host),
  }),
});
