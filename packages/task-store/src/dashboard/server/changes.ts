import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import type { TaskStore } from '../../task-store.ts';
import { RECENT_RUNS } from './run-views.ts';

// Polling is one tiny query, and works where watching a file does not.
const POLL_MS = 150;

/** Sends an event at once, and another whenever any process has changed the store. */
export function streamChanges(c: Context, store: TaskStore): Response {
  return streamSSE(c, async (stream) => {
    let sent: string | undefined;
    while (!stream.aborted) {
      const state = stateOf(store);
      if (state !== sent) await stream.writeSSE({ data: 'changed' });
      sent = state;
      await stream.sleep(POLL_MS);
    }
  });
}

function stateOf(store: TaskStore): string {
  try {
    // A run whose process is killed writes nothing.
    const live = store.runs.list({ limit: RECENT_RUNS }).filter((run) => run.live);
    return `${store.revision()} ${live.length}`;
  } catch {
    // The page reads again, and shows that read's error.
    return 'unreadable';
  }
}
