import { TasklaneError } from '@tasklane/base';
import { lastWhere } from '../bytes/pieces.ts';
import { paced } from '../pace.ts';
import { LF } from './codec.ts';
import { chunksOf, countLines, isAt, type TextFile } from './text-file.ts';

/** Says that `feeds` line feeds come before `offset`, and that the text up to there is valid. */
export interface Mark {
  offset: number;
  feeds: number;
}

/** Finds lines, reading no further than it must, and nothing twice but the chunk that it needs. */
export class Lines {
  private readonly file: TextFile;
  private readonly marks: Mark[];

  /** `marks` come from an earlier reading of the same content, and are added to. */
  constructor(file: TextFile, marks: Mark[] = []) {
    this.file = file;
    this.marks = marks;
  }

  /** The number of lines. It reads, and so checks, the whole file. */
  async count(): Promise<number> {
    const { feeds } = await this.markBefore(() => true);
    return feeds + (this.endsOpen() ? 1 : 0);
  }

  /** Whether there is a last line that has no ending. */
  endsOpen(): boolean {
    const { content, codec, start } = this.file;
    if (content.length < start + codec.unit) return false;
    return !isAt(codec, content.read(content.length - codec.unit, content.length), LF, 0);
  }

  /** Where a line starts, or the end of the file if it has no such line. */
  async start(line: number): Promise<number> {
    const { codec, content, start } = this.file;
    if (line <= 1) return start;
    const mark = await this.markBefore(({ feeds }) => feeds < line - 1);
    const [chunk] = chunksOf(this.file, { from: mark.offset });
    if (!chunk) return content.length;
    let at = 0;
    for (let feeds = mark.feeds; feeds < line - 1; feeds++) {
      at = codec.find(chunk.bytes, LF, at) + codec.unit;
    }
    return mark.offset + at;
  }

  /** The line that holds a byte. */
  async at(position: number): Promise<number> {
    const { offset, feeds } = await this.markBefore((mark) => mark.offset <= position);
    const [chunk] = chunksOf(this.file, { from: offset, to: position });
    return feeds + (chunk ? countLines(this.file.codec, chunk.bytes) : 0) + 1;
  }

  private async markBefore(isBefore: (mark: Mark) => boolean): Promise<Mark> {
    const top = { offset: this.file.start, feeds: 0 };
    let last = this.marks.at(-1) ?? top;
    if (isBefore(last)) {
      for await (const { offset, bytes } of paced(chunksOf(this.file, { from: last.offset }))) {
        const feeds = last.feeds + countLines(this.file.codec, bytes);
        last = { offset: offset + bytes.length, feeds };
        this.marks.push(last);
        if (!isBefore(last)) break;
      }
    }
    return this.marks[lastWhere(this.marks, isBefore)] ?? top;
  }
}

/** The error for a range that a file or folder does not have. */
export function badRange(name: string, range: number[], total: number, unit = 'lines') {
  const advice =
    total === 0 ? 'It is empty.' : `Use 1 to ${total}, first to last, or -1 for the last.`;
  return new TasklaneError(
    'invalid_range',
    `${name} has no ${unit} ${range.join(' to ')}. ${advice}`,
  );
}

/** Whether a number can name a line. */
export function isLineNumber(line: number): boolean {
  return Number.isSafeInteger(line) && (line >= 1 || line === -1);
}
