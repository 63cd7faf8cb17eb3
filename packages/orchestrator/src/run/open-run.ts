import { type Lock, pathWithin, TasklaneError, tryLock } from '@tasklane/base';
import type { TaskStore } from '@tasklane/task-store';
import pLimit from 'p-limit';
import { Repository } from '../git/repository.ts';
import { landedSincePlan } from '../landing/checkout.ts';
import { folderWorkspace } from '../landing/folder-workspace.ts';
import { gitWorkspace } from '../landing/git-workspace.ts';
import { MergeQueue } from '../landing/merge-queue.ts';
import { planName } from '../landing/plan-branch.ts';
import { lanesFolder } from '../lane/lane-folders.ts';
import { AUTHOR } from '../plan/source.ts';
import { stageOf } from '../plan/stage.ts';
import { isFinished, type Step, toNode } from '../plan/step.ts';
import type { RemoteCrew } from '../remote/coordinator/remote-crew.ts';
import { listOf } from '../text.ts';
import { layOut } from './lay-out.ts';
import { findPlace, type Located, readPlanAndRecord, resolvePlan, storeFolder } from './locate.ts';
import { checkOptions, commandLine, MAX_LANES, type PlanRunOptions } from './options.ts';
import { RunRecord } from './record.ts';
import { FORMAT, type PlanRunEvent, type RunDetail } from './report.ts';
import type { Run } from './run.ts';
import type { Services } from './services.ts';
import { Ticker } from './ticker.ts';

/** Checks that a plan can run, and stores the run. Its caller releases the lock when it has ended. */
export async function openRun(
  options: PlanRunOptions,
  services: Services,
  { signal, emit }: { signal: AbortSignal; emit(event: PlanRunEvent): void },
): Promise<{ run: Run; lock: Lock }> {
  checkOptions(options);
  const { runner, stores } = services;
  const { env, stateDir, maxJobs } = runner.config;
  const place = findPlace(options);
  const { root, folder } = place;
  const isRemote = options.remote !== undefined;
  // Workers have their own CLI and login.
  const cli = isRemote ? { problem: undefined } : runner.cliStatus();
  const [repository, store] = await Promise.all([
    place.repository && !options.inPlace ? Repository.open(root, env) : undefined,
    stores.open(storeFolder(place)),
  ]);
  const plan = resolvePlan(place, options, store);
  const key = 'file' in plan ? (pathWithin(root, plan.file) ?? plan.file) : plan.taskId;
  const lanes = lanesFolder(stateDir, store.root, planName(key));
  // Two plans in one folder would check each other's half-done work.
  const lock = await tryLock({ stateDir, key: repository ? lanes : `in place in ${root}` });
  if (!lock) throw alreadyRunning(repository ? key : `A plan in ${root}`);
  let workers: RemoteCrew | undefined;
  try {
    const located = await readPlanAndRecord(plan, place, store, services);
    const { source, last } = located;
    if (last?.run.live) throw alreadyRunning(key);
    const workspace = repository
      ? await gitWorkspace({
          runner,
          repository,
          source,
          folder,
          lanes,
          isPlan: (path) => store.plans.find(path) !== undefined,
          target: last?.detail.target,
          head: last?.detail.head,
        })
      : folderWorkspace(runner, root, folder);
    const isEmpty = (options.check ?? options.setup) !== undefined && (await workspace.isEmpty());
    const {
      notes,
      steps: laid,
      ...layout
    } = layOut(located, options, {
      landings: workspace.landings,
      sincePlan: await landedSincePlan(repository, source, workspace.landings),
      isEmpty,
    });
    if (options.check === undefined) assertNoneAwaitsCheck(laid, last);

    if (!laid.every(isFinished)) {
      const { problem } = await cli;
      if (problem) throw new TasklaneError('cli_not_ready', problem);
      const open = laid.flatMap((step) =>
        isFinished(step) ? [] : [layout.tasks.get(step.id)?.mode],
      );
      for (const mode of new Set([options.mode, ...open])) {
        if (mode)
          await runner.checkMode(mode, { workFolder: storeFolder(place), projectFolder: root });
      }
    }
    if (isRemote) {
      const { openRemoteCrew } = await import('../remote/coordinator/remote-crew.ts');
      workers = await openRemoteCrew(options, repository, lanes);
    }
    const steps = await workspace.recover(laid);
    const salvagedUsd = (await workers?.salvage(steps, workspace)) ?? 0;
    const isContinued = last !== undefined && last.run.status !== 'done';
    const detail: RunDetail = {
      format: FORMAT,
      plan: key,
      command: commandLine(options, place.project),
      target: workspace.target,
      head: workspace.head,
      budgetUsd: options.budget,
      isInPlace: !repository,
      notes: [...notes, ...workspace.notes],
      next: [],
      passed: await stillLanded(last?.detail.passed, workspace.start, repository),
    };
    const usualLanes = Math.min(workers?.lanes || maxJobs, MAX_LANES);
    const laneCount = repository ? (options.jobs ?? usualLanes) : 1;
    const costUsd = (isContinued ? last.run.costUsd : 0) + salvagedUsd;
    const { id, taskId } = save(store, located, steps, { lanes: laneCount, costUsd, detail });
    const record = new RunRecord({ store, id, steps, detail, costUsd, emit });
    const run: Run = {
      ...{ ...layout, options, lanes: laneCount, root, folder, taskId, source, workspace, record },
      ...{ queue: new MergeQueue(workspace.start), ticker: new Ticker(source, record) },
      ...{ limitChecks: pLimit(options.checkJobs ?? laneCount), isRed: false, signal },
    };
    if (workers) run.workspace = { ...workspace, crew: workers };
    workers?.serve(record);
    return { run, lock };
  } catch (error) {
    await workers?.close().catch(() => {});
    lock.release();
    throw error;
  }
}

/** Brings the tracker in line with the steps and starts the run, in one transaction. */
function save(
  store: TaskStore,
  { source, last }: Located,
  steps: Step[],
  fields: { lanes: number; costUsd: number; detail: RunDetail },
) {
  return store.transaction(() => {
    const { taskId, taskIds } = source.save(steps.filter(({ kind }) => kind === 'task'));
    for (const step of steps) {
      if (step.kind === 'gate') step.taskId = taskId;
      if (step.kind === 'task') step.taskId = taskIds.get(step.stepId) ?? step.id;
      const isBehind =
        step.kind !== 'gate' && step.state === 'done' && !store.findTask(step.taskId)?.done;
      if (isBehind) store.updateTask(step.taskId, { stage: stageOf(step) }, AUTHOR);
    }
    if (!steps.every(isFinished)) store.updateTask(taskId, { stage: 'in-progress' }, AUTHOR);
    const kept = new Set(steps.map((step) => step.taskId));
    for (const { kind, taskId: part } of last?.steps ?? []) {
      if (kind === 'part' && !kept.has(part)) store.updateTask(part, { archived: true }, AUTHOR);
    }
    const { id } = store.runs.start(taskId, fields);
    store.runs.setNodes(id, steps.map(toNode));
    return { id, taskId };
  });
}

async function stillLanded(commit: string | undefined, start: string, repository?: Repository) {
  if (!commit || !repository) return commit === start ? commit : undefined;
  return (await repository.contains(start, commit)) ? commit : undefined;
}

/** A forgotten flag must not hand over work that was held back. */
function assertNoneAwaitsCheck(steps: Step[], last: Located['last']): void {
  const ids = steps.flatMap(({ id, state }) => (state === 'provisional' ? [id] : []));
  if (ids.length === 0) return;
  throw new TasklaneError(
    'check_needed',
    `${listOf(ids)} landed, but the check has not passed since. Continue with: ${last?.detail.command}\nTo take that work as it is, give --check true.`,
  );
}

function alreadyRunning(what: string): TasklaneError {
  return new TasklaneError(
    'already_running',
    `${what} is already running. Follow it with "tasklane status", or stop it first.`,
  );
}
