import { digest, TasklaneError } from '@tasklane/base';
import type { RunNodeState, StoredRun, TaskStore } from '@tasklane/task-store';
import * as z from 'zod';
import { fromNode, type Step } from '../plan/step.ts';
import { isAnswered } from './comments.ts';

/** The format of what a run keeps in the store. */
export const FORMAT = 1;
const MAX_OUTPUT = 2000;

const STATUSES = [
  ...(['running', 'paused', 'done', 'incomplete', 'stopped'] as const),
  ...(['cancelled', 'interrupted', 'refused'] as const),
] as const;

const runDetail = z.object({
  format: z.literal(FORMAT),
  plan: z.string(),
  command: z.string(),
  /** The user's branch. */
  target: z.string().optional(),
  /** The user's commit at the start. */
  head: z.string().optional(),
  /** The newest commit that passed the check; without a check, the newest that landed. */
  passed: z.string().optional(),
  budgetUsd: z.number().optional(),
  isInPlace: z.boolean().optional(),
  notes: z.array(z.string()),
  next: z.array(z.string()),
});

/** What a run keeps beside its steps. */
export type RunDetail = z.infer<typeof runDetail>;

/** Where a task of a run stands. */
export interface PlanTaskReport {
  /** The plan's id for it. */
  id: string;
  /** The tracker's id for it. */
  taskId: string;
  kind: 'task' | 'part' | 'gate';
  title: string;
  state: RunNodeState;
  dependsOn: readonly string[];
  lane?: number | undefined;
  /** The worker that its last agent ran on, if that was on another machine. */
  worker?: string | undefined;
  activity?: string | undefined;
  /** Its question if it is blocked; otherwise why its last attempt failed. */
  reason?: string | undefined;
  /** The end of what its last failed check printed. */
  output?: string | undefined;
  attempts: number;
  costUsd: number;
  commit?: string | undefined;
  /** The branch that holds its unfinished work. */
  branch?: string | undefined;
  /** It landed without any check having run on it. */
  unchecked?: boolean | undefined;
  /** It landed without any change. */
  unchanged?: boolean | undefined;
}

/** A run, while it goes on or after it has ended. */
export interface PlanRunReport {
  runId: string;
  /** The plan's path in the repository, or its task's id. */
  plan: string;
  /**
   * `incomplete`: some tasks failed or are blocked. `stopped`: by the budget, the login or a fault.
   * `refused`: the check failed at the start. `interrupted`: its process ended.
   */
  status: (typeof STATUSES)[number];
  /** Why it is paused, was stopped or was refused. */
  reason?: string | undefined;
  /** With the unfinished runs that it continues. */
  costUsd: number;
  durationMs: number;
  tasks: PlanTaskReport[];
  notes: string[];
  /** What is left for the user to do. */
  next: string[];
  /** Continues the run. */
  command: string;
}

/** Something that happened in a run. */
export type PlanRunEvent =
  | { type: 'started'; lanes: number; report: PlanRunReport }
  | { type: 'task'; task: PlanTaskReport; costUsd: number }
  | { type: 'activity'; id: string; lane: number; text: string }
  | { type: 'note'; text: string }
  | { type: 'ended'; report: PlanRunReport };

/** A run's id among all of the user's projects. */
export function runIdOf(root: string, id: number): string {
  return `run-${id}-${digest(root, 6)}`;
}

/** Whether a run is still going. */
export function isLive({ status }: Pick<PlanRunReport, 'status'>): boolean {
  return status === 'running' || status === 'paused';
}

/** What a stored run keeps beside its steps. */
export function detailOf(run: StoredRun): RunDetail {
  const { data } = runDetail.safeParse(run.detail);
  if (data) return data;
  throw new TasklaneError(
    'newer_format',
    `${run.taskId} was last run by a newer Tasklane. Update this one to go on.`,
  );
}

/** A step as users see it. */
export function taskReport(step: Step): PlanTaskReport {
  const { id, taskId, kind, title, state, dependsOn, lane, activity, attempts, costUsd } = step;
  return {
    ...{ id, taskId, kind, title, state, dependsOn, lane, activity, attempts, costUsd },
    ...{ reason: step.note, commit: step.commit, branch: step.branch, worker: step.worker },
    ...{ unchecked: step.isUnchecked || undefined, unchanged: step.isUnchanged || undefined },
  };
}

/** A run as users see it, from the store alone. */
export function runReport(store: TaskStore, id: number): PlanRunReport {
  const run = store.runs.get(id);
  const { plan, command, notes, next, budgetUsd = Infinity, isInPlace } = detailOf(run);
  const status = STATUSES.find((known) => known === run.status) ?? 'interrupted';
  const steps = store.runs.nodes(id).map(fromNode);
  const tasks = steps.map((step) => {
    const last =
      step.state === 'failed' ? store.attempts.list({ taskId: step.taskId }).at(-1) : undefined;
    return { ...taskReport(step), output: last?.checkOutput?.slice(-MAX_OUTPUT) };
  });
  const goOn = run.costUsd >= budgetUsd ? 'Continue with a larger --budget' : 'Continue with';
  const end = run.live ? Date.now() : Date.parse(run.endedAt ?? lastSeen(store, run));
  return {
    ...{ runId: runIdOf(store.root, id), plan, status, reason: run.note ?? undefined },
    ...{ costUsd: run.costUsd, durationMs: end - Date.parse(run.startedAt), tasks, notes, command },
    next: [
      ...steps.flatMap((step) => advice(step, store, isInPlace)),
      ...next,
      ...(status === 'done' || run.live ? [] : [`${goOn}: ${command}`]),
    ],
  };
}

function lastSeen(store: TaskStore, run: StoredRun): string {
  const last = store.attempts.list({ runId: run.id }).at(-1);
  return last?.endedAt ?? last?.startedAt ?? run.startedAt;
}

function advice(step: Step, store: TaskStore, isInPlace = false): string[] {
  const { id, taskId, state, branch } = step;
  const comment = `tasklane tasks comment ${taskId}`;
  if (isAnswered(store, step)) return [`${id} has its answer, and goes on when the plan runs.`];
  if (state === 'blocked') return [`Answer ${id}: ${comment} "YOUR ANSWER"`];
  if (state === 'done' && branch)
    return [`${id} was ticked by hand. Delete its unfinished work: git branch -D ${branch}`];
  if (state !== 'failed') return [];
  const work = branch ? ` Its work is on ${branch}.` : '';
  return [
    `Help ${id}: ${isInPlace ? 'make' : 'commit'} a fix, or leave a hint with ${comment} "HINT".${work}`,
  ];
}
