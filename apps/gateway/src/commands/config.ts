import { realpathSync } from 'node:fs';
import { defineCommand } from '@tasklane/mcp-kit';
import * as z from 'zod';
import { createServices } from '../services.ts';
import { CLIENTS } from './clients.ts';

/** `tasklane config CLIENT`. Only the snippet goes to stdout, so that it can be piped. */
export const config = defineCommand({
  name: 'config',
  description: 'Print the settings that connect an MCP client to this installation',
  positionals: ['client'],
  input: { client: z.keyof(z.object(CLIENTS)) },
  async run(args, terminal) {
    const client = CLIENTS[args.client];
    const bin = realpathSync(process.argv[1] ?? '');
    const { dir, isDefault } = terminal.project;
    const root = isDefault || 'knowsProject' in client ? [] : ['--root', dir];
    // Desktop clients have a bare PATH, on which the CLI may not be.
    const { path } = await (await createServices(terminal).runner()).cliStatus();
    const env = path ? { CLAUDE_CLI_PATH: path } : undefined;

    if (/[\\/]_npx[\\/]/.test(bin)) {
      console.error(
        "This copy is in npx's cache, which npm may clear. Install Tasklane to keep it.",
      );
    }
    console.error(client.place);
    terminal.print(client.snippet({ command: process.execPath, args: [bin, ...root], env }));
  },
});
