import {
  defaultStateDir,
  explainExpected,
  isTasklaneError,
  resolvePath,
  TasklaneError,
} from '@tasklane/base';
import { createSweeper } from './journal/sweep.ts';
import { create, editLines, insert, replace } from './operations/edits.ts';
import { Memory } from './operations/memory.ts';
import { multiEdit } from './operations/multi-edit.ts';
import { search } from './operations/search.ts';
import type { Workspace } from './operations/session.ts';
import { undo } from './operations/undo.ts';
import { view } from './operations/view.ts';
import type { EditorCall, EditorOptions, TextEditor } from './types.ts';

/** Makes an editor for the files under one folder. Nothing is touched until its first call. */
export function createTextEditor(options: EditorOptions): TextEditor {
  const stateDir = resolvePath(options.stateDir ?? defaultStateDir(), process.cwd());
  const workspace: Workspace = {
    baseDir: resolvePath(options.baseDir, process.cwd()),
    stateDir,
    memory: new Memory(),
    sweep: createSweeper(stateDir),
  };
  const bind =
    <Request extends EditorCall, Result>(
      operation: (workspace: Workspace, request: Request) => Promise<Result>,
    ) =>
    (request: Request) =>
      operation({ ...workspace, signal: request.signal }, request).catch(explained);
  return {
    view: bind(view),
    replace: bind(replace),
    editLines: bind(editLines),
    insert: bind(insert),
    create: bind(create),
    multiEdit: bind(multiEdit),
    undo: bind(undo),
    search: bind(search),
  };
}

// A full disk or a denied permission reaches a caller as any other expected failure does.
function explained(cause: unknown): never {
  const message = isTasklaneError(cause) ? undefined : explainExpected(cause);
  throw message === undefined ? cause : new TasklaneError('file_system', message, { cause });
}
