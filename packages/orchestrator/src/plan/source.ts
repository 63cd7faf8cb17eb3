import type { PlanBackground, PlanTask } from '@tasklane/markdown-converter';
import type { Step } from './step.ts';

/** The author of all that a run writes to the tracker. */
export const AUTHOR = { actor: 'tasklane' };

/** A task as its plan states it. */
export type SourceTask = Omit<PlanTask, 'line'>;

/** Says which tasks exist and which are ticked: a plan file, or a stored task with subtasks. */
export interface PlanSource {
  /** What the plan is known by: its path in the repository, or its task's id. */
  key: string;
  background: PlanBackground;
  /** Each after its prerequisites. */
  tasks: SourceTask[];
  /** Whether its phases are expected to be red in the middle. */
  isTestFirst: boolean;
  warnings: string[];
  /** The file's path in the checkout, if it is there. */
  path?: string | undefined;
  /** The file's text. */
  text?: string | undefined;
  /** The plan's own task in the tracker, if it has been stored. */
  taskId: string | undefined;
  /** Stores the tasks. Returns the tracker's id for the plan, and for each step by its `stepId`. */
  save(steps: Step[]): { taskId: string; taskIds: Map<string, string> };
  /** Ticks the boxes of these tasks, and returns those that the plan still has. */
  tick(steps: Step[]): Promise<Step[]>;
  /** Opens a task's box in the file, if it is ticked. */
  untick?(step: Step): Promise<void>;
}
