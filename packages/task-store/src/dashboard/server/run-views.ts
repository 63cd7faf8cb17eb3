import * as z from 'zod';
import type { RunNode, StoredRun, TaskAttempt } from '../../runs/types.ts';
import type { TaskStore } from '../../task-store.ts';
import type { AttemptLog, AttemptRow, RunRow, RunView, TaskView, Work } from '../wire.ts';

/** How many of the newest runs the board watches. */
export const RECENT_RUNS = 10;

// A `detail` is its writer's own, so what is missing or different there is left out.
const text = z.string().optional().catch(undefined);
const texts = z.array(z.string()).catch([]);
const RunDetail = z.object({ command: text, notes: texts, next: texts });
const AttemptDetail = z.object({ node: text, note: text, agentEndedAt: text });

/** A run, how far it has come, and who is working on it. */
export function runRow(store: TaskStore, run: StoredRun, nodes = store.runs.nodes(run.id)): RunRow {
  const { detail: _, ...fields } = run;
  const tasks = nodes.filter(({ kind, state }) => kind !== 'gate' && state !== 'skipped');
  return {
    ...fields,
    endedAt: run.live ? null : (run.endedAt ?? lastSeen(store, run)),
    title: store.findTask(run.taskId)?.title ?? run.taskId,
    done: tasks.filter(({ state }) => state === 'done').length,
    total: tasks.length,
    stuck: nodes
      .filter(({ state }) => state === 'blocked' || state === 'failed')
      .map(({ id, taskId, title, state, note }) => ({ id, taskId, title, state, note })),
    working: nodes.flatMap((node) => workOn(store, node)),
  };
}

/** The latest run of each unfinished plan, if it is live or has a task that waits for a person. */
export function openRuns(store: TaskStore): RunRow[] {
  const isOpen = (id: string) => {
    const task = store.findTask(id);
    return task !== undefined && !task.done && !task.archived;
  };
  return store.runs
    .list({ limit: RECENT_RUNS })
    .filter((run, index, all) => all.findIndex(({ taskId }) => taskId === run.taskId) === index)
    .filter((run) => run.live || (run.status !== 'done' && isOpen(run.taskId)))
    .map((run) => runRow(store, run))
    .map((row) => ({ ...row, stuck: row.stuck.filter(({ taskId }) => isOpen(taskId)) }))
    .filter(({ live, stuck }) => live || stuck.length > 0);
}

/** A run with its graph and its attempts. */
export function runView(store: TaskStore, id: number): RunView {
  const run = store.runs.get(id);
  const nodes = store.runs.nodes(id);
  const { command, notes, next } = RunDetail.parse(run.detail);
  const isLatest = store.runs.list({ taskId: run.taskId, limit: 1 })[0]?.id === id;
  return {
    run: runRow(store, run, nodes),
    steps: nodes.map(({ detail: _, ...step }) => step),
    attempts: store.attempts.list({ runId: id }).map((attempt) => attemptRow(store, attempt)),
    notes: [...notes, ...next],
    command: isLatest && !run.live && run.status !== 'done' ? command : undefined,
  };
}

/** A task with its attempts, and its runs if it is a plan. */
export function taskView(store: TaskStore, id: string): TaskView {
  const task = store.getTask(id);
  return {
    ...task,
    parentTitle: (task.parentId && store.findTask(task.parentId)?.title) ?? null,
    attempts: store.attempts.list({ taskId: id }).map((attempt) => attemptRow(store, attempt)),
    runs: store.runs.list({ taskId: id, limit: 5 }).map(({ id, status }) => ({ id, status })),
  };
}

/** What an attempt did, and what its check printed. */
export function attemptLog(store: TaskStore, id: number): AttemptLog {
  return { checkOutput: store.attempts.get(id).checkOutput, activity: store.attempts.activity(id) };
}

function workOn(store: TaskStore, { taskId, state, activity }: RunNode): Work[] {
  if (state !== 'running' && state !== 'checking') return [];
  const attempt = store.attempts.list({ taskId }).findLast(({ endedAt }) => endedAt === null);
  if (!attempt) return [];
  const { lane, worker, startedAt } = attempt;
  const doing = state === 'checking' ? 'Checking the work' : (activity ?? 'Starting');
  return [{ taskId, lane, worker, startedAt, doing }];
}

function attemptRow(store: TaskStore, attempt: TaskAttempt): AttemptRow {
  const { checkOutput: _, detail, ...fields } = attempt;
  const { node, note, agentEndedAt } = AttemptDetail.parse(detail);
  const row = { ...fields, node, note, agentEndedAt };
  // The store closes a dead run's attempts only when the next run starts.
  if (row.endedAt || row.runId === null || store.runs.get(row.runId).live) return row;
  return { ...row, outcome: 'interrupted', endedAt: lastSign(store, attempt) };
}

/** When a run whose process died was last heard of. */
function lastSeen(store: TaskStore, { id, startedAt }: StoredRun): string {
  const times = store.attempts.list({ runId: id }).map((attempt) => lastSign(store, attempt));
  return times.sort().at(-1) ?? startedAt;
}

function lastSign(store: TaskStore, { id, startedAt, endedAt }: TaskAttempt): string {
  return endedAt ?? store.attempts.activity(id).at(-1)?.at ?? startedAt;
}
