import type { Call } from '@tasklane/mcp-kit';
import type { JobEvent } from '../jobs/types.ts';

const BURST = 10;
const WINDOW_MS = 1000;

/** Passes a job's events on as progress. Of a flood, only a few a second and the heartbeats go. */
export function forwardProgress(call: Call): (event: JobEvent) => void {
  let windowStart = 0;
  let sent = 0;
  return ({ type, text }) => {
    // A notification that travels with the reply reaches some clients after they have forgotten the call.
    if (type === 'ended') return;
    const now = performance.now();
    if (now - windowStart > WINDOW_MS) [windowStart, sent] = [now, 0];
    if (type === 'heartbeat' || sent++ < BURST) call.progress(text);
  };
}
