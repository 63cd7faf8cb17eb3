import { existsSync, renameSync, rmdirSync, rmSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CHUNK_BYTES, Content } from '../bytes/content.ts';
import { identityOf, OpenFile, statOf } from '../bytes/source.ts';
import { historyDir } from '../journal/history.ts';
import { Writer } from './flushed-file.ts';
import {
  helpersOf,
  type Intent,
  intentFile,
  markStaged,
  needsBackup,
  type PendingFile,
  withRecord,
} from './intent.ts';
import { flushFolder } from './platform.ts';

/**
 * Ends a write that failed or was cut off: it stands if every file was put in place, and is
 * reversed otherwise. A crash in here is safe, because running it again gives the same result.
 */
export async function settle(stateDir: string, intent: Intent): Promise<void> {
  const files = helpersOf(stateDir, intent);
  const { staged } = intent;
  const stands = staged !== undefined && files.every(isInstalled);
  if (staged && !stands) {
    for (const [index, file] of files.entries()) await putBack(file, staged[index]);
    await withRecord(stateDir, intent, async (record) =>
      markStaged(record, intent, undefined, true),
    );
  }
  tidy(stateDir, intent, files, stands);
}

/** Removes an intent with its helpers, and the history entries that no longer describe the files. */
export function tidy(
  stateDir: string,
  intent: Intent,
  files: PendingFile[],
  stands: boolean,
): void {
  if (stands && files.length > 1) {
    for (const dir of new Set(files.map(({ path }) => dirname(path)))) flushFolder(dir);
  }
  const hasHelpers = !stands || needsBackup(intent);
  for (const { path, level, folders, fresh, backup, copied } of files) {
    for (const helper of hasHelpers ? [fresh, backup, copied] : [])
      if (existsSync(helper)) unlinkSync(helper);
    if (stands !== (intent.kind === 'undo')) continue;
    const history = historyDir(stateDir, path);
    rmSync(join(history, String(level)), { force: true });
    for (const folder of [history, ...folders]) removeIfEmpty(folder);
  }
  unlinkSync(intentFile(stateDir, intent.id));
}

/** Copies one file's bytes over another's. */
export async function copyInPlace(from: string, to: string): Promise<void> {
  const source = new OpenFile(from, from);
  const writer = new Writer();
  try {
    await writer.overwrite(to, new Content(source));
  } finally {
    source.close();
    await writer.flushed();
  }
}

// The new file's absence is not enough: someone may have cleared it out of the base after a crash.
function isInstalled({ path, fresh, before, inPlace }: PendingFile): boolean {
  return !existsSync(fresh) && (inPlace || identityOf(statOf(path)) !== before);
}

// A file that someone has changed since the crash is theirs, and stays as it is.
async function putBack(file: PendingFile, staged: string | undefined): Promise<void> {
  const { path, backup, before } = file;
  const now = statOf(path);
  if (!now) return;
  if (file.inPlace) {
    const written = existsSync(file.fresh) ? file.fresh : file.copied;
    const isUntouched = isBlendOf(path, backup, backup);
    if (!isUntouched && isBlendOf(path, backup, written)) await copyInPlace(backup, path);
  } else if (identityOf(now) === staged) {
    if (before === identityOf(undefined)) unlinkSync(path);
    else if (existsSync(backup)) renameSync(backup, path);
  }
}

// A write that was cut off leaves, at each position, the old byte or the new.
function isBlendOf(...paths: [string, string, string]): boolean {
  if (!paths.every((path) => statOf(path)?.isFile())) return false;
  const files = paths.map((path) => new OpenFile(path, path));
  try {
    const [size = 0, ...sizes] = files.map(({ length }) => length);
    if (size < Math.min(...sizes)) return false;
    for (let at = 0; at < size; at += CHUNK_BYTES) {
      const [now, old, fresh] = files.map((file) => new Content(file).read(at, at + CHUNK_BYTES));
      if (!now || old?.equals(now) || fresh?.equals(now)) continue;
      if (now.some((byte, index) => byte !== old?.[index] && byte !== fresh?.[index])) return false;
    }
    return true;
  } finally {
    for (const file of files) file.close();
  }
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It holds something else by now, or is gone.
  }
}
