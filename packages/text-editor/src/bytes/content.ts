import { crc32 } from 'node:zlib';
import { paced } from '../pace.ts';
import { Pieces } from './pieces.ts';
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

/** A source with splices applied, as a table of pieces, so that nothing is copied until it is read. */
export class Content {
  readonly original: Source;
  readonly length: number;
  private readonly pieces: Pieces;

  constructor(original: Source, pieces = new Pieces().add(original, 0, original.length)) {
    this.original = original;
    this.pieces = pieces;
    this.length = pieces.length;
  }

  /** Reads a range, or as much of it as there is. `into` saves an allocation. */
  read(start: number, end: number, into?: Buffer): Buffer {
    const size = Math.max(0, Math.min(end, this.length) - start);
    const target = into?.subarray(0, size) ?? Buffer.allocUnsafe(size);
    for (const piece of this.pieces.within(start, end)) {
      piece.source.copy(target, piece.at - start, piece.start, piece.end);
    }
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
  splice(splices: Iterable<Splice>): Content {
    const pieces = new Pieces();
    const keep = (from: number, to: number) => {
      for (const { source, start, end } of this.pieces.within(from, to))
        pieces.add(source, start, end);
    };
    let kept = 0;
    for (const { start, end, bytes } of splices) {
      keep(kept, start);
      pieces.add(bytes, 0, bytes.length);
      kept = end;
    }
    keep(kept, this.length);
    return new Content(this.original, pieces);
  }

  /** The splices that turn the original into this, however many steps led here. */
  *changes(): Generator<Splice> {
    let [kept, added] = [0, 0];
    for (const { source, start, end, at } of this.pieces.within()) {
      if (source !== this.original) continue;
      if (start > kept || at > added)
        yield { start: kept, end: start, bytes: this.read(added, at) };
      [kept, added] = [end, at + end - start];
    }
    if (kept === this.original.length && added === this.length) return;
    yield { start: kept, end: this.original.length, bytes: this.read(added, this.length) };
  }

  /** How many bytes `changes` would remove and insert. */
  changedBytes(): number {
    let kept = 0;
    for (const { source, start, end } of this.pieces.within()) {
      if (source === this.original) kept += end - start;
    }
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
}
