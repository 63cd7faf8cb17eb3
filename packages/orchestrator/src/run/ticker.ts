import { explain } from '@tasklane/base';
import type { PlanSource } from '../plan/source.ts';
import { listOf } from '../text.ts';
import type { RunRecord } from './record.ts';

const SOON_MS = 100;
// A tick reads the whole plan. Resting this many times as long keeps a large plan's share small.
const REST = 30;

/** Ticks the boxes of tasks that are done, several at a time. */
export class Ticker {
  readonly #source: PlanSource;
  readonly #record: RunRecord;
  #timer: NodeJS.Timeout | undefined;
  #last: Promise<unknown> = Promise.resolve();
  #restUntil = 0;

  constructor(source: PlanSource, record: RunRecord) {
    this.#source = source;
    this.#record = record;
  }

  /** Ticks shortly. */
  request(): void {
    const delay = Math.max(SOON_MS, this.#restUntil - performance.now());
    this.#timer ??= setTimeout(() => void this.#flush(), delay);
  }

  /** Ticks now, for the last time, and tells the user of any box that could not be. */
  async finish(): Promise<void> {
    const fault = await this.#flush();
    const left = this.#due().map(({ id }) => id);
    if (left.length === 0) return;
    const cause = fault?.split('\n', 2).join(' ') ?? 'The plan no longer has them.';
    this.#record.note(`These tasks are done, but could not be ticked: ${listOf(left)}. ${cause}`);
  }

  #due() {
    return this.#record.steps.filter(
      ({ kind, state, isTicked }) => kind === 'task' && state === 'done' && !isTicked,
    );
  }

  #flush(): Promise<string | undefined> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const done = this.#last.then(() => this.#tick()).then(() => undefined, explain);
    this.#last = done;
    return done;
  }

  async #tick(): Promise<void> {
    const due = this.#due();
    if (due.length === 0) return;
    const began = performance.now();
    const ticked = await this.#source.tick(due);
    this.#record.store.transaction(() => {
      for (const step of ticked) this.#record.update(step, { isTicked: true });
    });
    this.#restUntil = performance.now() + (performance.now() - began) * REST;
  }
}
