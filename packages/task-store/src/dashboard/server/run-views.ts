import * as z from 'zod';
import type { RunNode, StoredRun, TaskAttempt } from '../../runs/types.ts';
import type { TaskStore } from '../../task-store.ts';
import type {
  AttemptLog,
  AttemptRow,
  RunRow,
  RunStep,
  RunView,
  Stuck,
  TaskView,
  Work,
} from '../wire.ts';

/** How many of the newest runs the board watches. */
export const RECENT_RUNS = 10;

// A `detail` is its writer's own, so what is missing or different there is left out.
const text = z.string().optional().catch(undefined);
const texts = z.array(z.string()).catch([]);
const RunDetail = z.object({ command: text, notes: texts, next: texts });
const AttemptDetail = z.object({ node: text, note: text, agentEndedAt: text });
const NodeDetail = z.object({ commentsSeen: z.number() }).catch({ commentsSeen: 0 });
/** The author of the comments that a run writes, such as an agent's question. */
const RUNNER = 'tasklane';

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
    stuck: isLatest(store, run) ? nodes.flatMap((node) => stuckAt(store, run, node)) : [],
    working: nodes.flatMap((node) => workOn(store, node)),
  };
}

/** The latest run of each unfinished plan, if it is live or has a task that waits for a person. */
export function openRuns(store: TaskStore): RunRow[] {
  return store.runs
    .list({ limit: RECENT_RUNS })
    .filter((run) => isLatest(store, run))
    .filter((run) => run.live || (run.status !== 'done' && isOpen(store, run.taskId)))
    .map((run) => runRow(store, run))
    .filter(({ live, stuck }) => live || stuck.length > 0);
}

/** A run with its graph and its attempts. */
export function runView(store: TaskStore, id: number): RunView {
  const run = store.runs.get(id);
  const nodes = store.runs.nodes(id);
  const { command, notes, next } = RunDetail.parse(run.detail);
  return {
    run: runRow(store, run, nodes),
    steps: nodes.map((node) => stepOf(store, node)),
    attempts: store.attempts.list({ runId: id }).map((attempt) => attemptRow(store, attempt)),
    notes: [...notes, ...next],
    command: isLatest(store, run) && !run.live && run.status !== 'done' ? command : undefined,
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
  const { checkOutput, worker } = store.attempts.get(id);
  const activity = store.attempts
    .activity(id)
    .map((line) => ({ ...line, text: unsigned(line.text, worker) }));
  return { checkOutput, activity };
}

function isLatest(store: TaskStore, { id, taskId }: StoredRun): boolean {
  return store.runs.list({ taskId, limit: 1 })[0]?.id === id;
}

function isOpen(store: TaskStore, id: string): boolean {
  const task = store.findTask(id);
  return task !== undefined && !task.done && !task.archived;
}

function stepOf(store: TaskStore, { detail, ...step }: RunNode): RunStep {
  if (step.state !== 'blocked') return step;
  const comments = store.getComments(step.taskId).filter(({ author }) => author !== RUNNER);
  const isAnswered = comments.length > NodeDetail.parse(detail).commentsSeen;
  return isAnswered ? { ...step, state: 'answered' } : step;
}

function stuckAt(store: TaskStore, run: StoredRun, node: RunNode): Stuck[] {
  const { id, taskId, title, state, note } = stepOf(store, node);
  const waits = state === 'blocked' || state === 'answered' || state === 'failed';
  return waits && isOpen(store, taskId) ? [{ runId: run.id, id, taskId, title, state, note }] : [];
}

/** A worker signs its lines. Beside its name, only another worker's signature says anything. */
function unsigned(line: string, worker: string | null): string {
  const signature = `[${worker}] `;
  return worker !== null && line.startsWith(signature) ? line.slice(signature.length) : line;
}

function workOn(store: TaskStore, { id, taskId, state, activity }: RunNode): Work[] {
  if (state !== 'running' && state !== 'checking') return [];
  const attempt = store.attempts.list({ taskId }).findLast(({ endedAt }) => endedAt === null);
  if (!attempt) return [];
  const { lane, worker, startedAt } = attempt;
  const doing =
    state === 'checking' ? 'Checking the work' : unsigned(activity ?? 'Starting', worker);
  return [{ node: id, taskId, lane, worker, startedAt, doing }];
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
