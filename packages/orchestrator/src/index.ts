export { isTasklaneError, TasklaneError } from '@tasklane/base';
export type { PlanGoalOptions, PlanGoalResult } from './goal/plan-goal.ts';
export {
  Orchestrator,
  type OrchestratorOptions,
  type PlanRunHandle,
  runPlan,
} from './orchestrator.ts';
export {
  type PlanWorker,
  type PlanWorkerOptions,
  startPlanWorker,
} from './remote/worker/start-worker.ts';
export type { PlanRunOptions } from './run/options.ts';
export type { PlanPreview } from './run/preview.ts';
export type { PlanRunEvent, PlanRunReport, PlanTaskReport } from './run/report.ts';
