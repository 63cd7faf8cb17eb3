import { explain } from '@tasklane/base';
import { isFinished } from '../plan/step.ts';
import type { Setback } from '../schedule/judge.ts';
import { schedule } from '../schedule/schedule.ts';
import { attempt } from './attempt.ts';
import { isAnswered } from './comments.ts';
import { Pause, stopReason } from './pause.ts';
import type { PlanRunReport } from './report.ts';
import type { Run } from './run.ts';

// A timer does not count while a laptop sleeps, and an answer comes from another process.
const POLL_MS = 500;

/** How a run ended. */
export type Ending = Pick<PlanRunReport, 'status' | 'reason'>;

/** Starts steps as they become ready, until none is left that could. */
export async function drive(run: Run): Promise<Ending> {
  const { record, options, signal } = run;
  const running = new Set<Promise<unknown>>();
  const pause = new Pause(run);
  let stoppedFor: string | undefined;
  let wake = () => {};
  const heed = (setback: Setback | undefined) => {
    if (setback?.type === 'stopped') stoppedFor ??= stopReason(setback.failure);
    else if (setback?.type === 'paused') stoppedFor ??= pause.begin(setback.failure);
    else pause.endOutage();
  };
  const poll = setInterval(() => wake(), POLL_MS);
  try {
    while (!signal.aborted && stoppedFor === undefined) {
      wakeAnswered(run);
      const budgetUsd = options.budget && options.budget - record.costUsd;
      const { starts, end } = schedule(record.steps, {
        lanes: run.lanes,
        budgetUsd,
        isPaused: pause.holds(),
      });
      for (const start of starts) {
        const done: Promise<unknown> = attempt(run, start)
          .then(heed, (error: unknown) => {
            stoppedFor ??= explain(error);
          })
          .finally(() => {
            running.delete(done);
            wake();
          });
        running.add(done);
      }
      if (end === 'budget') {
        stoppedFor = `The budget of $${options.budget} is spent. Raise --budget to go on.`;
      }
      if (end) break;
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  } finally {
    clearInterval(poll);
    await Promise.all(running);
  }
  // Even with every task landed: a run that was stopped does not hand its work over.
  if (signal.aborted) return abortEnding(signal);
  if (record.steps.every(isFinished)) return { status: 'done' };
  return stoppedFor ? { status: 'stopped', reason: stoppedFor } : { status: 'incomplete' };
}

/** The ending of a run whose signal has aborted. */
export function abortEnding({ reason }: AbortSignal): Ending {
  return { status: reason === 'interrupted' ? 'interrupted' : 'cancelled' };
}

function wakeAnswered({ record }: Run): void {
  for (const step of record.steps) {
    if (isAnswered(record.store, step)) record.update(step, { state: 'waiting', note: undefined });
  }
}
