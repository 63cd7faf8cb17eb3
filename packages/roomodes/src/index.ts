export { isTasklaneError, TasklaneError } from '@tasklane/base';
export { matchesFileRegex } from './file-regex.ts';
export { getRooMode } from './lookup/get.ts';
export { listRooModes } from './lookup/list.ts';
export type {
  RooMode,
  RooModeGroup,
  RooModeLookup,
  RooModeProblem,
  RooModeSummary,
} from './mode.ts';
