import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import * as z from 'zod';
import type { CompanionEdits, Work, WorkOrder } from '../attempt/crew.ts';
import type { Repository } from '../git/repository.ts';
import { makeLinksRelative } from './links.ts';
import { LIST_UNTRACKED } from './never-committed.ts';
import type { Worktree } from './worktree.ts';

const handover = z.object({
  key: z.string(),
  task: z.string(),
  base: z.string(),
  planPath: z.string().optional(),
  /** Each companion as it is in the user's folder. */
  companions: z.record(z.string(), z.string()),
  /** The files from `.worktreeinclude`. A `!` in a `.gitignore` must not let them into a commit. */
  included: z.array(z.string()),
  conflicts: z.array(z.string()),
  sessionId: z.string().optional(),
});

/** What an agent was given: all that is needed to tell its work from the rest of the lane. */
export type Handover = z.infer<typeof handover>;

/** Work that a crash left in a lane. */
export interface Salvaged {
  key: string;
  work: Work | undefined;
  sessionId: string | undefined;
}

/** What an order gives its agent. */
export function handoverOf(order: WorkOrder, conflicts: string[], included: string[]): Handover {
  const { key, task, commit, brief, saved } = order;
  const earlier = Object.entries(saved?.edits ?? {}).map(([path, { from }]) => [path, from]);
  const companions = { ...order.companions, ...Object.fromEntries(earlier) };
  return { key, task, base: commit, planPath: brief.planPath, companions, included, conflicts };
}

/** Takes a lane's files as one commit, whatever the agent did with HEAD. Undefined if none changed. */
export async function takeWork(
  repository: Repository,
  worktree: Worktree,
  { task, base, planPath, companions, included, conflicts }: Handover,
  held: string[] = [],
): Promise<Work | undefined> {
  const snapshot = () => worktree.snapshot([...Object.keys(companions), ...included, ...held]);
  const [found, baseTree, unmerged] = await Promise.all([
    snapshot(),
    repository.treeOf(base),
    worktree.unmerged(),
  ]);
  const changed = await repository.changedFiles(baseTree, found);
  const tree = makeLinksRelative(worktree.root, changed) ? await snapshot() : found;
  const edits: CompanionEdits = {};
  const added = await besideIgnoredPlan(repository, worktree, tree, planPath);
  const before = { ...Object.fromEntries(added.map((path) => [path, ''])), ...companions };
  for (const [path, from] of Object.entries(before)) {
    const file = join(worktree.root, path);
    if (path === planPath || !statSync(file, { throwIfNoEntry: false })?.isFile()) continue;
    const to = readFileSync(file, 'base64');
    if (to !== from) edits[path] = { from, to };
  }
  if (tree === baseTree && Object.keys(edits).length === 0) return undefined;
  return {
    commit: await repository.commit(tree, [base], `Unfinished work on ${task}\n`),
    conflicts: [...new Set([...conflicts, ...unmerged])].filter((path) =>
      worktree.hasMarkers(path),
    ),
    ...{ base, edits },
  };
}

/** The files in a plan's folder that git ignores as a whole. No commit would carry a new one. */
async function besideIgnoredPlan(
  repository: Repository,
  { git }: Worktree,
  tree: string,
  planPath = '',
): Promise<string[]> {
  const folder = posix.dirname(planPath);
  if (folder === '.' || (await repository.lookUp(`${tree}:${folder}`))) return [];
  if (!(await git.succeeds(['check-ignore', '--quiet', '--', folder]))) return [];
  return git.list([...LIST_UNTRACKED, '--', `:(literal)${folder}`]);
}

/** Notes beside a lane that an agent is at work in it, or with undefined, that none is. */
export function noteHandover(worktree: Worktree, given: Handover | undefined): void {
  if (given) writeFileSync(noteFile(worktree), JSON.stringify(given), { mode: 0o600 });
  else rmSync(noteFile(worktree), { force: true });
}

/** Takes the work of an agent that was cut off. A lane that can't be read gives nothing. */
export async function salvage(repository: Repository, worktree: Worktree): Promise<Salvaged[]> {
  if (!existsSync(noteFile(worktree))) return [];
  try {
    const given = handover.parse(JSON.parse(readFileSync(noteFile(worktree), 'utf8')));
    const work = await takeWork(repository, worktree.withOwnIndex(), given);
    return [{ key: given.key, sessionId: given.sessionId, work }];
  } catch {
    return [];
  }
}

function noteFile({ root }: Worktree): string {
  return join(dirname(root), '.handover.json');
}
