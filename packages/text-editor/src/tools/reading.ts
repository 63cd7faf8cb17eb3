import { counted } from '@tasklane/base';
import { defineTool, fitItems, REPLY_BUDGET, Reply } from '@tasklane/mcp-kit';
import * as z from 'zod';
import type { FileView, FolderView, TextSearchRequest, TextSearchResult } from '../types.ts';
import { type Editors, encoding, line, path } from './shared.ts';

export const view = defineTool({
  name: 'view',
  description: 'Show a text file with line numbers, or list a folder.',
  effect: 'read',
  input: {
    path,
    view_range: z.array(line).length(2).optional().describe('[first, last], from 1; -1 is the end'),
    encoding,
  },
  async run({ path, view_range, encoding }, editor: Editors, call) {
    const [first = 1, last = -1] = view_range ?? [];
    const range: [number, number] | undefined = view_range && [first, last];
    const shown = await editor(call).view({ path, range, encoding, maxCharacters: REPLY_BUDGET });
    return new Reply(
      shown.kind === 'file' ? showFile(shown, path, last) : showFolder(shown, path, last),
    );
  },
});

export const search = defineTool({
  name: 'search',
  description:
    'Find lines in the files under path, as path:line: text. Case-sensitive; honours .gitignore.',
  effect: 'read',
  input: {
    pattern: z.string(),
    path: path.optional(),
    glob: z.string().optional().describe('e.g. *.ts'),
    regex: z
      .boolean()
      .optional()
      .describe('pattern is a JavaScript regex; prefix (?i) for any case'),
    encoding,
  },
  async run(args, editor: Editors, call) {
    return new Reply(
      showMatches(await editor(call).search({ ...args, signal: call.signal }), args),
    );
  },
});

// Notes go in a block of their own, so that the rows stay exactly the file's.
function showFile({ firstLine, lines, cut }: FileView, path: string, last: number): string[] {
  if (lines.length === 0) return [`${path} is empty.`];
  const rows = lines.map((text, index) => `${firstLine + index}: ${text}`).join('\n');
  const lastShown = firstLine + lines.length - 1;
  if (!cut) return lastShown < last ? [rows, `The file ends at line ${lastShown}.`] : [rows];
  const notes = [
    `Showed lines ${firstLine}-${lastShown} of ${cut.totalLines}.`,
    cut.insideLine &&
      `Line ${lastShown} is too long and was cut; search shows the text around a match.`,
    lastShown < cut.totalLines &&
      lastShown !== last &&
      `For more, pass view_range: [${lastShown + 1}, ${last}].`,
  ];
  return [rows, notes.filter(Boolean).join(' ')];
}

function showFolder(folder: FolderView, path: string, last: number): string[] {
  const { firstEntry, totalEntries } = folder;
  const entries = fitItems(folder.entries);
  const listing = `Directory: ${path}\n${JSON.stringify(entries)}`;
  const lastShown = firstEntry + entries.length - 1;
  if (lastShown >= totalEntries || lastShown === last) return [listing];
  return [
    listing,
    `Showed entries ${firstEntry}-${lastShown} of ${totalEntries}. For more, pass view_range: [${lastShown + 1}, ${last}].`,
  ];
}

function showMatches(result: TextSearchResult, request: TextSearchRequest): string[] {
  const { matches, total, complete, skipped } = result;
  const all = matches.map(({ path, line, text }) => `${path}:${line}: ${text}`);
  const rows = fitItems(all, String);
  const notes = [
    total === 0 && complete && whyNone(result, request),
    rows.length < total && `Showed ${rows.length} of ${total} matching lines.`,
    !complete && 'Time ran out before every file was searched.',
    (rows.length < total || !complete) && 'Narrow the search with pattern, path or glob.',
    skipped.total > 0 && `Skipped ${counted(skipped.total, 'file')}: ${skipped.reasons.join(' ')}`,
  ].filter(Boolean);
  return [rows.join('\n') || 'No matches.', ...(notes.length > 0 ? [notes.join(' ')] : [])];
}

// A bare "No matches." would be taken to mean that the text is nowhere.
function whyNone({ files }: TextSearchResult, { pattern, glob, regex }: TextSearchRequest) {
  if (files === 0 && glob) {
    return 'No file fits glob, so nothing was searched. Write it like *.ts, *.{ts,tsx} or src/**.';
  }
  const looksLikeRegex = !regex && /\||\.[*+]|\\[bdsw.(]|^\^|^\(\?i\)/.test(pattern);
  return (
    looksLikeRegex && 'pattern was taken as plain text. For a regular expression, pass regex: true.'
  );
}
