import { TasklaneError } from '@tasklane/base';
import { Content, type Splice } from '../bytes/content.ts';
import { statOf } from '../bytes/source.ts';
import { planInsert, planLineEdit, planOverwrite } from '../plan/line-edits.ts';
import { planReplacement } from '../plan/replace.ts';
import { codecNamed, encodeExactly } from '../text/codec.ts';
import { Lines } from '../text/lines.ts';
import type * as Api from '../types.ts';
import { save } from './save.ts';
import { type OpenText, type Session, type Workspace, withFiles } from './session.ts';

const REPORTED_MATCHES = 20;

/** Replaces text in a file. */
export function replace(workspace: Workspace, request: Api.TextReplacement & Api.EditorFile) {
  return editFile(workspace, request, async (file) => {
    const { splices, starts, found } = await planReplacement(file, request);
    const index = new Lines(file);
    const lines: number[] = [];
    for (const start of starts.slice(0, REPORTED_MATCHES)) lines.push(await index.at(start));
    return { splices, replaced: starts.length, found, lines };
  });
}

/** Replaces or deletes lines. */
export function editLines(workspace: Workspace, request: Api.LineEditRequest) {
  return editFile(workspace, request, (file) => {
    workspace.memory.checkFresh(file.source);
    return planLineEdit(file, request);
  });
}

/** Adds lines. */
export function insert(workspace: Workspace, request: Api.InsertRequest) {
  return editFile(workspace, request, (file) => {
    workspace.memory.checkFresh(file.source);
    return planInsert(file, request);
  });
}

/** Makes a file, or gives one new content. */
export function create(workspace: Workspace, request: Api.CreateFileRequest) {
  return withFiles(workspace, [request.path], async (session, path) => {
    const existing = statOf(path);
    if (existing?.isFile() && !request.overwrite) {
      throw new TasklaneError(
        'file_exists',
        `File already exists: ${request.path}. Pass overwrite: true to replace it.`,
      );
    }
    if (existing) {
      const file = await session.openText(path, request.encoding);
      await apply(session, file, await planOverwrite(file, request.text));
    } else {
      await save(session, [{ path, before: undefined, after: await newContent(request) }]);
    }
    workspace.memory.rewrote(path);
    return { overwritten: existing !== undefined };
  });
}

async function newContent({ path, text, encoding }: Api.CreateFileRequest): Promise<Content> {
  if (/[\\/]$/.test(path)) {
    throw new TasklaneError('not_a_file', `${path} names a folder. Add the name of the file.`);
  }
  const codec = await codecNamed(encoding);
  // Without a byte order mark, UTF-16 reads as binary.
  const bytes = encodeExactly(codec, codec.unit === 2 ? text.replace(/^\uFEFF?/, '\uFEFF') : text);
  return new Content(Buffer.alloc(0)).splice([{ start: 0, end: 0, bytes }]);
}

function editFile<Plan extends { splices: Iterable<Splice> }>(
  workspace: Workspace,
  request: Api.EditorFile,
  plan: (file: OpenText) => Promise<Plan>,
): Promise<Omit<Plan, 'splices'>> {
  return withFiles(workspace, [request.path], async (session, path) => {
    const file = await session.openText(path, request.encoding);
    const { splices, ...result } = await plan(file);
    await apply(session, file, splices);
    return result;
  });
}

function apply(session: Session, { source, content }: OpenText, splices: Iterable<Splice>) {
  return save(session, [{ path: source.path, before: source, after: content.splice(splices) }]);
}
