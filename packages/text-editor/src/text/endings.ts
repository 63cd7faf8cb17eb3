import { diffArrays } from 'diff';
import { CR, LF } from './codec.ts';
import { isAt, type TextFile } from './text-file.ts';

const STEP = 4096;
const MAX_DIFFERENCES = 500;

/** Either line ending. */
export const LINE_END = /\r?\n/;

/** Text with LF for every line ending. */
export function withLf(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

/**
 * Makes a function that gives the ending of the line at a position. A last line without one takes
 * that of the line before. Positions must not decrease, so that a long line is read only once.
 */
export function endingFinder(file: TextFile): (position: number) => string {
  let known = { until: -1, ending: '\n' };
  return (position) => {
    if (position <= known.until) return known.ending;
    const next = nextFeed(file, position);
    const feed = next ?? previousFeed(file, position) ?? 0;
    const { codec, content } = file;
    const isCrlf = feed > 0 && isAt(codec, content.read(feed - codec.unit, feed), CR, 0);
    known = { until: next ?? content.length, ending: isCrlf ? '\r\n' : '\n' };
    return known.ending;
  };
}

/** Gives `text` the endings of the `old` text that it replaces, or `fallback` if that has none. */
export function withEndingsOf(old: string, text: string, fallback: string): string {
  const lines = text.split(LINE_END);
  const hasCrlf = old.includes('\r\n');
  const hasLf = /(?<!\r)\n/.test(old);
  if (!hasCrlf || !hasLf) return lines.join(hasCrlf ? '\r\n' : hasLf ? '\n' : fallback);

  // Mixed endings: a line that stays keeps its own, and a new one takes that of the line it replaces.
  const endings = old.match(/\r?\n/g) ?? [];
  const [before, after] = [old.split(LINE_END).slice(0, -1), lines.slice(0, -1)];
  const parts = diffArrays(before, after, { maxEditLength: MAX_DIFFERENCES }) ?? [
    { added: true, removed: false, value: after },
  ];
  let result = '';
  let [position, replaced] = [0, 0];
  for (const { added, removed, value } of parts) {
    const first = added ? position - replaced : position;
    for (const [index, line] of removed ? [] : value.entries()) {
      result += line + endings[Math.min(first + index, endings.length - 1)];
    }
    if (!added) position += value.length;
    replaced = removed ? value.length : 0;
  }
  return result + lines.at(-1);
}

/** The first line feed at or after `from`, and before `limit`. */
export function nextFeed(file: TextFile, from: number, limit = file.content.length) {
  for (let at = from; at < Math.min(limit, file.content.length); at += STEP) {
    const found = file.codec.find(file.content.read(at, at + STEP), LF, 0);
    if (found !== -1) return at + found;
  }
  return undefined;
}

/** The last line feed before `to`, and not before `limit`. */
export function previousFeed(file: TextFile, to: number, limit = file.start) {
  const { codec, content, start } = file;
  for (let end = to; end > Math.max(limit, start); end -= STEP) {
    const from = Math.max(start, end - STEP);
    const bytes = content.read(from, end);
    let last = -1;
    for (
      let at = codec.find(bytes, LF, 0);
      at !== -1;
      at = codec.find(bytes, LF, at + codec.unit)
    ) {
      last = at;
    }
    if (last !== -1) return from + last;
  }
  return undefined;
}
