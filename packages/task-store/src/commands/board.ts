import { defineCommand } from '@tasklane/mcp-kit';
import * as z from 'zod';

/** Serves the dashboard until it is stopped. Only the link goes to stdout. */
export const boardCommand = defineCommand({
  name: 'board',
  description: 'Serve the dashboard, and print its link',
  input: { read_only: z.boolean().optional().describe('refuse every change') },
  async run({ read_only: readOnly = false }, terminal) {
    const { openBoard } = await import('../dashboard/board.ts');
    const options = { folder: terminal.projectDir(), readOnly, warn: console.error };
    const { link, shared } = await openBoard(terminal, options);
    terminal.print(link);
    console.error(
      shared
        ? 'Open this link. Another Tasklane process serves it now, with its own flags; this one takes over when that ends. Stop with Ctrl-C.'
        : 'Open this link in your browser. Stop with Ctrl-C.',
    );
    await new Promise(() => {});
  },
});
