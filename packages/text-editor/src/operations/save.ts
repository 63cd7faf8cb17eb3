import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Content } from '../bytes/content.ts';
import { checkSize, type OpenFile } from '../bytes/source.ts';
import { encodeEntry } from '../journal/entry.ts';
import { History } from '../journal/history.ts';
import { landmarks } from '../journal/record.ts';
import { LIMITS } from '../limits.ts';
import { checkChangeSize } from '../plan/change-size.ts';
import type { Write } from '../write/commit.ts';
import type { Session } from './session.ts';

/** A file's new content, spliced from what it holds now. */
export interface Change {
  path: string;
  before: OpenFile | undefined;
  after: Content;
}

/** Journals and writes changes as one step of undo. Every kind of edit ends here. */
export async function save(session: Session, changes: Change[]): Promise<void> {
  const { stateDir, sweep, memory } = session.workspace;
  const paths = changes.map(({ path }) => path);
  const writes: Write[] = [];
  let journalled = 0;
  for (const { path, before, after } of changes) {
    const name = session.base.name(path);
    checkSize(after.length, name);
    checkChangeSize(after.changedBytes(), name);
    const history = new History(stateDir, path, before && memory.levelsOf(before));
    const folders = before ? [] : missingFolders(path);
    const mode = before && Number(before.stats.mode) & 0o7777;
    const facts = { paths, mode, folders, ...(await landmarks(history, after)) };
    const entry: Write['entry'] = (id, fingerprint) => {
      const stored = encodeEntry({ id, ...facts, after: fingerprint }, after);
      journalled += stored.length;
      return stored;
    };
    writes.push({ path, before, after, folders, history, entry });
  }
  await session.commit('edit', writes);
  try {
    for (const { path, before, history } of writes) {
      history.grow();
      // A large file has no run of edits from a snapshot, even if this edit made it small.
      if ((before?.length ?? 0) <= LIMITS.snapshotBytes) memory.journalled(path, history.levels);
    }
    await sweep(journalled);
  } catch {
    // The edit stands, whatever becomes of the housekeeping.
  }
}

function missingFolders(path: string): string[] {
  const parent = dirname(path);
  return existsSync(parent) || parent === path ? [] : [parent, ...missingFolders(parent)];
}
