import { TasklaneError, tryLock, withLock } from '@tasklane/base';
import type { BaseFolder } from '../base-folder.ts';
import { sharedInode } from '../bytes/source.ts';
import { type Intent, pendingIntents, readIntent } from './intent.ts';
import { settle } from './settle.ts';

/**
 * Runs `work` with `paths` locked against every editor that shares the state folder, after putting
 * right what a killed one left in the base.
 */
export async function exclusively<T>(
  stateDir: string,
  base: BaseFolder,
  paths: string[],
  work: (keys: string[]) => Promise<T>,
): Promise<T> {
  const tried = new Set<string>();
  for (;;) {
    const keys = [...new Set(paths.flatMap(keysOf))].sort();
    const blocks = (intent: Intent) => intent.keys.some((key) => keys.includes(key));
    const isOurs = ({ files }: Intent) => files.every(({ path }) => base.holds(path));
    const outcome = await withLocks(stateDir, keys, async () => {
      for (const intent of pendingIntents(stateDir)) {
        // A live writer would hold the lock that we hold.
        if (blocks(intent)) return { orphan: intent };
        if (tried.has(intent.id) || !isOurs(intent)) continue;
        if (await isOrphan(stateDir, intent)) return { orphan: intent };
      }
      return { value: await work(keys) };
    });
    if (!outcome.orphan) return outcome.value;

    const { orphan } = outcome;
    if (!isOurs(orphan)) throw notOurs(orphan);
    tried.add(orphan.id);
    await recover(stateDir, orphan).catch((error: unknown) => {
      // Files that this call does not use are no reason to fail it.
      if (blocks(orphan)) throw error;
    });
  }
}

// Hard links are one file under several paths.
function keysOf(path: string): string[] {
  const inode = sharedInode(path);
  return [`the file ${path}`, ...(inode ? [`the inode ${inode}`] : [])];
}

// Everyone takes locks in sorted order, so no two wait for each other.
function withLocks<T>(stateDir: string, keys: string[], work: () => Promise<T>): Promise<T> {
  const [key, ...rest] = keys;
  if (key === undefined) return work();
  return withLock({ stateDir, key }, () => withLocks(stateDir, rest, work));
}

async function isOrphan(stateDir: string, { id, keys: [key = ''] }: Intent): Promise<boolean> {
  const lock = await tryLock({ stateDir, key });
  try {
    return lock !== undefined && readIntent(stateDir, id) !== undefined;
  } finally {
    lock?.release();
  }
}

function recover(stateDir: string, { id, keys }: Intent): Promise<void> {
  return withLocks(stateDir, keys, async () => {
    const intent = readIntent(stateDir, id);
    if (intent) await settle(stateDir, intent);
  });
}

function notOurs({ files }: Intent): TasklaneError {
  return new TasklaneError(
    'interrupted_edit',
    `An edit of ${files.map(({ path }) => path).join(', ')} was cut off, and reaches outside this base. Make any call to an editor whose base holds all of them, which puts it right.`,
  );
}
