import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onCleanUp, tempDir } from '@tasklane/testkit';
import { loadDriver } from '../src/database/driver.ts';
import { openTaskStore } from '../src/index.ts';

const Sqlite = await loadDriver();
export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const storeFile = (dir) => join(dir, '.claude-tasks', 'tasks.db');
export const ids = (page) => page.tasks.map(({ id }) => id);

/** The store of `dir`, by default a new project whose ids start with APP. */
export async function open(dir = tempDir({}, 'app'), options = {}) {
  const store = await openTaskStore(dir, options);
  onCleanUp(() => store.close());
  return store;
}

export function exported(store) {
  const lines = [];
  store.exportLines((line) => lines.push(line));
  return `${lines.join('\n')}\n`;
}

export function withSqlite(file, work) {
  const db = new Sqlite(file);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** The content of a store's folder. SQLite's shared-memory file holds no data. */
export function snapshot(dir) {
  const folder = join(dir, '.claude-tasks');
  const names = readdirSync(folder).filter((name) => !name.endsWith('-shm'));
  return names.map((name) => [name, readFileSync(join(folder, name), 'base64')]);
}
