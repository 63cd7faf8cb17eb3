import { realpathSync } from 'node:fs';
import { chosenToolsets, defineCommand } from '@tasklane/mcp-kit';
import * as z from 'zod';
import { createServices } from '../services.ts';
import { gatewayToolsets } from '../toolsets.ts';
import { CLIENTS } from './clients.ts';

/** `tasklane config CLIENT`. Only the snippet goes to stdout, so that it can be piped. */
export const config = defineCommand({
  name: 'config',
  description: 'Print the settings that connect an MCP client to this installation',
  positionals: ['client'],
  input: {
    client: z.keyof(z.object(CLIENTS)),
    toolsets: z.array(z.string()).optional().describe('Serve only these toolsets'),
    read_only: z.boolean().optional().describe('Serve only the tools that change nothing'),
  },
  async run(args, terminal) {
    const client = CLIENTS[args.client];
    const bin = realpathSync(process.argv[1] ?? '');
    const { dir, isDefault } = terminal.project;
    const flags = [
      ...(isDefault || 'knowsProject' in client ? [] : ['--root', dir]),
      ...(args.toolsets
        ? ['--toolsets', chosenToolsets(gatewayToolsets(terminal), args).join(',')]
        : []),
      ...(args.read_only ? ['--read-only'] : []),
    ];
    // Desktop clients have a bare PATH, on which the CLI may not be.
    const { path } = await (await createServices(terminal).runner()).cliStatus();
    const env = path ? { CLAUDE_CLI_PATH: path } : undefined;

    if (/[\\/]_npx[\\/]/.test(bin)) {
      console.error(
        "This copy is in npx's cache, which npm may clear. Install Tasklane to keep it.",
      );
    }
    console.error(client.place);
    terminal.print(client.snippet({ command: process.execPath, args: [bin, ...flags], env }));
  },
});
