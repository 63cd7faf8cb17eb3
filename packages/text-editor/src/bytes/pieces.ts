import type { Source } from './source.ts';

/** Bytes `start` up to `end` of `source`, which stand at `at` in a content. */
export interface Piece {
  source: Source;
  start: number;
  end: number;
  at: number;
}

/** Pieces end to end. They are kept in columns, as a million objects take several times the memory. */
export class Pieces {
  /** The bytes in all. */
  length = 0;
  private readonly sources: Source[] = [];
  private readonly starts: number[] = [];
  private readonly positions: number[] = [];

  /** Appends a range of a source. */
  add(source: Source, start: number, end: number): this {
    if (end <= start) return this;
    this.sources.push(source);
    this.starts.push(start);
    this.positions.push(this.length);
    this.length += end - start;
    return this;
  }

  /** The pieces that make up a range, with the first and last cut to it. */
  *within(from = 0, to = this.length): Generator<Piece> {
    let index = lastWhere(this.positions, (position) => position <= from);
    for (let at = from; at < Math.min(to, this.length); index++) {
      const source = this.sources[index];
      if (!source) return;
      const shift = (this.starts[index] ?? 0) - (this.positions[index] ?? 0);
      const next = Math.min(to, this.positions[index + 1] ?? this.length);
      yield { source, start: at + shift, end: next + shift, at };
      at = next;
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
