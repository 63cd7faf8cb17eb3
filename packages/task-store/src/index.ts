export { isTasklaneError, TasklaneError } from '@tasklane/base';
export type * from './checklist/types.ts';
export type { KnownProject } from './project/known-projects.ts';
export type * from './runs/types.ts';
export type { TaskStoreOptions } from './session.ts';
export {
  type NextTask,
  type NextTaskOptions,
  openTaskStore,
  type TaskDetailsOptions,
  type TaskProjectInfo,
  type TaskStore,
} from './task-store.ts';
export { TaskStores, type TaskStoresOptions } from './task-stores.ts';
export type { TasksNotReady } from './tasks/next.ts';
export type { TaskSorting } from './tasks/sorted.ts';
export * from './tasks/types.ts';
export type { TaskImport } from './transfer/import-file.ts';
