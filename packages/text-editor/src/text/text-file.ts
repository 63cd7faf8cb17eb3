import { TasklaneError } from '@tasklane/base';
import { CHUNK_BYTES, type Content } from '../bytes/content.ts';
import { borrow, giveBack } from '../bytes/scratch.ts';
import { type Codec, CR, LF, NUL, UNICODE } from './codec.ts';

const LONGEST_CHARACTER = 4;
const MARKS = UNICODE.map((codec) => ({ codec, mark: codec.encode('\uFEFF') }));

/** Content that is read as text. */
export interface TextFile {
  name: string;
  content: Content;
  codec: Codec;
  /** Where the text begins: after the byte order mark, if there is one. */
  start: number;
}

/** Whole characters of valid text. Its buffers are valid until the next chunk, or once the loop is left, the next read. */
export interface Chunk {
  offset: number;
  bytes: Buffer;
  /** `bytes` and at least the look-ahead that was asked for, which is not checked yet. */
  window: Buffer;
}

/** Reads content as text. A byte order mark overrules `codec`. */
export function asText(name: string, content: Content, codec: Codec): TextFile {
  const head = content.read(0, 3);
  const marked = MARKS.find(({ mark }) => mark.equals(head.subarray(0, mark.length)));
  return { name, content, codec: marked?.codec ?? codec, start: marked?.mark.length ?? 0 };
}

/** The text in checked chunks. None ends inside a character, or between CR and LF. */
export function* chunksOf(
  file: TextFile,
  { from = file.start, to = file.content.length, lookAhead = 0, size = CHUNK_BYTES } = {},
): Generator<Chunk> {
  const { content, codec } = file;
  const step = Math.max(size, lookAhead);
  const span = step + lookAhead + LONGEST_CHARACTER;
  const buffer = borrow(Math.min(span, content.length - from));
  try {
    for (let offset = from; offset < to; ) {
      const window = content.read(offset, offset + span, buffer);
      let end = to - offset;
      if (end > step) {
        end = codec.characterStart(window, step, 0);
        if (isAt(codec, window, CR, end - codec.unit)) end -= codec.unit;
      }
      const bytes = window.subarray(0, end);
      check(file, bytes);
      yield { offset, bytes, window };
      offset += end;
    }
  } finally {
    giveBack(buffer);
  }
}

/** The text of a range, cut to about `maxBytes`. */
export function readText(file: TextFile, from: number, to: number, maxBytes = to - from): string {
  const [chunk] = chunksOf(file, { from, to, size: Math.max(maxBytes, 16) });
  return chunk ? file.codec.decode(chunk.bytes) : '';
}

/** Whether the control character `code` is at `at`. */
export function isAt(codec: Codec, bytes: Buffer, code: number, at: number): boolean {
  return at >= 0 && codec.find(bytes.subarray(at, at + codec.unit), code, 0) === 0;
}

/** How many line feeds `bytes` holds. */
export function countLines({ find, unit }: Codec, bytes: Buffer): number {
  let count = 0;
  for (let at = find(bytes, LF, 0); at !== -1; at = find(bytes, LF, at + unit)) count++;
  return count;
}

function check({ name, codec, start }: TextFile, bytes: Buffer): void {
  if (codec.find(bytes, NUL, 0) !== -1) {
    throw new TasklaneError(
      'binary_file',
      `${name} holds NUL bytes, so it is a binary file and is left alone. If it is UTF-16 without a byte order mark, pass encoding: "utf-16le" or "utf-16be".`,
    );
  }
  if (isValid(codec, bytes)) return;
  const advice =
    start > 0
      ? 'Its byte order mark names that encoding, so the file is damaged. Repair it first.'
      : 'Pass its real encoding in the encoding argument, such as "latin1", "shift_jis" or "gbk".';
  throw new TasklaneError(
    'bad_encoding',
    `${name} is not valid ${codec.name.toUpperCase()}. ${advice}`,
  );
}

function isValid(codec: Codec, bytes: Buffer): boolean {
  if (codec.isValid) return codec.isValid(bytes);
  try {
    codec.decode(bytes);
    return true;
  } catch {
    return false;
  }
}
