import { isAbsolute, resolve } from 'node:path';
import { defineToolset, type Toolset } from '@tasklane/mcp-kit';
import { createTextEditor } from '../editor.ts';
import type { TextEditor } from '../types.ts';
import { create, edit, insert, multiEdit, strReplace, undoEdit } from './editing.ts';
import { search, view } from './reading.ts';
import type { Editors } from './shared.ts';

const toolset = defineToolset<Editors>({
  instructions:
    'File tools (view, search, str_replace, multi_edit, edit, insert, create) keep line endings and encodings, and undo_edit takes any edit back. Paths are relative to the base folder; view "." lists it. Prefer str_replace to line numbers.',
  tools: [view, strReplace, edit, insert, create, undoEdit, multiEdit, search],
});

/** The editor's eight tools. Their base is the project, or `folder`, which may be relative to it. */
export function textEditorTools(options: { stateDir: string; folder?: string }): Toolset {
  const { stateDir, folder = '.' } = options;
  let editor: TextEditor | undefined;
  return toolset((call) => {
    // Asking for the project is what creates the default workspace, and says so in the reply.
    const baseDir = isAbsolute(folder) ? folder : resolve(call.project(), folder);
    editor ??= createTextEditor({ baseDir, stateDir });
    return editor;
  });
}
