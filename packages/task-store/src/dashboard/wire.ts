// What the server sends and the page reads. Both compile this file, so it imports only types.
import type { AttemptActivity, RunNode, StoredRun, TaskAttempt } from '../runs/types.ts';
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
  /** The runs that are live, or have ended and still wait for a person. */
  openRuns: RunRow[];
}

/** A run in a list. */
export interface RunRow extends Omit<StoredRun, 'detail'> {
  title: string;
  /** Its open steps that have asked a question or failed, unless a later run has taken over. */
  stuck: Stuck[];
  done: number;
  total: number;
  working: Work[];
}

/** A step that waits for a person. */
export interface Stuck extends Pick<RunNode, 'id' | 'taskId' | 'title' | 'note'> {
  runId: number;
  state: 'blocked' | 'answered' | 'failed';
}

/** An attempt that is going on now, and the last thing that it did. */
export interface Work extends Pick<TaskAttempt, 'taskId' | 'lane' | 'worker' | 'startedAt'> {
  /** The node of its run. */
  node: string;
  doing: string;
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
export interface AttemptRow extends Omit<TaskAttempt, 'checkOutput' | 'detail'> {
  /** The node of its run that it worked on. */
  node: string | undefined;
  /** Why it did not land. */
  note: string | undefined;
  /** When the agent had finished, and checking and landing began. */
  agentEndedAt: string | undefined;
}

/** The long parts of an attempt. */
export interface AttemptLog {
  checkOutput: string | null;
  activity: AttemptActivity[];
}

/** A task's page. */
export interface TaskView extends TaskDetails {
  parentTitle: string | null;
  attempts: AttemptRow[];
  runs: Pick<StoredRun, 'id' | 'status'>[];
}

/** A node of a run's graph. An `answered` one is blocked, and has a comment that it has not read. */
export interface RunStep extends Omit<RunNode, 'detail' | 'state'> {
  state: RunNode['state'] | 'answered';
}

/** A run's page. */
export interface RunView {
  run: RunRow;
  steps: RunStep[];
  /** What the runner has told the user, and what it left for them to do. */
  notes: string[];
  /** Continues the run, if it has ended unfinished. */
  command: string | undefined;
  attempts: AttemptRow[];
}
