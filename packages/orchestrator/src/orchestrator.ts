import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { clip, explain, isTasklaneError, TasklaneError } from '@tasklane/base';
import { Runner, type RunnerOptions } from '@tasklane/cli-runner';
import { type TaskStore, TaskStores } from '@tasklane/task-store';
import { type PlanGoalOptions, type PlanGoalResult, planGoal } from './goal/plan-goal.ts';
import { execute } from './run/execute.ts';
import { openRun } from './run/open-run.ts';
import type { PlanRunOptions } from './run/options.ts';
import { type PlanPreview, preview } from './run/preview.ts';
import { isLive, type PlanRunEvent, type PlanRunReport, runIdOf, runReport } from './run/report.ts';
import type { Services } from './run/services.ts';

const POLL_MS = 250;
const CANCEL_WAIT_MS = 20_000;
const RECENT_RUNS = 200;

/** A program's runner and stores, or the settings to make a runner from. */
export interface OrchestratorOptions extends RunnerOptions, Partial<Services> {}

/** A run that has started. */
export interface PlanRunHandle {
  readonly runId: string;
  /** Continues the run in a terminal. */
  readonly command: string;
  /** Resolves however the run ends. */
  readonly result: Promise<PlanRunReport>;
  /** Stops the run. Starting it again continues it. */
  cancel(): Promise<PlanRunReport>;
}

/** Runs plans. Making one touches nothing. */
export class Orchestrator {
  readonly #services: Services;
  readonly #ownStores: TaskStores | undefined;
  readonly #closing = new AbortController();
  readonly #live = new Map<string, PlanRunHandle>();
  /** The projects that runs were started in. */
  readonly #roots = new Set<string>();

  constructor({ runner, stores, ...settings }: OrchestratorOptions = {}) {
    const agents = runner ?? new Runner(settings);
    const own = new TaskStores({ stateDir: agents.config.stateDir });
    this.#ownStores = stores ? undefined : own;
    this.#services = { runner: agents, stores: stores ?? own };
  }

  /** Starts a plan, or continues it. Rejects, with nothing paid for, if it can't start. */
  async start(options: PlanRunOptions): Promise<PlanRunHandle> {
    const stop = new AbortController();
    const signal = AbortSignal.any(
      [stop.signal, this.#closing.signal, options.signal ?? []].flat(),
    );
    // Every lane listens.
    setMaxListeners(0, signal);
    const emit = (event: PlanRunEvent) => {
      try {
        options.onEvent?.(event);
      } catch (error) {
        process.emitWarning(`In onEvent: ${explain(error)}`);
      }
    };
    const { run, lock } = await openRun(options, this.#services, {
      signal,
      emit,
    });
    const { store, id, detail } = run.record;
    const runId = runIdOf(store.root, id);
    this.#roots.add(store.root);
    emit({ type: 'started', lanes: run.lanes, report: runReport(store, id) });

    const poll = setInterval(() => isToStop(store, id) && stop.abort(), POLL_MS);
    const result = execute(run)
      .finally(() => {
        clearInterval(poll);
        lock.release();
        this.#live.delete(runId);
      })
      .then((report) => {
        emit({ type: 'ended', report });
        return report;
      });
    // Only a store that can no longer be written rejects, and that must not end a server.
    result.catch(() => {});
    const cancel = () => {
      stop.abort();
      return result;
    };
    const handle = { runId, command: detail.command, result, cancel };
    this.#live.set(runId, handle);
    return handle;
  }

  /** Runs a plan to its end. */
  async run(options: PlanRunOptions): Promise<PlanRunReport> {
    return (await this.start(options)).result;
  }

  /** What a run would do. Changes nothing. */
  preview(options: PlanRunOptions): Promise<PlanPreview> {
    return preview(options, this.#services);
  }

  /** The latest run of each of a project's plans, newest first. */
  async list(project: string): Promise<PlanRunReport[]> {
    const store = await this.#services.stores.open(project);
    const runs = store.runs.list({ limit: RECENT_RUNS });
    return runs
      .filter((run) => runs.find(({ taskId }) => taskId === run.taskId) === run)
      .map(({ id }) => runReport(store, id));
  }

  /** A run of any process, once it has ended or `waitMs` is over. `project` is searched first. */
  async status(
    runId: string,
    options: { project?: string | undefined; waitMs?: number; signal?: AbortSignal } = {},
  ): Promise<PlanRunReport> {
    const { store, id } = await this.#find(runId, options.project);
    const deadline = performance.now() + (options.waitMs ?? 0);
    while (store.runs.get(id).live && performance.now() < deadline && !options.signal?.aborted) {
      const pause = sleep(Math.min(POLL_MS, deadline - performance.now()));
      await Promise.race([pause, this.#live.get(runId)?.result ?? pause]);
    }
    return runReport(store, id);
  }

  /** Stops a run of any process. */
  async cancel(runId: string, project?: string): Promise<PlanRunReport> {
    const own = this.#live.get(runId);
    if (own) return own.cancel();
    const { store, id } = await this.#find(runId, project);
    if (isLive(runReport(store, id))) store.runs.requestStop(id);
    return this.status(runId, { project, waitMs: CANCEL_WAIT_MS });
  }

  /** Has a read-only agent split a goal into a plan file. */
  planGoal(options: PlanGoalOptions): Promise<PlanGoalResult> {
    const signal = AbortSignal.any([this.#closing.signal, options.signal ?? []].flat());
    return planGoal(this.#services.runner, { ...options, signal });
  }

  /** Interrupts every run, and waits until each has recorded where it stands. */
  async close(): Promise<void> {
    this.#closing.abort('interrupted');
    await Promise.allSettled([...this.#live.values()].map(({ result }) => result));
    this.#ownStores?.close();
  }

  async #find(runId: string, project?: string): Promise<{ store: TaskStore; id: number }> {
    const { stores } = this.#services;
    const id = Number(/^run-(\d+)-/.exec(runId)?.[1]);
    const near = project === undefined ? [] : [(await stores.open(project)).root];
    const roots = [...near, ...this.#roots, ...stores.projects().map(({ path }) => path)];
    const root = roots.find((folder) => runIdOf(folder, id) === runId);
    if (root !== undefined) return { store: await stores.open(root), id };
    throw new TasklaneError(
      'run_not_found',
      `There is no run ${JSON.stringify(clip(runId, 60))}. Ask for the status without an id to see the recent runs.`,
    );
  }
}

/** Runs one plan to its end. */
export async function runPlan(
  options: PlanRunOptions,
  settings?: RunnerOptions,
): Promise<PlanRunReport> {
  const orchestrator = new Orchestrator(settings);
  return orchestrator.run(options).finally(() => orchestrator.close());
}

/** A run whose store has been deleted can record nothing, so it stops too. */
function isToStop(store: TaskStore, id: number): boolean {
  try {
    return store.runs.get(id).stopRequested;
  } catch (error) {
    return isTasklaneError(error, 'run_not_found');
  }
}
