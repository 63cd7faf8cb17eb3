import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { clip } from '@tasklane/base';
import { stampOf, statOf } from '../bytes/source.ts';
import { LIMITS } from '../limits.ts';
import { LINE_END } from '../text/endings.ts';
import { badRange, isLineNumber, Lines } from '../text/lines.ts';
import { readText, type TextFile } from '../text/text-file.ts';
import type { FileView, FolderView, ViewRequest } from '../types.ts';
import { type Workspace, withFiles } from './session.ts';

const BYTES_PER_CHARACTER = 4;

/** Shows lines of a file, or the entries of a folder. */
export function view(workspace: Workspace, request: ViewRequest): Promise<FileView | FolderView> {
  return withFiles(workspace, [request.path], async (session, path) => {
    if (statOf(path)?.isDirectory()) return viewFolder(path, request);
    const file = await session.openText(path, request.encoding);
    const lines = new Lines(file, workspace.memory.marksOf(file.source, file.codec.name));
    const result = await viewLines(file, lines, request);
    workspace.memory.showed(path, stampOf(file.source.stats));
    return result;
  });
}

async function viewLines(file: TextFile, lines: Lines, request: ViewRequest): Promise<FileView> {
  const { range = [1, -1], maxCharacters = LIMITS.viewCharacters } = request;
  const { length } = file.content;
  const firstLine = range[0] === -1 ? await lines.count() : range[0];
  const isOrdered = range.every(isLineNumber) && (range[1] === -1 || range[1] >= firstLine);
  const from = isOrdered ? await lines.start(firstLine) : length;
  const isAllOfEmptyFile = isOrdered && range[0] === 1;
  if (from >= length && !isAllOfEmptyFile) throw badRange(file.name, range, await lines.count());

  const to = range[1] === -1 ? length : await lines.start(range[1] + 1);
  // If this stops short of `to`, it still holds more characters than fit.
  const rows = readText(file, from, to, (maxCharacters + 4) * BYTES_PER_CHARACTER).split(LINE_END);
  if (rows.at(-1) === '') rows.pop();
  let size = 0;
  const overflow = rows.findIndex((row, index) => {
    size += `${firstLine + index}: `.length + row.length + 1;
    return size > maxCharacters;
  });
  if (overflow === -1) return { kind: 'file', firstLine, lines: rows };
  const insideLine = overflow === 0;
  const kept = insideLine ? [clip(`${rows[0]}…`, maxCharacters)] : rows.slice(0, overflow);
  const cut = { insideLine, totalLines: await lines.count() };
  return { kind: 'file', firstLine, lines: kept, cut };
}

function viewFolder(dir: string, { path, range }: ViewRequest): FolderView {
  const names = readdirSync(dir).sort();
  const [first = 1, last = names.length] = range?.map((n) => (n === -1 ? names.length : n)) ?? [];
  if (range && !(range.every(isLineNumber) && first <= Math.min(last, Math.max(names.length, 1)))) {
    throw badRange(path, range, names.length, 'entries');
  }
  const chosen = names.slice(first - 1, Math.min(last, first - 1 + LIMITS.folderEntries));
  const entries = chosen.flatMap((name): FolderView['entries'] => {
    // Not following a link keeps the size and time of its target, which may be outside, unread.
    const stats = statOf(join(dir, name));
    if (!stats) return [];
    const special = stats.isSymbolicLink() ? 'symlink' : 'other';
    const type = stats.isFile() ? 'file' : stats.isDirectory() ? 'directory' : special;
    return [{ name, type, size: Number(stats.size), modified: stats.mtime.toISOString() }];
  });
  return { kind: 'folder', entries, firstEntry: first, totalEntries: names.length };
}
