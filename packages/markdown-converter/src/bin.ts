import { runProgram } from '@tasklane/mcp-kit/program';
import manifest from '../package.json' with { type: 'json' };

runProgram({
  name: 'tasklane-markdown-converter',
  manifest,
  toolsets: (host) => ({
    'markdown-converter': async () =>
      (await import('./tools/index.ts')).markdownConverterTools(host),
  }),
  commands: async () => (await import('./commands/index.ts')).markdownConverterCommands,
});
