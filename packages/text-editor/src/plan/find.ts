import { TasklaneError } from '@tasklane/base';
import { CHUNK_BYTES } from '../bytes/content.ts';
import { finderOf, NATIVE_BYTES } from '../bytes/needle.ts';
import { lastWhere } from '../bytes/pieces.ts';
import { LIMITS } from '../limits.ts';
import { paced } from '../pace.ts';
import { type Codec, CR, encodeExactly, LF } from '../text/codec.ts';
import { chunksOf, isAt, type TextFile } from '../text/text-file.ts';

const SAMPLE_BYTES = 1024;
const MIN_ANCHOR = 3;

/** Bytes to search in, and the way back from a position in them to one in the file's own. */
interface Haystack {
  bytes: Buffer;
  toRaw(position: number): number;
}

/**
 * Finds `text`, left to right without overlap, and checks the whole file on the way.
 * Unless the text holds a CR, each LF in it also matches CRLF.
 * Returns where the first `keep` matches start and end, and the number of all.
 */
export async function findText(file: TextFile, text: string, keep: number) {
  const { codec } = file;
  const needle = encodeExactly(codec, text);
  const positionsIn = finderOf(needle);
  const isLoose = text.includes('\n') && !text.includes('\r');
  const longestLine = text.split('\n').reduce((a, b) => (b.length > a.length ? b : a));
  let anchor: Buffer | undefined;
  const starts: number[] = [];
  const ends: number[] = [];
  let [found, resume] = [0, 0];

  const chunks = chunksOf(file, { lookAhead: needle.length * 2 });
  for await (const { offset, bytes, window } of paced(chunks)) {
    const skip = Math.max(0, resume - offset);
    const raw = window.subarray(skip);
    anchor ??= fromRarestByte(codec.encode(longestLine), window);
    if (!raw.includes(anchor)) continue;
    const needsFolding = isLoose && raw.includes(CR);
    const haystack = needsFolding
      ? foldEndings(codec, raw)
      : { bytes: raw, toRaw: (at: number) => at };
    let boundary = 0;
    for (const at of positionsIn(haystack.bytes)) {
      const start = offset + skip + haystack.toRaw(at);
      if (start >= offset + bytes.length) break;
      if (start < resume) continue;
      boundary = codec.characterStart(haystack.bytes, at, boundary);
      if (boundary !== at) continue;
      resume = offset + skip + haystack.toRaw(at + needle.length);
      if (found++ >= keep) continue;
      starts.push(start);
      ends.push(resume);
    }
    if (starts.length > LIMITS.matches) {
      throw new TasklaneError(
        'too_large',
        `old_str occurs over ${LIMITS.matches} times in ${file.name}, the limit for one call. Pass count to replace them in parts.`,
      );
    }
  }
  return { starts, ends, found };
}

// A byte search stops at every occurrence of its first byte, which in code is often a space.
function fromRarestByte(line: Buffer, sample: Buffer): Buffer {
  if (sample.length < CHUNK_BYTES) return line.subarray(0, NATIVE_BYTES);
  const counts = new Uint16Array(256);
  for (const byte of sample.subarray(0, SAMPLE_BYTES)) counts[byte] = (counts[byte] ?? 0) + 1;
  const starts = line.subarray(0, Math.max(1, Math.min(line.length - MIN_ANCHOR, SAMPLE_BYTES)));
  const frequencies = Array.from(starts, (byte) => counts[byte] ?? 0);
  const rarest = Math.max(0, frequencies.indexOf(Math.min(...frequencies)));
  return line.subarray(rarest, rarest + NATIVE_BYTES);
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
