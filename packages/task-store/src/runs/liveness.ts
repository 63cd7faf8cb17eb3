import { existsSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { errorCode } from '@tasklane/base';
import type { Database } from '../database/database.ts';

// A run's process holds SQLite's exclusive lock on an empty file beside the store. The kernel
// drops it when the process ends, however that happens; and askers never block one another.

/** Marks a run as alive until the returned function is called or this process ends. */
export function holdRun(database: Database, run: number): () => void {
  const file = lockFile(database, run);
  const lock = new database.driver(file);
  lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  return () => {
    lock.close();
    forgetRun(database, run);
  };
}

/** Whether some process holds a run. */
export function isHeld(database: Database, run: number): boolean {
  const file = lockFile(database, run);
  if (!existsSync(file)) return false;
  try {
    const probe = new database.driver(file, { readonly: true, timeout: 0 });
    try {
      probe.pragma('user_version');
    } finally {
      probe.close();
    }
    return false;
  } catch (error) {
    if (!existsSync(file)) return false;
    if (errorCode(error) === 'SQLITE_BUSY') return true;
    throw error;
  }
}

/** Removes the file of a run that nobody holds. */
export function forgetRun(database: Database, run: number): void {
  rmSync(lockFile(database, run), { force: true });
}

function lockFile({ place }: Database, run: number): string {
  return join(dirname(place.path), `run-${run}.lock`);
}
