import { explain } from '@tasklane/base';
import type { Job } from 'bullmq';
import type { CrewEvent, Watch, WorkOrder, WorkResult } from '../../attempt/crew.ts';
import type { Lease, Presence } from '../presence.ts';
import { attemptRef, commitsOf, type JobData, type Reply } from '../protocol.ts';
import { unlessAborted } from '../waiting.ts';
import type { Clone } from './clone.ts';
import type { Shifts } from './shifts.ts';

const DROPPED: Reply = { type: 'dropped' };

/** What a worker carries out jobs with. */
export interface Workshop {
  name: string;
  clone: Clone;
  shifts: Shifts;
  presence: Presence;
  lockMs: number;
}

/** One job in one worker's hands. */
export class Delivery {
  readonly job: Job<JobData>;
  readonly #id: string;
  readonly #shop: Workshop;
  readonly #stop = new AbortController();
  /** Nobody will take what comes of it. */
  #isAbandoned = false;

  constructor(job: Job<JobData>, shop: Workshop) {
    this.job = job;
    this.#id = job.id ?? '';
    this.#shop = shop;
  }

  /** Ends it early. An agent's work so far is still handed in. */
  stop(): void {
    this.#stop.abort();
  }

  /** Ends it, and hands in nothing. */
  abandon(): void {
    this.#isAbandoned = true;
    this.stop();
  }

  /** Does as the coordinator wishes. One that is silent may only be asleep, so it gets the work. */
  heed(lease: Lease): void {
    const wish = lease[this.#id];
    if (wish === undefined && 'run' in lease) this.abandon();
    else if (wish !== 'go') this.stop();
  }

  /** Carries out the job. */
  async run(): Promise<Reply> {
    const { name, clone, shifts, presence } = this.#shop;
    const { data } = this.job;
    const { signal } = this.#stop;
    const watch: Watch = { signal, onEvent: (event) => this.#tell(event) };
    try {
      this.heed(await presence.lease(data.owner));
      if (signal.aborted) return DROPPED;
      this.#tell({ type: 'worker', name });
      await unlessAborted(signal, clone.get(commitsOf(data)));
      if (signal.aborted) return DROPPED;
      if (data.kind === 'work') {
        const { order } = data;
        const result = await shifts.inLane(data, (crew, lane) =>
          crew.work({ ...order, lane }, watch),
        );
        return await this.#handIn(order, result);
      }
      const { order } = data;
      const result = await shifts.inLane(data, (crew, lane) =>
        crew.check({ ...order, lane }, watch),
      );
      // A check that was cut short says nothing of the commit.
      return signal.aborted ? DROPPED : { type: 'checked', result };
    } catch (error) {
      return signal.aborted ? DROPPED : { type: 'fault', message: `On ${name}: ${explain(error)}` };
    }
  }

  async #handIn(order: WorkOrder, made: WorkResult): Promise<Reply> {
    const { name, clone } = this.#shop;
    const delivery = this.job.attemptsStarted;
    const worked = ({ failure, ...result }: WorkResult): Reply => ({
      ...{ type: 'worked', delivery },
      result: {
        ...result,
        failure: failure && { ...failure, message: `On ${name}: ${failure.message}` },
      },
    });
    if (!(await this.#isWanted())) return DROPPED;
    if (!made.work || made.work.commit === order.saved?.commit) return worked(made);
    const ref = attemptRef(this.job.data.owner, this.#id, delivery);
    try {
      await clone.push([`${made.work.commit}:${ref}`]);
    } catch (error) {
      // As a result rather than a fault, so that what the agent cost is counted.
      const remedy = `The work is commit ${made.work.commit} in ${clone.repository.git.cwd} there.`;
      const failure = { kind: 'internal', message: explain(error), remedy } as const;
      return worked({ ...made, work: order.saved, hasChanges: false, failure });
    }
    if (await this.#isWanted()) return worked(made);
    await clone.remote.delete([ref]);
    return DROPPED;
  }

  // BullMQ lets a worker that has lost its lock run on, and refuses only its answer.
  async #isWanted(): Promise<boolean> {
    const { presence, lockMs } = this.#shop;
    const [lease, isLocked] = await Promise.all([
      presence.lease(this.job.data.owner),
      this.job.extendLock(this.job.token ?? '', lockMs).catch(() => 0),
    ]);
    this.heed(lease);
    return Boolean(isLocked) && !this.#isAbandoned;
  }

  #tell(event: CrewEvent): void {
    if (this.#isAbandoned) return;
    const news = { worker: this.#shop.name, delivery: this.job.attemptsStarted, event };
    this.job.updateProgress(news).catch(() => {});
  }
}
