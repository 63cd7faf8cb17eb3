import type { MergeQueue } from '../landing/merge-queue.ts';
import type { Workspace } from '../landing/workspace.ts';
import type { PlanSource, SourceTask } from '../plan/source.ts';
import type { CHECK_TIMES, PlanRunOptions } from './options.ts';
import type { RunRecord } from './record.ts';
import type { Ticker } from './ticker.ts';

/** All that the parts of a live run share. */
export interface Run {
  options: PlanRunOptions;
  lanes: number;
  checkAt: (typeof CHECK_TIMES)[number];
  /** The user's checkout; in place, the project's folder. */
  root: string;
  /** The project's folder within `root`. */
  folder: string;
  /** The plan's own task in the tracker. */
  taskId: string;
  source: PlanSource;
  /** The source's tasks by id. */
  tasks: Map<string, SourceTask>;
  workspace: Workspace;
  record: RunRecord;
  queue: MergeQueue;
  ticker: Ticker;
  /** Runs a check when it is its turn. */
  limitChecks<T>(check: () => Promise<T>): Promise<T>;
  /** Whether the run may start although the check fails. */
  mayStartRed: boolean;
  /** The check failed at the start, and has not passed since. */
  isRed: boolean;
  signal: AbortSignal;
}
