import { TasklaneError } from '@tasklane/base';
import type { Splice } from '../bytes/content.ts';
import { LIMITS } from '../limits.ts';
import { encodeExactly } from '../text/codec.ts';
import { endingFinder, withEndingsOf, withLf } from '../text/endings.ts';
import { badRange, isLineNumber, Lines } from '../text/lines.ts';
import { readText, type TextFile } from '../text/text-file.ts';
import type { InsertRequest, LineEditRequest } from '../types.ts';
import { checkChangeSize } from './change-size.ts';

/** The splice that replaces or deletes lines, with the lines that it resolves to. */
export async function planLineEdit(file: TextFile, request: LineEditRequest) {
  const lines = new Lines(file);
  const total = await lines.count();
  if (total === 0) {
    throw new TasklaneError(
      'invalid_range',
      `${file.name} is empty, so it has no lines to replace. Use insert.`,
    );
  }
  const range = [request.startLine, request.endLine];
  const [startLine = 0, endLine = 0] = range.map((line) => (line === -1 ? total : line));
  if (!range.every(isLineNumber) || startLine < 1 || endLine < startLine || endLine > total) {
    throw badRange(file.name, range, total);
  }
  let start = await lines.start(startLine);
  const end = await lines.start(endLine + 1);
  checkChangeSize(end - start, file.name);
  const old = readText(file, start, end);
  const ending = endingFinder(file)(start);
  let text = request.text && withEndingsOf(old, asLines(request.text), ending);

  if (endLine === total && lines.endsOpen()) {
    if (text) text = leftOpen(text);
    else if (startLine > 1) {
      // The line above becomes the last, and so the one without an ending, unless it is blank.
      const size = endingFinder(file)(start - file.codec.unit).length * file.codec.unit;
      if (start - size > (await lines.start(startLine - 1))) start -= size;
    }
  }
  const splices = [{ start, end, bytes: encodeExactly(file.codec, text) }];
  return { splices, startLine, endLine, oldText: withLf(old).replace(/\n$/, '') };
}

/** The splice that adds lines, with the line at which they begin. */
export async function planInsert(file: TextFile, request: InsertRequest) {
  const wanted = insertionLine(request);
  const lines = new Lines(file);
  const total = await lines.count();
  const line = wanted === -1 ? total + 1 : wanted;
  const paddedLines = Math.max(0, line - total - 1);
  if (paddedLines > LIMITS.paddingLines) {
    throw new TasklaneError(
      'invalid_range',
      `${file.name} ends at line ${total}, so line ${line} would need ${paddedLines} blank lines, over the limit of ${LIMITS.paddingLines}. Use line ${total + 1} to append.`,
    );
  }
  const start = await lines.start(line);
  const ending = endingFinder(file)(start);
  let text = withEndingsOf('', '\n'.repeat(paddedLines) + asLines(request.text), ending);
  if (line > total && lines.endsOpen()) text = ending + leftOpen(text);
  const splices = [{ start, end: start, bytes: encodeExactly(file.codec, text) }];
  return { splices, line, paddedLines };
}

/** The splice that replaces all text, keeping the byte order mark and the kind of line ending. */
export async function planOverwrite(file: TextFile, text: string): Promise<Splice[]> {
  const { content, codec, start } = file;
  checkChangeSize(content.length, file.name);
  await new Lines(file).count();
  const body = start > 0 ? text.replace(/^\uFEFF/, '') : text;
  const adapted = body.includes('\r')
    ? body
    : withEndingsOf(readText(file, start, content.length), body, '\n');
  return [{ start, end: content.length, bytes: encodeExactly(codec, adapted) }];
}

function insertionLine({ line, afterLine }: InsertRequest): number {
  if ((line === undefined) === (afterLine === undefined)) {
    throw new TasklaneError(
      'invalid_arguments',
      'Give exactly one of line_number (the text becomes that line) and insert_line (it goes after that line).',
    );
  }
  const given = line ?? afterLine ?? 0;
  const wanted = line === undefined && given >= 0 ? given + 1 : given;
  if (isLineNumber(wanted)) return wanted;
  throw new TasklaneError(
    'invalid_range',
    `There is no line ${given}. line_number counts from 1, insert_line from 0, and -1 appends.`,
  );
}

function asLines(text: string): string {
  return text.endsWith('\n') ? text : `${text}\n`;
}

// A blank last line exists only through its ending, so that one stays.
function leftOpen(text: string): string {
  const open = text.slice(0, text.endsWith('\r\n') ? -2 : -1);
  return open === '' || open.endsWith('\n') ? text : open;
}
