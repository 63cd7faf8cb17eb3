import type { RunRecord } from '../../run/record.ts';
import { repeat } from '../waiting.ts';

const LOOK_MS = 1000;
// Long enough for a restart of Redis, or for workers that were started at the same moment.
const PATIENCE_MS = 2500;

/** What a lookout watches. */
export interface Watched {
  /** The queue's address and the remote, without logins. */
  queue: string;
  remote: string;
  /** Resolves to the number of workers' lanes. It hangs or rejects while the queue is away. */
  look(): Promise<number>;
}

/** Shows a run as paused, with the cause, while nothing can take its orders. Returns what stops it. */
export function keepLookout({ queue, remote, look }: Watched, record: RunRecord): () => void {
  let answeredAt = performance.now();
  let staffedAt = answeredAt;
  let awakeAt = answeredAt;
  let fault = '';
  let said: string | undefined;
  const trouble = () => {
    if (performance.now() - answeredAt > LOOK_MS + PATIENCE_MS) {
      return `The queue at ${queue} does not answer${fault}. The run goes on when it is back.`;
    }
    if (answeredAt - staffedAt < PATIENCE_MS) return undefined;
    return `No worker for this repository is on the queue. The run goes on when you start one: tasklane worker --queue ${queue} --remote ${remote}`;
  };
  const stopLooking = repeat(LOOK_MS, async () => {
    try {
      const lanes = await look();
      const now = performance.now();
      // Workers need a moment to find a queue that has been away.
      if (lanes > 0 || now - answeredAt > LOOK_MS + PATIENCE_MS) staffedAt = now;
      [answeredAt, fault] = [now, ''];
    } catch (error) {
      fault = error instanceof Error ? ` (${error.message})` : '';
    }
  });
  const stopSaying = repeat(LOOK_MS / 4, async () => {
    const now = performance.now();
    // The time for which this process was suspended says nothing of the queue.
    if (now - awakeAt > PATIENCE_MS) [answeredAt, staffedAt] = [now, now];
    awakeAt = now;
    const text = trouble();
    if (text === said) return;
    said = text;
    record.store.runs.update(record.id, {
      status: text ? 'paused' : 'running',
      note: text ?? null,
    });
    record.emit({ type: 'note', text: text ?? 'The run goes on.' });
  });
  return () => {
    stopLooking();
    stopSaying();
  };
}
