import { isTasklaneError, TasklaneError } from '@tasklane/base';
import type { Content } from '../bytes/content.ts';
import { checkSize, sharedInode } from '../bytes/source.ts';
import { LIMITS } from '../limits.ts';
import { paced } from '../pace.ts';
import { checkChangeSize } from '../plan/change-size.ts';
import { planReplacement } from '../plan/replace.ts';
import type { MultiEditRequest, MultiEditResult } from '../types.ts';
import { save } from './save.ts';
import { type OpenText, type Workspace, withFiles } from './session.ts';

/** A file with the batch's edits so far. */
interface Draft {
  file: OpenText;
  after: Content;
}

/** Applies replacements in order, to all their files or none. */
export async function multiEdit(
  workspace: Workspace,
  { edits, dryRun, encoding }: MultiEditRequest,
): Promise<MultiEditResult> {
  if (edits.length === 0 || edits.length > LIMITS.batchEdits) {
    throw new TasklaneError(
      'invalid_arguments',
      `edits has ${edits.length} items. Send 1 to ${LIMITS.batchEdits} at a time.`,
    );
  }
  const given = edits.map(({ path }) => path);
  return withFiles(workspace, given, async (session, ...paths) => {
    const drafts = new Map<string, Draft>();
    for await (const [index, edit] of paced(edits.entries())) {
      workspace.signal?.throwIfAborted();
      try {
        const path = paths[index] ?? edit.path;
        // Two hard links to one file share a draft, or the second write would erase the first.
        const key = sharedInode(path) ?? path;
        const file = drafts.get(key)?.file ?? (await session.openText(path, encoding));
        const content = drafts.get(key)?.after ?? file.content;
        const after = content.splice((await planReplacement({ ...file, content }, edit)).splices);
        checkSize(after.length, file.name);
        checkChangeSize(after.changedBytes(), file.name);
        drafts.set(key, { file, after });
      } catch (cause) {
        if (!isTasklaneError(cause)) throw cause;
        const where = `Edit ${index + 1} of ${edits.length} failed, so no file was changed.`;
        throw new TasklaneError(cause.code, `${where} ${cause.message}`, { cause });
      }
    }
    const result = await describe([...drafts.values()]);
    const changes = [...drafts.values()].map(({ file: { source }, after }) => ({
      path: source.path,
      before: source,
      after,
    }));
    if (!dryRun) await save(session, changes);
    return result;
  });
}

async function describe(drafts: Draft[]): Promise<MultiEditResult> {
  const { unifiedDiff } = await import('../plan/unified-diff.ts');
  const result: MultiEditResult = { diff: '', notShown: [] };
  for (const { file, after } of drafts) {
    const budget = LIMITS.diffBytes - result.diff.length;
    const { text, complete } = await unifiedDiff(file, after.changes(), budget);
    result.diff += text;
    if (!complete) result.notShown.push(file.name);
  }
  return result;
}
