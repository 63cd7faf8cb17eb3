import { crc32 } from 'node:zlib';
import { parseJson, TasklaneError } from '@tasklane/base';
import * as z from 'zod';
import type { Content, Splice } from '../bytes/content.ts';

const VERSION = 1;
const size = z.number().int().min(0);
const Header = z.object({
  version: z.literal(VERSION),
  /** Shared by the entries of one call. */
  id: z.string(),
  /** The real paths of all files that the call changed. */
  paths: z.array(z.string()),
  /** The file's mode before the edit. Absent if the edit made the file. */
  mode: size.optional(),
  /** The folders that were made for it, deepest first. */
  folders: z.array(z.string()),
  after: z.object({ size, crc: size }),
  /** Three numbers for each span: its start before the edit, bytes removed, bytes inserted. */
  spans: z.array(z.number()),
  /** For each span, the bytes before and after it once edited, in base64. */
  context: z.array(z.tuple([z.string(), z.string()])).optional(),
  /** The whole file before the edit, deflated, in base64. */
  snapshot: z.string().optional(),
  /** Of the bytes after the header line. */
  crc: size,
});

/** What the journal says about an edit of one file, apart from the bytes. */
export type EntryFacts = Omit<z.infer<typeof Header>, 'version' | 'spans' | 'crc'>;

/** One edit of one file. */
export interface Entry extends EntryFacts {
  /** Makes the edit. */
  forward(): Iterable<Splice>;
  /** Takes it back. */
  backward(): Iterable<Splice>;
}

/** An entry as it is stored: a line of JSON, then each span's removed and inserted bytes. */
export function encodeEntry(facts: EntryFacts, after: Content): Buffer {
  const body = Buffer.allocUnsafe(after.changedBytes());
  const spans: number[] = [];
  let at = 0;
  for (const { start, end, bytes } of after.changes()) {
    spans.push(start, end - start, bytes.length);
    after.original.copy(body, at, start, end);
    at += end - start;
    at += bytes.copy(body, at);
  }
  const header = { version: VERSION, ...facts, spans, crc: crc32(body) };
  return Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), body]);
}

/** Reads a stored entry. `file` is where it came from, for the error message. */
export function decodeEntry(stored: Buffer, file: string): Entry {
  const headerEnd = stored.indexOf('\n');
  const header = Header.safeParse(parseJson(stored.toString('utf8', 0, headerEnd))).data;
  const body = stored.subarray(headerEnd + 1);
  if (header?.crc !== crc32(body)) {
    throw new TasklaneError(
      'bad_history',
      `The undo record ${file} is damaged, or comes from a newer Tasklane. Update Tasklane, or delete the record to go on without it.`,
    );
  }
  const { spans } = header;
  function* splicesOf(isForward: boolean): Generator<Splice> {
    let [read, shift] = [0, 0];
    let bytes = body.subarray(0, 0);
    for (let index = 0; index < spans.length; index += 3) {
      const [start = 0, removed = 0, inserted = 0] = spans.slice(index, index + 3);
      const [middle, next] = [read + removed, read + removed + inserted];
      const own = isForward ? body.subarray(middle, next) : body.subarray(read, middle);
      // The matches of one replacement share a buffer, as there can be a million of them.
      if (!own.equals(bytes)) bytes = own;
      yield isForward
        ? { start, end: start + removed, bytes }
        : { start: start + shift, end: start + shift + inserted, bytes };
      read = next;
      shift += inserted - removed;
    }
  }
  return { ...header, forward: () => splicesOf(true), backward: () => splicesOf(false) };
}
