import { existsSync, readdirSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { errorCode } from './errors.ts';

const MARK = '.tasklane-write-';

/** What a kill in the middle of `writeAtomically` leaves, as an ignore pattern. */
export const UNFINISHED_WRITES = `*${MARK}*`;

/**
 * Replaces a file so that a crash leaves the old content or the new. Keeps its mode and owner, and
 * removes what a killed write of the same file left.
 */
export async function writeAtomically(path: string, data: string | Buffer): Promise<void> {
  const { default: write } = await import('write-file-atomic');
  const file = existsSync(path) ? realpathSync(path) : path;
  const old = statSync(file, { throwIfNoEntry: false });
  // The library's own temporary name, `plan.md.123`, can't be told from a person's backup.
  const stem = basename(file).slice(0, 48) + MARK;
  const staged = join(dirname(file), `${stem}${process.pid}-${crypto.randomUUID().slice(0, 8)}`);
  try {
    await write(staged, data, old && { mode: old.mode, ...(process.getuid && { chown: old }) });
    renameSync(staged, file);
  } finally {
    rmSync(staged, { force: true });
  }
  for (const name of readdirSync(dirname(file))) {
    const isLeft = name.startsWith(stem) && hasEnded(Number.parseInt(name.slice(stem.length), 10));
    if (isLeft) rmSync(join(dirname(file), name), { force: true });
  }
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}
