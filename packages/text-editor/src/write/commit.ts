import { randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  copyFileSync,
  linkSync,
  mkdirSync,
  renameSync,
  unlinkSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { privateFolder } from '@tasklane/base';
import { Content, type Fingerprint } from '../bytes/content.ts';
import { changedMeanwhile, identityOf, type OpenFile, stampOf, statOf } from '../bytes/source.ts';
import type { History } from '../journal/history.ts';
import { type Access, Writer } from './flushed-file.ts';
import {
  declare,
  helpersOf,
  type Intent,
  markStaged,
  needsBackup,
  type PendingFile,
  withRecord,
} from './intent.ts';
import { CAN_REPLACE_OPEN_FILE, flushFolder, mustWriteInPlace } from './platform.ts';
import { copyInPlace, settle, tidy } from './settle.ts';

const PRIVATE: Access = { mode: 0o600 };

/** One file's part in a write. */
export interface Write {
  path: string;
  /** The file as it was read, unless there is none. */
  before: OpenFile | undefined;
  /** Its new content, or nothing to remove it. */
  after: Content | undefined;
  /** The mode for a file that is not there now. */
  mode?: number;
  /** Folders that exist only for this file, deepest first. */
  folders: string[];
  history: History;
  /** Makes an edit's journal entry. */
  entry?(id: string, after: Fingerprint): Buffer;
}

type Step = { write: Write; file: PendingFile };

/**
 * The one way in which files change: declare, stage and flush, move into place, tidy.
 * The caller holds the locks `keys`. Either every file changes or none does.
 */
export async function commit(
  { stateDir, keys, kind }: Pick<Intent, 'keys' | 'kind'> & { stateDir: string },
  writes: Write[],
): Promise<void> {
  const files = writes.map(({ path, before, after, folders, history }) => {
    // A rename would go through a read-only file as if it were not.
    if (before) accessSync(path, constants.W_OK);
    const inPlace = Boolean(before && after && mustWriteInPlace(path, before.stats));
    const level = history.top + (kind === 'edit' ? 1 : 0);
    return { path, before: identityOf(before?.stats), inPlace, level, folders };
  });
  const intent: Intent = { version: 1, id: randomUUID(), kind, keys, files };
  const pending = helpersOf(stateDir, intent);
  const steps = pending.flatMap((file, index) => {
    const write = writes[index];
    return write ? [{ write, file }] : [];
  });
  try {
    await withRecord(stateDir, intent, async (record) => {
      declare(record, intent);
      await stageAll(steps, intent.id);
      for (const { path, before } of writes) {
        if (stampOf(statOf(path)) !== stampOf(before?.stats)) throw changedMeanwhile(path);
        if (!CAN_REPLACE_OPEN_FILE) before?.close();
      }
      if (needsBackup(intent)) backUp(steps);
      const staged = steps.map(({ file }) => identityOf(statOf(file.fresh)));
      markStaged(record, intent, staged, needsBackup(intent));
    });
    for (const step of steps) await install(step);
  } catch (error) {
    // If this fails too, the intent stays, and the next call settles it.
    await settle(stateDir, intent).catch(() => {});
    throw error;
  }
  try {
    tidy(stateDir, intent, pending, true);
  } catch {
    // The write stands, and an error would invite a repeat. The next call finishes the tidying.
  }
}

async function stageAll(steps: Step[], id: string): Promise<void> {
  const writer = new Writer();
  try {
    for (const { write, file } of steps) {
      const { before, after, history } = write;
      if (!after) continue;
      if (!before) makeFolderFor(file.path);
      const access = file.inPlace ? PRIVATE : accessOf(write);
      const fingerprint = await writer.create(file.fresh, after, access);
      if (before && file.inPlace) await writer.create(file.backup, new Content(before), PRIVATE);
      const entry = write.entry?.(id, fingerprint);
      if (!entry) continue;
      if (history.top === 0) privateFolder(history.dir);
      await writer.create(history.fileOf(file.level), new Content(entry), PRIVATE);
    }
  } finally {
    await writer.flushed();
  }
}

function makeFolderFor(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  // So that a refusal names the folder, and not a helper file.
  accessSync(dirname(path), constants.W_OK);
}

function accessOf({ before, mode }: Write): Access | undefined {
  if (before) return { mode: Number(before.stats.mode) & 0o7777, owner: before.stats };
  return mode === undefined ? undefined : { mode };
}

function backUp(steps: Step[]): void {
  for (const { write, file } of steps) {
    if (!write.before || file.inPlace) continue;
    try {
      linkSync(file.path, file.backup);
    } catch {
      // FAT and some shared folders have no hard links.
      copyFileSync(file.path, file.backup);
    }
  }
  for (const dir of new Set(steps.map(({ file }) => dirname(file.backup)))) flushFolder(dir);
}

async function install({ write, file }: Step): Promise<void> {
  if (!write.after) {
    if (write.before) unlinkSync(file.path);
  } else if (file.inPlace) {
    await copyInPlace(file.fresh, file.path);
    renameSync(file.fresh, file.copied);
  } else renameSync(file.fresh, file.path);
}
