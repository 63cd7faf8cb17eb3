import { join } from 'node:path';
import type { Crew } from '../../attempt/crew.ts';
import type { AgentRunner } from '../../attempt/run-agent.ts';
import { LaneCrew } from '../../lane/lane-crew.ts';
import type { JobData } from '../protocol.ts';
import type { Clone } from './clone.ts';

/** A worker's lanes for one run. */
interface Shift {
  owner: string;
  crew: Crew;
  ready: Promise<void>;
  /** The task that each lane last had. */
  tasks: Map<number, string>;
  busy: number;
}

/** A worker's lanes. Each run has its own, as it does on one machine. */
export class Shifts {
  readonly #runner: AgentRunner;
  readonly #clone: Clone;
  readonly #shifts = new Map<string, Shift>();
  readonly #free: number[];

  constructor(runner: AgentRunner, clone: Clone, lanes: number) {
    this.#runner = runner;
    this.#clone = clone;
    this.#free = Array.from({ length: lanes }, (_, index) => index + 1);
  }

  /** The owners of the runs that have lanes here. */
  get owners(): string[] {
    return [...this.#shifts.values()].map(({ owner }) => owner);
  }

  /** Lends a free lane for a job whose commits are here: the task's last one, if possible. */
  async inLane<T>(job: JobData, use: (crew: Crew, lane: number) => Promise<T>): Promise<T> {
    const shift = this.#shifts.get(job.run) ?? this.#begin(job);
    const { task } = job.order;
    // Orders without a task get lanes ready, so each should go to one that has not been used.
    const own = this.#free.findIndex((lane) => shift.tasks.get(lane) === (task || undefined));
    const [lane] = this.#free.splice(Math.max(own, 0), 1);
    if (lane === undefined) throw new Error('The queue handed out more jobs than there are lanes');
    shift.tasks.set(lane, task);
    shift.busy += 1;
    try {
      await shift.ready;
      return await use(shift.crew, lane);
    } finally {
      shift.busy -= 1;
      this.#free.unshift(lane);
    }
  }

  /** Removes the idle lanes of the runs that `isOver` picks. */
  async retire(isOver: (owner: string, run: string) => boolean): Promise<void> {
    const over = [...this.#shifts].filter(([run, { owner, busy }]) => !busy && isOver(owner, run));
    for (const [run] of over) this.#shifts.delete(run);
    await Promise.all(over.map(([, { crew }]) => crew.close()));
    if (over.length > 0 && this.#shifts.size === 0) await this.#clone.compact();
  }

  #begin({ owner, run, order }: JobData): Shift {
    const clone = this.#clone;
    // A run that comes back after a silence must not meet the removal of its old lanes.
    const folder = join(clone.lanes, crypto.randomUUID().slice(0, 8));
    const crew = new LaneCrew(this.#runner, clone.repository, folder);
    const shift = { owner, crew, ready: clone.checkOut(order.commit), tasks: new Map(), busy: 0 };
    this.#shifts.set(run, shift);
    return shift;
  }
}
