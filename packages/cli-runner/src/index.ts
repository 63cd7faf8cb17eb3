export { isTasklaneError, TasklaneError } from '@tasklane/base';
export type { CliStatus } from './cli/cli-status.ts';
export type { FailureKind, JobFailure } from './cli/failures.ts';
export type { DeniedCall } from './cli/transcript.ts';
export type {
  JobEvent,
  JobHandle,
  JobReport,
  JobRequest,
  JobStatus,
  Subtask,
} from './jobs/types.ts';
export type { RunnerConfig } from './options.ts';
export { Runner, type RunnerOptions, runClaude } from './runner.ts';
export {
  runSupervised,
  type SupervisedCommand,
  type SupervisedExit,
} from './supervise/run-supervised.ts';
