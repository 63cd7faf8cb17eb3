import type { NewTask, StoredTask } from '../tasks/types.ts';

/** Whatever else the writer wants to keep. It must survive JSON. */
export type StoredDetail = Record<string, unknown>;

/** A step of a plan, to be stored as a subtask. */
export interface NewPlanStep extends Omit<NewTask, 'parentId' | 'dependsOn'> {
  /** The plan's own id for it, such as `T001`. */
  stepId: string;
  /** The plan's ids of the steps that it waits for. */
  dependsOn?: string[] | undefined;
  detail?: StoredDetail | undefined;
}

/** A plan, to be stored as a task with ordered subtasks. */
export interface NewStoredPlan extends Omit<NewTask, 'parentId' | 'dependsOn'> {
  /** What finds it again: its path in the repository. */
  key: string;
  steps: NewPlanStep[];
}

/** A task below a plan, a checklist or any other parent. */
export interface StoredPlanStep extends StoredTask {
  /** The plan's own id for it. Null if no plan made it. */
  stepId: string | null;
  /** The task ids of its own blockers. */
  dependsOn: string[];
  detail: StoredDetail;
}

/** A task and all that is below it: each step in order, followed by its own subtasks. */
export interface StoredPlan {
  key: string | null;
  task: StoredTask;
  steps: StoredPlanStep[];
}

/** A run of a task's subtasks. */
export interface StoredRun {
  id: number;
  taskId: string;
  /** `running` at first and `interrupted` if its process died; otherwise the runner's own word. */
  status: string;
  /** It has not ended, and its process is alive. */
  live: boolean;
  lanes: number;
  costUsd: number;
  startedAt: string;
  endedAt: string | null;
  /** Why it is paused or ended early, for a person. */
  note: string | null;
  /** Some process has asked it to stop. */
  stopRequested: boolean;
  detail: StoredDetail;
}

/** Where a node of a run stands. A `provisional` one has landed, and awaits the project's check. */
export type RunNodeState =
  'waiting' | 'running' | 'checking' | 'provisional' | 'done' | 'blocked' | 'failed' | 'skipped';

/** A box in a run's dependency graph. Its attempts carry its id as `detail.node`. */
export interface RunNode {
  /** The plan's own id for it, such as `T001`. */
  id: string;
  /** A `part` comes of splitting a task. A `gate` runs the project's check after a phase. */
  kind: 'task' | 'part' | 'gate';
  /** Its task in the tracker. A gate has the plan's. */
  taskId: string;
  title: string;
  /** The node that it is a part of. */
  partOf?: string | undefined;
  /** The ids of the nodes that it waits for. */
  dependsOn: readonly string[];
  state: RunNodeState;
  /** The lane that it is in, or was last in. Lanes count from 1. */
  lane?: number | undefined;
  /** What it was last seen doing. */
  activity?: string | undefined;
  /** Its question if it is blocked; otherwise why its last attempt failed. */
  note?: string | undefined;
  /** The attempts that it has used up in this run. */
  attempts: number;
  /** What it has cost, in earlier runs too. */
  costUsd: number;
  commit?: string | undefined;
  detail: StoredDetail;
}

/** Changes to a run. `detail` is replaced whole. */
export type StoredRunChanges = Partial<
  Pick<StoredRun, 'status' | 'lanes' | 'costUsd' | 'note' | 'detail'>
>;

/** One try at a task. */
export interface TaskAttempt {
  id: number;
  taskId: string;
  runId: number | null;
  lane: number | null;
  worker: string | null;
  sessionId: string | null;
  startedAt: string;
  endedAt: string | null;
  costUsd: number;
  /** The runner's word for how it ended, such as `done` or `failed`. Null until then. */
  outcome: string | null;
  summary: string | null;
  checkOutput: string | null;
  commit: string | null;
  detail: StoredDetail;
}

/** Changes to an attempt. `detail` is replaced whole. An `outcome` ends it now, unless `endedAt` says when. */
export type TaskAttemptChanges = Partial<Omit<TaskAttempt, 'id' | 'taskId'>>;

/** A line of what an agent did. */
export interface AttemptActivity {
  /** Counts from 1, so a first line above 1 shows that older ones were dropped. */
  number: number;
  at: string;
  text: string;
}
