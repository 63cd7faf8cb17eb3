import { TasklaneError } from '@tasklane/base';
import { Content } from '../bytes/content.ts';
import { statOf } from '../bytes/source.ts';
import type { Entry } from '../journal/entry.ts';
import { History } from '../journal/history.ts';
import { rebuild, relocate } from '../journal/rebuild.ts';
import type { UndoRequest, UndoResult } from '../types.ts';
import type { Write } from '../write/commit.ts';
import { type Session, type Workspace, withFiles } from './session.ts';

type Reversal = Write & Pick<UndoResult['files'][number], 'outcome'>;

/** Takes back a file's last edit, with the rest of its batch. */
export async function undo(
  workspace: Workspace,
  { path: given, force = false }: UndoRequest,
): Promise<UndoResult> {
  // Only the entry tells which other files to lock, so a batch takes a second round.
  for (let others: string[] = []; ; ) {
    const result = await withFiles(workspace, [given, ...others], async (session, path) => {
      const history = new History(workspace.stateDir, path);
      if (history.top === 0) {
        throw new TasklaneError(
          'nothing_to_undo',
          `No backup available for ${given}: it has no edit left to undo. Only edits made with these tools are recorded.`,
        );
      }
      const entry = history.read(history.top);
      const members = entry.paths.filter((other) => other !== path && session.base.holds(other));
      if (members.some((other) => !others.includes(other))) {
        others = members;
        return undefined;
      }
      const reversals: Reversal[] = [];
      for (const member of entry.paths) {
        const own =
          member === path ? { history, entry } : batchMember(session, member, entry, force);
        if (own) reversals.push(await reverse(session, member, own, force));
      }
      await session.commit('undo', reversals);
      return {
        files: reversals.map(({ path, outcome }) => ({ path: session.base.name(path), outcome })),
        remaining: history.levels.length - 1,
      };
    });
    if (result) return result;
  }
}

function batchMember({ workspace, base }: Session, path: string, { id }: Entry, force: boolean) {
  const history = new History(workspace.stateDir, path);
  const entry = history.find(history.top);
  if (entry?.id === id && base.holds(path)) return { history, entry };
  const intro = `The last edit was a batch that also changed ${base.name(path)}`;
  if (entry?.id !== id && history.levels.some((level) => history.find(level)?.id === id)) {
    throw new TasklaneError(
      'later_edit',
      `${intro}, which has been edited since. Undo those edits first.`,
    );
  }
  if (force) return undefined;
  throw new TasklaneError(
    'nothing_to_undo',
    `${intro}, which is no longer in the base, or whose history has expired. Pass force: true to undo the other files alone.`,
  );
}

async function reverse(
  session: Session,
  path: string,
  { history, entry }: { history: History; entry: Entry },
  force: boolean,
): Promise<Reversal> {
  const name = session.base.name(path);
  const before = statOf(path) && session.open(path);
  const current = before && new Content(before);
  const isUntouched = await current?.matches(entry.after);
  if (!isUntouched && !force) {
    throw new TasklaneError(
      'file_changed',
      `${name} has been ${before ? 'changed' : 'removed'} from outside since its last edit, and an undo could erase that change. View it, then pass force: true to undo anyway.`,
    );
  }
  const folders = entry.folders.filter(
    (dir) => dir !== session.base.dir && session.base.holds(dir),
  );
  const write = { path, before, history, folders, mode: entry.mode };
  if (entry.mode === undefined) return { ...write, after: undefined, outcome: 'removed' };
  const restored = isUntouched ? current?.splice(entry.backward()) : await rebuild(history, entry);
  if (restored) return { ...write, after: restored, outcome: 'restored' };
  const merged = current && (await relocate(current, entry));
  if (merged) return { ...write, after: merged, outcome: 'merged' };
  throw new TasklaneError(
    'cannot_undo',
    `The history of ${name} holds only the edited text, as the file is large, and an outside change has altered that text or its surroundings. Nothing was changed. Put it right with str_replace, or from version control.`,
  );
}
