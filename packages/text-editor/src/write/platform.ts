import { accessSync, type BigIntStats, closeSync, constants, fsyncSync, openSync } from 'node:fs';
import { dirname } from 'node:path';

/** Windows cannot rename over a file that is open. */
export const CAN_REPLACE_OPEN_FILE = process.platform !== 'win32';

/** Whether a new file could not stand in for this one: it would lose its links or its owner. */
export function mustWriteInPlace(path: string, stats: BigIntStats): boolean {
  if (stats.nlink > 1n) return true;
  const user = process.geteuid?.();
  if (!user) return false;
  const isOurs = Number(stats.uid) === user && process.getgroups?.().includes(Number(stats.gid));
  try {
    accessSync(dirname(path), constants.W_OK);
    return !isOurs;
  } catch {
    return true;
  }
}

/** Makes the names in a folder survive a power cut, where the platform can. */
export function flushFolder(dir: string): void {
  if (process.platform === 'win32') return;
  const fd = openSync(dir, 'r');
  try {
    fsyncSync(fd);
  } catch {
    // Some network and user-space file systems cannot flush a folder.
  } finally {
    closeSync(fd);
  }
}
