import { inflateRawSync } from 'node:zlib';
import { CHUNK_BYTES, Content, type Splice } from '../bytes/content.ts';
import { finderOf } from '../bytes/needle.ts';
import { paced } from '../pace.ts';
import type { Entry } from './entry.ts';
import type { History } from './history.ts';

/** The file as it was before its last edit, if the history alone can tell. */
export async function rebuild(history: History, last: Entry): Promise<Content | undefined> {
  const [only, second] = last.backward();
  if (only?.start === 0 && only.end === last.after.size && !second) {
    return new Content(only.bytes);
  }
  const run = [last];
  for (let level = history.top - 1; run[0]?.snapshot === undefined; level--) {
    const earlier = run[0]?.context ? undefined : history.find(level);
    if (!earlier) return undefined;
    run.unshift(earlier);
  }
  let content = new Content(inflateRawSync(Buffer.from(run[0].snapshot, 'base64')));
  for (const entry of run) {
    const next = content.splice(entry.forward());
    if (!(await next.matches(entry.after))) return undefined;
    if (entry !== last) content = next;
  }
  return content;
}

/** Takes an edit back from a file that has changed since, if each span is still there, once. */
export async function relocate(current: Content, entry: Entry): Promise<Content | undefined> {
  if (!entry.context) return undefined;
  const forward = [...entry.forward()];
  const splices: Splice[] = [];
  for (const [index, { bytes }] of [...entry.backward()].entries()) {
    const [lead, trail] = entry.context[index]?.map((text) => Buffer.from(text, 'base64')) ?? [];
    const inserted = forward[index]?.bytes;
    if (!lead || !trail || !inserted) return undefined;
    const at = await findOnly(current, Buffer.concat([lead, inserted, trail]));
    if (at === undefined) return undefined;
    const start = at + lead.length;
    if (start < (splices.at(-1)?.end ?? 0)) return undefined;
    splices.push({ start, end: start + inserted.length, bytes });
  }
  return current.splice(splices);
}

async function findOnly(content: Content, needle: Buffer): Promise<number | undefined> {
  const step = Math.max(CHUNK_BYTES, needle.length);
  const offsets = Array.from({ length: Math.ceil(content.length / step) }, (_, n) => n * step);
  const buffer = Buffer.allocUnsafe(step + needle.length);
  const positionsIn = finderOf(needle);
  let found: number | undefined;
  for await (const offset of paced(offsets)) {
    const window = content.read(offset, offset + step + needle.length - 1, buffer);
    for (const at of positionsIn(window)) {
      if (found !== undefined) return undefined;
      found = offset + at;
    }
  }
  return found;
}
