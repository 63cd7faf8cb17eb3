import type { StoredPlanStep, StoredRun, TaskAttempt } from '../../runs/types.ts';
import type { TaskStore } from '../../task-store.ts';
import type { AttemptLog, AttemptRow, RunRow, RunStep, RunView, TaskView } from '../wire.ts';

/** A run, how far its plan has come, and who is working on it. */
export function runRow(store: TaskStore, run: StoredRun): RunRow {
  const plan = store.findTask(run.taskId);
  const open = run.live ? store.attempts.list({ runId: run.id }).filter((a) => !a.endedAt) : [];
  return {
    ...run,
    title: plan?.title ?? run.taskId,
    done: plan?.subtasksDone ?? 0,
    total: plan?.subtaskCount ?? 0,
    working: open.map(({ id, taskId, lane, worker, startedAt }) => {
      const doing = store.attempts.activity(id).at(-1)?.text ?? null;
      return { taskId, lane, worker, startedAt, doing };
    }),
  };
}

/** A run with its plan's graph and its attempts. */
export function runView(store: TaskStore, id: number): RunView {
  const run = store.runs.get(id);
  return {
    run: runRow(store, run),
    steps: toGraph(store.plans.get(run.taskId).steps),
    attempts: store.attempts.list({ runId: id }).map((attempt) => attemptRow(store, attempt)),
  };
}

/** A task with its attempts, and its runs if it is a plan. */
export function taskView(store: TaskStore, id: string): TaskView {
  const task = store.getTask(id);
  return {
    ...task,
    parentTitle: (task.parentId && store.findTask(task.parentId)?.title) ?? null,
    attempts: store.attempts.list({ taskId: id }).map((attempt) => attemptRow(store, attempt)),
    runs: store.runs.list({ taskId: id }),
  };
}

/** What an attempt did, and what its check printed. */
export function attemptLog(store: TaskStore, id: number): AttemptLog {
  return { checkOutput: store.attempts.get(id).checkOutput, activity: store.attempts.activity(id) };
}

function attemptRow(store: TaskStore, { checkOutput: _, ...row }: TaskAttempt): AttemptRow {
  // The store closes a dead run's attempts only when the next run starts.
  if (row.endedAt || row.runId === null || store.runs.get(row.runId).live) return row;
  const endedAt = store.attempts.activity(row.id).at(-1)?.at ?? row.startedAt;
  return { ...row, outcome: 'interrupted', endedAt };
}

function toGraph(steps: StoredPlanStep[]): RunStep[] {
  // A step comes before its own subtasks, so a parent is always in the map first.
  const nodes = new Map<string, RunStep & { inherited: string[] }>();
  const ids = new Set(steps.map(({ id }) => id));
  for (const { id, title, done, ready, stepId, parentId, dependsOn, subtaskCount } of steps) {
    const parent = nodes.get(parentId ?? '');
    const own = dependsOn.filter((other) => ids.has(other));
    const inherited = [...new Set([...(parent?.inherited ?? []), ...own])];
    const after = subtaskCount > 0 ? [] : inherited;
    nodes.set(id, { id, title, done, ready, stepId, after, inherited });
    parent?.after.push(id);
  }
  return [...nodes.values()].map(({ inherited: _, ...step }) => step);
}
