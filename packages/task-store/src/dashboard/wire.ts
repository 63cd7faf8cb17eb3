// What the server sends and the page reads. Both compile this file, so it imports only types.
import type { AttemptActivity, StoredRun, TaskAttempt } from '../runs/types.ts';
import type { TaskDetails, TaskStage, TaskSummary } from '../tasks/types.ts';

/** What every view shows around itself. */
export interface ProjectView {
  name: string;
  path: string;
  /** Whether it has a store. No request makes one. */
  exists: boolean;
  readOnly: boolean;
  total: number;
  assignees: string[];
  projects: { name: string; path: string }[];
  liveRuns: RunRow[];
}

/** A run in a list. */
export interface RunRow extends StoredRun {
  title: string;
  done: number;
  total: number;
  working: Work[];
}

/** An attempt that is going on now, and the last thing that it did. */
export interface Work extends Pick<TaskAttempt, 'taskId' | 'lane' | 'worker' | 'startedAt'> {
  doing: string | null;
}

/** The first tasks of a stage. */
export interface BoardColumn {
  stage: TaskStage;
  total: number;
  tasks: TaskSummary[];
}

/** A page of the list, or the tasks of one day. */
export interface TaskRows {
  total: number;
  tasks: TaskSummary[];
}

/** An attempt without its long parts. One whose run died has the outcome `interrupted`. */
export type AttemptRow = Omit<TaskAttempt, 'checkOutput'>;

/** The long parts of an attempt. */
export interface AttemptLog {
  checkOutput: string | null;
  activity: AttemptActivity[];
}

/** A task's page. */
export interface TaskView extends TaskDetails {
  parentTitle: string | null;
  attempts: AttemptRow[];
  runs: StoredRun[];
}

/** A node of a run's graph. */
export interface RunStep extends Pick<TaskSummary, 'id' | 'title' | 'done' | 'ready'> {
  stepId: string | null;
  /** The steps that it waits for. A step that was split waits for its parts. */
  after: string[];
}

/** A run's page. */
export interface RunView {
  run: RunRow;
  steps: RunStep[];
  attempts: AttemptRow[];
}
