import { statSync, writeFileSync } from 'node:fs';
import { readdir, rm, rmdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '../limits.ts';
import { historiesDir } from './history.ts';

const DAY_MS = 86_400_000;

/** Makes a function to call after an edit. It keeps all histories within their age and size. */
export function createSweeper(stateDir: string): (bytesAdded: number) => Promise<void> {
  const marker = join(stateDir, 'editor', 'swept');
  let added = 0;
  return async (bytesAdded) => {
    added += bytesAdded;
    const last = statSync(marker, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (added < LIMITS.historyBytes / 16 && Date.now() - last < DAY_MS) return;
    added = 0;
    writeFileSync(marker, new Date().toISOString());
    await sweep(historiesDir(stateDir));
  };
}

async function sweep(root: string): Promise<void> {
  const entries: { path: string; size: number; time: number }[] = [];
  const folders = (await readdir(root)).map((name) => join(root, name));
  for (const folder of folders) {
    // Another server may be undoing or sweeping, so anything can vanish.
    for (const name of await readdir(folder).catch(() => [])) {
      const path = join(folder, name);
      const stats = await stat(path).catch(() => undefined);
      if (stats) entries.push({ path, size: stats.size, time: stats.mtimeMs });
    }
  }
  const oldest = Date.now() - LIMITS.historyDays * DAY_MS;
  let total = 0;
  for (const { path, size, time } of entries.sort((a, b) => b.time - a.time)) {
    total += size;
    if (time < oldest || total > LIMITS.historyBytes) await rm(path, { force: true });
  }
  // Only an empty folder can be removed.
  for (const folder of folders) await rmdir(folder).catch(() => {});
}
