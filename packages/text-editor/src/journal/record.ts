import { deflateRawSync } from 'node:zlib';
import { Content } from '../bytes/content.ts';
import { LIMITS } from '../limits.ts';
import type { EntryFacts } from './entry.ts';
import type { History } from './history.ts';

const CONTEXT_BYTES = 48;
const MAX_SPANS_WITH_CONTEXT = 100;
/** So that dropping the oldest levels never drops the only snapshot. */
const SNAPSHOT_EVERY = 100;

/**
 * What a forced undo will need, since an outside change spoils the positions of the spans.
 * A small file is saved once for each unbroken run of edits; a large one never is.
 */
export async function landmarks(
  history: History,
  after: Content,
): Promise<Pick<EntryFacts, 'context' | 'snapshot'>> {
  const before = new Content(after.original);
  if (before.length > LIMITS.snapshotBytes) return { context: contextOf(after) };
  if (history.top % SNAPSHOT_EVERY !== 0 && (await continuesRun(history, before))) return {};
  const bytes = before.read(0, before.length);
  return { snapshot: deflateRawSync(bytes, { level: 1 }).toString('base64') };
}

async function continuesRun(history: History, before: Content): Promise<boolean> {
  if (history.isCurrent) return true;
  const previous = history.find(history.top);
  return previous !== undefined && !previous.context && before.matches(previous.after);
}

function contextOf(after: Content): EntryFacts['context'] {
  const context: [string, string][] = [];
  let shift = 0;
  for (const { start, end, bytes } of after.changes()) {
    if (context.length === MAX_SPANS_WITH_CONTEXT) return undefined;
    const from = start + shift;
    const to = from + bytes.length;
    shift += bytes.length - (end - start);
    context.push([
      after.read(Math.max(0, from - CONTEXT_BYTES), from).toString('base64'),
      after.read(to, to + CONTEXT_BYTES).toString('base64'),
    ]);
  }
  return context;
}
