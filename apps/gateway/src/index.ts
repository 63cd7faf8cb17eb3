// Every library exports these two; naming them here settles which copy is meant.
export { isTasklaneError, TasklaneError } from '@tasklane/base';
export * from '@tasklane/cli-runner';
export * from '@tasklane/markdown-converter';
export * from '@tasklane/orchestrator';
export * from '@tasklane/roomodes';
export * from '@tasklane/task-store';
export * from '@tasklane/text-editor';
