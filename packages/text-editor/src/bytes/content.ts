import { crc32 } from 'node:zlib';
import { paced } from '../pace.ts';
import { borrow, giveBack } from './scratch.ts';
import type { Source } from './source.ts';

/** How much is read at a time: large enough to hide system calls, small enough for the CPU cache. */
export const CHUNK_BYTES = 256 * 1024;

/** Bytes `start` up to, but without, `end`. */
export interface Range {
  start: number;
  end: number;
}

/** Puts `bytes` in place of a range. Lists of splices are in order and do not overlap. */
export interface Splice extends Range {
  bytes: Buffer;
}

/** Tells one content from another. */
export interface Fingerprint {
  size: number;
  crc: number;
}

/** A range of `source` that stands at `at` in the content. */
interface Piece extends Range {
  source: Source;
  at: number;
}

/** A source with splices applied, as a table of pieces, so that nothing is copied until it is read. */
export class Content {
  readonly original: Source;
  readonly length: number;
  private readonly pieces: Piece[];

  constructor(original: Source, pieces?: Piece[]) {
    this.original = original;
    this.pieces = pieces ?? [{ source: original, start: 0, end: original.length, at: 0 }];
    const last = this.pieces.at(-1);
    this.length = last ? last.at + last.end - last.start : 0;
  }

  /** Reads a range, or as much of it as there is. `into` saves an allocation. */
  read(start: number, end: number, into?: Buffer): Buffer {
    const size = Math.max(0, Math.min(end, this.length) - start);
    const target = into?.subarray(0, size) ?? Buffer.allocUnsafe(size);
    let at = 0;
    this.visit(start, start + size, (source, from, to) => {
      source.copy(target, at, from, to);
      at += to - from;
    });
    return target;
  }

  /** All bytes, a block at a time. Each block is valid until the next. */
  *blocks(): Generator<Buffer> {
    const buffer = borrow(CHUNK_BYTES);
    for (let at = 0; at < this.length; at += CHUNK_BYTES) {
      yield this.read(at, at + CHUNK_BYTES, buffer);
    }
    giveBack(buffer);
  }

  /** This content with `splices` applied. */
  splice(splices: Splice[]): Content {
    const pieces: Piece[] = [];
    let at = 0;
    const add = (source: Source, start: number, end: number) => {
      if (end > start) pieces.push({ source, start, end, at });
      at += end - start;
    };
    let kept = 0;
    for (const { start, end, bytes } of splices) {
      this.visit(kept, start, add);
      add(bytes, 0, bytes.length);
      kept = end;
    }
    this.visit(kept, this.length, add);
    return new Content(this.original, pieces);
  }

  /** The splices that turn the original into this, however many steps led here. */
  changes(): Splice[] {
    const splices: Splice[] = [];
    let start = 0;
    let added: Buffer[] = [];
    const close = (end: number) => {
      if (end === start && added.length === 0) return;
      splices.push({ start, end, bytes: (added.length === 1 && added[0]) || Buffer.concat(added) });
      added = [];
    };
    for (const { source, start: from, end: to } of this.pieces) {
      if (source === this.original) {
        close(from);
        start = to;
      } else if (Buffer.isBuffer(source)) {
        // The matches of one replacement share a buffer, and there can be a million of them.
        added.push(to - from === source.length ? source : source.subarray(from, to));
      }
    }
    close(this.original.length);
    return splices;
  }

  /** How many bytes `changes` would remove and insert. */
  changedBytes(): number {
    const kept = this.pieces.reduce(
      (sum, { source, start, end }) => sum + (source === this.original ? end - start : 0),
      0,
    );
    return this.original.length + this.length - 2 * kept;
  }

  /** Reads everything, passing each block to `use`. */
  async fingerprint(use?: (block: Buffer) => void): Promise<Fingerprint> {
    let crc = 0;
    for await (const block of paced(this.blocks())) {
      crc = crc32(block, crc);
      use?.(block);
    }
    return { size: this.length, crc };
  }

  /** Whether this is the content that `known` was taken from. */
  async matches(known: Fingerprint): Promise<boolean> {
    return this.length === known.size && (await this.fingerprint()).crc === known.crc;
  }

  private visit(
    start: number,
    end: number,
    use: (source: Source, from: number, to: number) => void,
  ) {
    if (start >= end) return;
    for (let index = lastWhere(this.pieces, ({ at }) => at <= start); ; index++) {
      const piece = this.pieces[index];
      if (!piece || piece.at >= end) return;
      const shift = piece.start - piece.at;
      use(piece.source, Math.max(piece.start, start + shift), Math.min(piece.end, end + shift));
    }
  }
}

/** The index of the last item that passes, in a list where those that pass come first; or -1. */
export function lastWhere<T>(items: T[], passes: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const item = items[middle];
    if (item !== undefined && passes(item)) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
