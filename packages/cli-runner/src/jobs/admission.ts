import { acquireLock, createTurns } from '@tasklane/base';
import pLimit from 'p-limit';
import type { JobFiles } from './job-files.ts';

type Line = (work: () => Promise<void>) => Promise<void>;

/** Makes the function that holds a job back until its session is free and the queue has room. */
export function createAdmission(maxJobs: number, files: JobFiles) {
  const slots = pLimit(maxJobs);
  const takeTurn = createTurns();

  return async function admit<T>(
    job: { sessionId: string; skipQueue: boolean | undefined; signal: AbortSignal },
    work: () => Promise<T>,
  ): Promise<T> {
    const { sessionId, signal } = job;
    const releases: (() => void)[] = [];
    try {
      // The session comes first, so that a job that waits for it takes no place from another.
      releases.push(await reachFront((hold) => takeTurn(sessionId, hold), signal));
      const name = files.lock('session', sessionId);
      const lock = await acquireLock({ ...name, signal, waitMs: Number.POSITIVE_INFINITY });
      releases.push(() => lock.release());
      if (!job.skipQueue) releases.push(await reachFront(slots, signal));
      return await work();
    } finally {
      for (const release of releases.reverse()) release();
    }
  };
}

/** Waits in a line, and gives the function that leaves it. An abort gives up the place. */
function reachFront(line: Line, signal: AbortSignal): Promise<() => void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason), { once: true });
    void line(() => new Promise((leave) => (signal.aborted ? leave() : resolve(leave))));
  });
}
