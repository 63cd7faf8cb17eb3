import type { Command } from '@tasklane/mcp-kit';
import { boardCommand } from './board.ts';
import { taskCommands } from './tasks.ts';
import { exportCommand, importCommand } from './transfer.ts';

/** The task store's subcommands. */
export const taskStoreCommands: Command[] = [
  ...taskCommands,
  importCommand,
  exportCommand,
  boardCommand,
];
