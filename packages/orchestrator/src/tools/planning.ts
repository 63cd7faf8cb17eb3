import { setTimeout as sleep } from 'node:timers/promises';
import { explain, TasklaneError } from '@tasklane/base';
import type { PlanGoalOptions, PlanGoalResult } from '../goal/plan-goal.ts';
import type { Orchestrator } from '../orchestrator.ts';

const MAX_KEPT = 100;

type Progress = Partial<PlanGoalResult> & {
  status: 'running' | 'done' | 'failed' | 'cancelled';
  activity?: string;
  reason?: string;
};

/** The `plan_goal` calls of one server, which answer at once and are asked about later. */
export class Planning {
  readonly #jobs = new Map<
    string,
    { progress: Progress; stop: AbortController; ended: Promise<unknown> }
  >();

  /** Whether an id is of the kind that `start` gives. */
  static owns(runId: string): boolean {
    return runId.startsWith('goal-');
  }

  /** Starts planning, and returns its id. */
  start(orchestrator: Pick<Orchestrator, 'planGoal'>, options: PlanGoalOptions): string {
    const runId = `goal-${crypto.randomUUID().slice(0, 8)}`;
    const stop = new AbortController();
    const progress: Progress = { status: 'running' };
    const onActivity = (activity: string) => Object.assign(progress, { activity });
    const ended = orchestrator
      .planGoal({ ...options, signal: stop.signal, onActivity })
      .then(
        (result) => ({ ...result, status: 'done' }),
        (error) =>
          stop.signal.aborted
            ? { status: 'cancelled' }
            : { status: 'failed', reason: explain(error) },
      )
      .then((end) => Object.assign(progress, end, { activity: undefined }));
    this.#jobs.set(runId, { progress, stop, ended });
    const over = [...this.#jobs].filter(([, job]) => job.progress.status !== 'running');
    for (const [id] of over.slice(0, -MAX_KEPT)) this.#jobs.delete(id);
    return runId;
  }

  /** Where planning stands, once it has ended or `waitMs` is over. */
  async status(runId: string, waitMs: number) {
    const { progress, ended } = this.#get(runId);
    await Promise.race([ended, sleep(waitMs, undefined, { ref: false })]);
    return { run_id: runId, ...progress };
  }

  /** Stops planning. */
  async cancel(runId: string) {
    const { stop, ended } = this.#get(runId);
    stop.abort();
    await ended;
    return this.status(runId, 0);
  }

  #get(runId: string) {
    const job = this.#jobs.get(runId);
    if (job) return job;
    throw new TasklaneError(
      'run_not_found',
      'This server has no such plan_goal call. If its plan file was not written, call plan_goal again.',
    );
  }
}
