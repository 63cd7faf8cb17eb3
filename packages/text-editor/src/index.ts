export { isTasklaneError, TasklaneError } from '@tasklane/base';
export { createTextEditor } from './editor.ts';
export type * from './types.ts';
