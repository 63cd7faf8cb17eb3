import { closeSync, openSync, writeFileSync } from 'node:fs';
import { resolvePath } from '@tasklane/base';
import { defineCommand } from '@tasklane/mcp-kit';
import * as z from 'zod';
import type { TaskStore } from '../task-store.ts';
import { describeProgress } from '../text/checklist-text.ts';
import { openStore, show } from './terminal.ts';

const LINES_PER_WRITE = 1000;

/** `import FILE` */
export const importCommand = defineCommand({
  name: 'import',
  description: 'Read an export, or make a divide-and-conquer file the current checklist',
  input: { file: z.string(), json: z.boolean().optional().describe('print JSON') },
  positionals: ['file'],
  async run({ file, json }, terminal) {
    const store = await openStore(terminal);
    show(terminal, json, await store.importFile(resolvePath(file, process.cwd())), (result) =>
      result.kind === 'export'
        ? `Imported ${result.tasks} task(s) into ${store.root}`
        : `Imported the checklist into ${store.root}\n${describeProgress(result)}`,
    );
  },
});

/** `export [FILE]` */
export const exportCommand = defineCommand({
  name: 'export',
  description: "Write the project's whole task store as JSON Lines",
  input: { file: z.string().optional().describe('a new file (default: stdout)') },
  positionals: ['file'],
  async run({ file }, terminal) {
    const store = await openStore(terminal);
    if (file === undefined) return exportInBatches(store, terminal.print);
    // A store that is refused should not leave an empty file behind.
    store.revision();
    const path = resolvePath(file, process.cwd());
    const fd = openSync(path, 'wx');
    try {
      exportInBatches(store, (lines) => writeFileSync(fd, `${lines}\n`));
    } finally {
      closeSync(fd);
    }
    terminal.print(`Exported to ${path}`);
  },
});

function exportInBatches(store: TaskStore, write: (lines: string) => void): void {
  const lines: string[] = [];
  store.exportLines((line) => {
    if (lines.length === LINES_PER_WRITE) write(lines.splice(0).join('\n'));
    lines.push(line);
  });
  write(lines.join('\n'));
}
