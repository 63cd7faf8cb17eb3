export { isTasklaneError, TasklaneError } from '@tasklane/base';
export { type ConvertPlanOptions, convertPlan, type PlanCall } from './convert.ts';
export { formatPlan, type PlanDraft, type PlanDraftTask } from './format-plan.ts';
export { openPlanTasks } from './graph/open-tasks.ts';
export {
  markPlanTasks,
  markPlanText,
  type PlanMark,
  type PlanMarkOptions,
  type PlanMarkResult,
} from './mark.ts';
export type { Plan, PlanDialect, PlanOptions, PlanProblem, PlanTask, PlanUnit } from './model.ts';
export { type InvalidPlanError, isInvalidPlanError } from './problems.ts';
export {
  type PlanBackground,
  type PlanPromptOptions,
  type PlanPromptTask,
  renderPlanPrompt,
} from './prompt/render.ts';
export { parsePlan, readPlan } from './read/parse-plan.ts';
