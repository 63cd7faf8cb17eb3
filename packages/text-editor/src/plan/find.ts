import { TasklaneError } from '@tasklane/base';
import { lastWhere, type Range } from '../bytes/content.ts';
import { LIMITS } from '../limits.ts';
import { paced } from '../pace.ts';
import { type Codec, CR, encodeExactly, LF } from '../text/codec.ts';
import { chunksOf, isAt, type TextFile } from '../text/text-file.ts';

/** Bytes to search in, and the way back from a position in them to one in the file's own. */
interface Haystack {
  bytes: Buffer;
  toRaw(position: number): number;
}

/**
 * Finds `text`, left to right without overlap, and checks the whole file on the way.
 * Unless the text holds a CR, each LF in it also matches CRLF.
 * Returns the first `keep` matches, and the number of all.
 */
export async function findText(file: TextFile, text: string, keep: number) {
  const { codec } = file;
  const needle = encodeExactly(codec, text);
  const isLoose = text.includes('\n') && !text.includes('\r');
  const longestLine = text.split('\n').reduce((a, b) => (b.length > a.length ? b : a));
  const anchor = codec.encode(longestLine);
  const ranges: Range[] = [];
  let [found, resume] = [0, 0];

  const chunks = chunksOf(file, { lookAhead: needle.length * 2 });
  for await (const { offset, bytes, window } of paced(chunks)) {
    const skip = Math.max(0, resume - offset);
    const raw = window.subarray(skip);
    const needsFolding = isLoose && raw.includes(CR);
    if (needsFolding && !raw.includes(anchor)) continue;
    const haystack = needsFolding ? foldEndings(codec, raw) : { bytes: raw, toRaw: Number };
    for (const { start, end } of occurrences(codec, haystack, needle, bytes.length - skip)) {
      resume = offset + skip + end;
      if (found++ < keep) ranges.push({ start: offset + skip + start, end: resume });
    }
    if (ranges.length > LIMITS.matches) {
      throw new TasklaneError(
        'too_large',
        `old_str occurs over ${LIMITS.matches} times in ${file.name}, the limit for one call. Pass count to replace them in parts.`,
      );
    }
  }
  return { ranges, found };
}

function* occurrences(codec: Codec, { bytes, toRaw }: Haystack, needle: Buffer, limit: number) {
  let boundary = 0;
  for (let at = bytes.indexOf(needle); at !== -1 && toRaw(at) < limit; ) {
    boundary = codec.characterStart(bytes, at, boundary);
    const isWhole = boundary === at;
    if (isWhole) yield { start: toRaw(at), end: toRaw(at + needle.length) };
    at = bytes.indexOf(needle, at + (isWhole ? needle.length : 1));
  }
}

// Searching a copy without the CRs keeps the search linear, however the endings are mixed.
function foldEndings(codec: Codec, raw: Buffer): Haystack {
  const { unit } = codec;
  const folded = Buffer.from(raw);
  const dropped: number[] = [];
  let [size, from] = [0, 0];
  const keepUpTo = (end: number) => {
    folded.copyWithin(size, from, end);
    size += end - from;
    from = end + unit;
  };
  for (let at = codec.find(raw, CR, 0); at !== -1; at = codec.find(raw, CR, at + unit)) {
    if (!isAt(codec, raw, LF, at + unit)) continue;
    keepUpTo(at);
    dropped.push(size);
  }
  keepUpTo(raw.length);
  return {
    bytes: folded.subarray(0, size),
    toRaw: (position) => position + unit * (lastWhere(dropped, (at) => at < position) + 1),
  };
}
