import { explain, oneLine } from '@tasklane/base';
import { Queue, QueueEvents } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Watch } from '../../attempt/crew.ts';
import { KEY_PREFIX, type Presence, type Wish } from '../presence.ts';
import { type Errand, type JobData, PROTOCOL, progress, type Reply, reply } from '../protocol.ts';
import { onAbort, within } from '../waiting.ts';
import { collectLeftovers, type Leftover } from './leftovers.ts';

const HAND_IN_MS = 15_000;
// A program that is told to end has 2.5 s for everything.
const HURRIED_HAND_IN_MS = 1500;
const CLOSE_MS = 500;
const KEPT = { age: 86_400 };
const DROPPED: Reply = { type: 'dropped' };

/** A job that is out. */
interface Pending {
  errand: Errand;
  watch: Watch;
  wish: Wish;
  isQueued: boolean;
  /** The newest delivery that has been heard from, and its worker. */
  delivery: number;
  worker: string;
  settle(reply: Reply): void;
}

/** What a dispatcher is made from. */
export interface Line {
  redis: Redis;
  presence: Presence;
  queue: string;
  owner: string;
  /** The server's time, before any job of this run. */
  since: number;
}

/** Puts a run's orders on the queue, and follows them. */
export class Dispatcher {
  /** Jobs that were told to stop, and had not handed in their work when the run ended. */
  readonly unanswered: string[] = [];
  readonly #line: Line;
  readonly #queue: Queue<JobData>;
  readonly #events: QueueEvents;
  readonly #run = crypto.randomUUID().slice(0, 8);
  readonly #pending = new Map<string, Pending>();
  #count = 0;

  constructor(line: Line) {
    this.#line = line;
    const options = { connection: line.redis, prefix: KEY_PREFIX };
    // Both reconnect by themselves, and `review` notices an outage.
    this.#queue = new Queue<JobData>(line.queue, options).on('error', () => {});
    this.#events = new QueueEvents(line.queue, { ...options, lastEventId: `${line.since - 1}-0` })
      .on('error', () => {})
      .on('progress', ({ jobId, data }) => this.#hear(jobId, data))
      .on('completed', ({ jobId, returnvalue }) => this.#complete(jobId, returnvalue))
      .on('failed', ({ jobId, failedReason }) => this.#fail(jobId, failedReason));
  }

  /** Sends an order as a new job. Only the worker that holds the job's lock can answer it. */
  async send(errand: Errand, watch: Watch): Promise<{ id: string; reply: Reply }> {
    this.#count += 1;
    const id = `${this.#run}-${this.#count}`;
    const job: Pending = {
      ...{ errand, watch, wish: 'go', isQueued: false, delivery: 0, worker: '' },
      settle: () => {},
    };
    const answered = new Promise<Reply>((resolve) => {
      job.settle = resolve;
    });
    const stop = () => {
      // Only an agent that has started has anything to hand in.
      if (errand.kind === 'check' || job.delivery === 0) return job.settle(DROPPED);
      job.wish = 'stop';
      this.#renew().catch(() => {});
      const wait = watch.signal.reason === 'interrupted' ? HURRIED_HAND_IN_MS : HAND_IN_MS;
      void within(wait, answered).then(() => job.settle(DROPPED));
    };
    this.#pending.set(id, job);
    this.#add(id, job).catch((error: Error) => this.#fail(id, error.message));
    const answer = await answered.finally(onAbort(watch.signal, stop));
    this.#pending.delete(id);
    if (answer === DROPPED && job.wish === 'stop') this.unanswered.push(id);
    else this.#queue.remove(id).catch(() => {});
    if (answer.type === 'dropped') this.#renew().catch(() => {});
    return { id, reply: answer };
  }

  /** What workers have done for this plan's earlier runs. */
  leftovers(): Promise<Leftover[]> {
    return collectLeftovers(this.#queue, this.#line.presence, this.#line.owner);
  }

  /** Renews the lease, and finds the jobs that the server has lost or whose end went unheard. */
  async review(): Promise<void> {
    const queued = [...this.#pending].filter(([, { isQueued }]) => isQueued);
    const look = async ([id, job]: [string, Pending]) => {
      const state = await this.#queue.getJobState(id);
      if (state === 'unknown') return job.settle(DROPPED);
      if (state !== 'completed' && state !== 'failed') return;
      const ended = await this.#queue.getJob(id);
      if (ended && state === 'failed') this.#fail(id, ended.failedReason ?? '');
      else if (ended) this.#complete(id, ended.returnvalue);
    };
    await Promise.all([this.#renew(), ...queued.map(look)]);
  }

  /** Tells the workers that the run is over. */
  async close(): Promise<void> {
    const farewell = this.#renew('');
    await within(
      CLOSE_MS,
      Promise.allSettled([farewell, this.#events.close(), this.#queue.close()]),
    );
  }

  async #add(id: string, job: Pending): Promise<void> {
    const { errand } = job;
    const data = { ...errand, protocol: PROTOCOL, owner: this.#line.owner, run: this.#run };
    await this.#renew();
    await this.#queue.add(errand.kind, data, {
      ...{ jobId: id, removeOnComplete: KEPT, removeOnFail: KEPT },
      // Jobs without a priority go first, and all that is behind a check waits for it.
      ...(errand.kind === 'work' && { priority: 1 }),
    });
    job.isQueued = true;
  }

  #renew(run = this.#run): Promise<void> {
    const wishes = Object.fromEntries([...this.#pending].map(([id, { wish }]) => [id, wish]));
    for (const id of this.unanswered) wishes[id] = 'stop';
    return this.#line.presence.renew(this.#line.owner, { ...wishes, run });
  }

  #hear(id: string, data: unknown): void {
    const job = this.#pending.get(id);
    const news = job && progress.safeParse(data).data;
    if (!job || !news || news.delivery < job.delivery) return;
    const { event, delivery } = news;
    const [before, worker] = [job.worker, oneLine(news.worker)];
    Object.assign(job, { delivery, worker });
    const say = (text: string) =>
      job.watch.onEvent({ type: 'activity', text: `[${worker}] ${text}` });
    try {
      if (event.type === 'activity') say(event.text);
      else if (event.type === 'session') job.watch.onEvent(event);
      else if (job.errand.kind === 'work') {
        job.watch.onEvent({ type: 'worker', name: worker });
        say(before ? `Starting again, since ${before} stopped answering` : 'Starting');
      }
    } catch (error) {
      job.settle({ type: 'fault', message: explain(error) });
    }
  }

  #complete(id: string, value: unknown): void {
    const message = 'A worker gave an answer that could not be read. Run one version everywhere.';
    this.#pending.get(id)?.settle(reply.safeParse(value).data ?? { type: 'fault', message });
  }

  #fail(id: string, reason: string): void {
    const message = `The queue gave up on a job (${reason}). Look at the workers' output and at Redis.`;
    this.#pending.get(id)?.settle({ type: 'fault', message });
  }
}
