import type { TaskStage } from '@tasklane/task-store';
import type { Step } from './step.ts';

const STAGES: Record<Step['state'], TaskStage> = {
  waiting: 'planned',
  skipped: 'planned',
  failed: 'planned',
  running: 'in-progress',
  checking: 'in-progress',
  provisional: 'in-progress',
  blocked: 'in-progress',
  done: 'complete',
};

/** The tracker's stage for a step. Failure belongs to an attempt, and is no stage. */
export function stageOf({ state }: Pick<Step, 'state'>): TaskStage {
  return STAGES[state];
}
