import { lstatSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { decodeText, explain, readBytes } from '@tasklane/base';
import { MAX_FILE_BYTES } from '../limits.ts';
import { type ModeFile, parseModeFile, unreadableFile } from '../parse/mode-file.ts';

const FILE_NAMES = ['.roomodes', '.kilocodemodes'];
const MAX_CACHED = 16;
const cache = new Map<string, { bytes: Buffer; parsed: Promise<ModeFile> }>();

/** The folders as absolute paths, each once. */
export function distinct(folders: readonly string[]): string[] {
  return [...new Set(folders.map((folder) => resolve(folder)))];
}

/** The mode files of a folder, in the order that they count. */
export async function loadFolder(folder: string): Promise<ModeFile[]> {
  const files = await Promise.all(FILE_NAMES.map((name) => load(join(folder, name))));
  return files.filter((file) => file !== undefined);
}

async function load(path: string): Promise<ModeFile | undefined> {
  try {
    // A link that leads nowhere is a broken file, not an absent one.
    if (!lstatSync(path, { throwIfNoEntry: false })) return undefined;
    // Two quick edits can leave the same size and time stamp, so the bytes are compared.
    const bytes = readBytes(path, MAX_FILE_BYTES);
    const known = cache.get(path);
    const entry = known?.bytes.equals(bytes)
      ? known
      : { bytes, parsed: parseModeFile(decodeText(bytes, path), path) };
    cache.delete(path);
    cache.set(path, entry);
    const [leastRecent] = cache.keys();
    if (cache.size > MAX_CACHED && leastRecent) cache.delete(leastRecent);
    return await entry.parsed;
  } catch (error) {
    return unreadableFile(path, explain(error));
  }
}
