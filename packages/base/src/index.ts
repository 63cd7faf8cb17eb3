export { accessKey, bearerToken, isLocalRequest, keyMatches } from './access.ts';
export { errorCode, explain, explainExpected, isTasklaneError, TasklaneError } from './errors.ts';
export { acquireLock, type Lock, type LockName, pruneLocks, tryLock, withLock } from './lock.ts';
export { once } from './once.ts';
export { pathFrom, pathWithin, realPath, withOwnNode } from './paths.ts';
export {
  type Environment,
  existingFolder,
  findProject,
  findRepository,
  findUp,
  type Project,
  resolvePath,
} from './project.ts';
export { decodeText, encodingOf, formatBytes, readBytes, readText } from './read-file.ts';
export { booleanSetting, choiceSetting, integerSetting, invalidSetting } from './settings.ts';
export {
  defaultStateDir,
  type FolderBound,
  findStateDir,
  openPrivateFile,
  privateFolder,
  pruneFolder,
} from './state-folder.ts';
export { clip, counted, digest, escapeRegExp, oneLine, parseJson } from './text.ts';
export { createTurns } from './turns.ts';
export { UNFINISHED_WRITES, writeAtomically } from './write-file.ts';
