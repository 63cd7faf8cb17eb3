import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { createTurns, TasklaneError } from '@tasklane/base';
import { LIMITS } from '../limits.ts';
import type { Findings, SearchJob, SearchReply } from './job.ts';
import workerPath from './worker.ts?script';

const LANES = 4;
const WATCH_MS = 100;
const IDLE_MS = 60_000;
const GRACE_MS = 5000;

/** A thread that runs one search at a time. Only ending a thread stops a runaway pattern. */
class Lane {
  waiting = 0;
  /** Goes up before and after each match, so it is odd during one. */
  private pulse = new Int32Array(new SharedArrayBuffer(4));
  private worker: Worker | undefined;
  private idle: NodeJS.Timeout | undefined;

  async run(job: SearchJob, cancelled: AbortSignal | undefined): Promise<SearchReply> {
    cancelled?.throwIfAborted();
    clearTimeout(this.idle);
    this.worker ??= new Worker(workerPath(), { workerData: this.pulse, execArgv: [] });
    this.worker.unref();
    const stopped = new AbortController();
    const signal = AbortSignal.any([stopped.signal, ...(cancelled ? [cancelled] : [])]);
    const watch = this.watch((reason) =>
      stopped.abort(new TasklaneError('search_timeout', reason)),
    );
    try {
      this.worker.postMessage(job);
      const [reply] = await once(this.worker, 'message', { signal });
      this.idle = setTimeout(() => this.stop(), IDLE_MS).unref();
      return reply;
    } catch (error) {
      this.stop();
      throw signal.aborted ? signal.reason : error;
    } finally {
      clearInterval(watch);
    }
  }

  private watch(giveUp: (reason: string) => void): NodeJS.Timeout {
    let [last, stalled, elapsed] = [0, 0, 0];
    return setInterval(() => {
      const now = Atomics.load(this.pulse, 0);
      stalled = now === last && now % 2 === 1 ? stalled + WATCH_MS : 0;
      elapsed += WATCH_MS;
      last = now;
      if (stalled >= LIMITS.stallMs) {
        giveUp(
          'The search was stopped, because its pattern, its glob or a .gitignore rule backtracks too much. Remove nested repeats such as (a+)+, or search for plain text.',
        );
      } else if (elapsed > LIMITS.searchMs + GRACE_MS) {
        giveUp('The search was stopped, because the disk did not answer. Try a narrower path.');
      }
    }, WATCH_MS);
  }

  private stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
    this.pulse = new Int32Array(new SharedArrayBuffer(4));
  }
}

const lanes: Lane[] = [];
const takeTurn = createTurns();

/** Runs a search off the main thread, within the time limits. */
export async function runSearch(job: SearchJob, signal?: AbortSignal): Promise<Findings> {
  if (lanes.length < LANES && lanes.every(({ waiting }) => waiting > 0)) lanes.push(new Lane());
  const lane = lanes.reduce((a, b) => (b.waiting < a.waiting ? b : a));
  lane.waiting++;
  try {
    const reply = await takeTurn(String(lanes.indexOf(lane)), () => lane.run(job, signal));
    if ('code' in reply) throw new TasklaneError(reply.code, reply.message);
    return reply;
  } finally {
    lane.waiting--;
  }
}
