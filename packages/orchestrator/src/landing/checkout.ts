import { statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { escapeRegExp, formatBytes, TasklaneError } from '@tasklane/base';
import type { Repository } from '../git/repository.ts';
import { findLandings, type Landing } from '../git/trailers.ts';
import { LIST_UNTRACKED } from '../lane/never-committed.ts';
import type { PlanSource } from '../plan/source.ts';
import { listOf } from '../text.ts';
import { isCode } from './workspace.ts';

const MAX_COMPANIONS = 500;
const MAX_COMPANION_BYTES = 32 * 2 ** 20;

/** The user's checkout at the start of a run. */
export interface Checkout {
  /** Undefined before the first commit. */
  head: string | undefined;
  /** Undefined when HEAD is detached. */
  branch: string | undefined;
  /** The plan, and the uncommitted files that go with it. */
  companions: string[];
  /** Files that no lane will have. */
  untracked: string[];
}

/** Reads the user's checkout, and refuses one whose changes the lanes would miss. */
export async function inspectCheckout(
  repository: Repository,
  plan: Pick<PlanSource, 'path' | 'text'>,
  { folder: projectFolder, isPlan }: { folder: string; isPlan(path: string): boolean },
): Promise<Checkout> {
  const { git } = repository;
  const status = [
    'status',
    '-z',
    '--porcelain=v2',
    '--branch',
    '--no-ahead-behind',
    '--no-renames',
  ];
  const [lines, untracked, committed] = await Promise.all([
    git.list([...status, '--untracked-files=no', '--ignore-submodules=untracked']),
    git.list([...LIST_UNTRACKED, '--exclude-standard']),
    repository.lookUp(`HEAD:${plan.path}`),
  ]);
  const header = (name: string) =>
    lines.flatMap(
      (line) =>
        new RegExp(`^# branch\\.${name} (?!\\((?:initial|detached)\\)$)(.+)`).exec(line)?.[1] ?? [],
    )[0];
  const changed = lines.flatMap(
    (line) => /^(?:1(?: \S+){7}|u(?: \S+){9}) (.+)/s.exec(line)?.[1] ?? [],
  );

  const folder = posix.dirname(plan.path ?? '.');
  const isAtTop = folder === '.' || folder === projectFolder;
  const belongs = (path: string) =>
    path === plan.path ||
    (plan.path !== undefined &&
      (isAtTop ? isNamed(path, plan.text ?? '') : path.startsWith(`${folder}/`)));
  const isIgnored = plan.path && !committed && ![...changed, ...untracked].includes(plan.path);
  // Where the plan is ignored, so are the documents beside it.
  const ignored = isIgnored
    ? await git.list([...LIST_UNTRACKED, '--', isAtTop ? '*.md' : `:(literal)${folder}`])
    : [];
  const found = new Set([...changed, ...untracked, ...ignored, ...(plan.path ? [plan.path] : [])]);

  const checkout = {
    ...{ head: header('oid'), branch: header('head') },
    companions: withinLimits(git.cwd, [...found].filter(belongs)),
    untracked: untracked.filter((path) => !belongs(path)),
  };
  const missed = [
    // The ticks in another plan are ours, and must not stand in the way of this one.
    ...changed.filter((path) => !belongs(path) && !isPlan(path)),
    ...(checkout.head ? [] : checkout.untracked.filter(isCode)),
  ];
  if (missed.length === 0) return checkout;
  throw new TasklaneError(
    'uncommitted_changes',
    `Agents work from the last commit, and these files have uncommitted changes: ${listOf(missed)}. Commit them, or use --in-place.`,
  );
}

/** If the plan file is as it was last committed, the landings that this version can't know of. */
export async function landedSincePlan(
  repository: Repository | undefined,
  { key, path }: Pick<PlanSource, 'key' | 'path'>,
  landings: Landing[] = [],
): Promise<Landing[]> {
  if (!repository || landings.length === 0 || !path) return [];
  if (!(await repository.lookUp(`HEAD:${path}`))) return [];
  const { git } = repository;
  const file = ['--', `:(literal)${path}`];
  if ((await git.run(['status', '--porcelain', ...file])) !== '') return [];
  const version = await git.run(['rev-list', '-1', 'HEAD', ...file]);
  const known = new Set((await findLandings(git, key, [version])).map(({ commit }) => commit));
  return landings.filter(({ commit }) => !known.has(commit));
}

function isNamed(path: string, text: string): boolean {
  if (!/\.(md|markdown)$/i.test(path)) return false;
  return new RegExp(`(?<![\\w-])${escapeRegExp(path)}(?!\\w)`).test(text);
}

function withinLimits(root: string, paths: string[]): string[] {
  const files = paths.flatMap((path) => {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    return stats?.isFile() ? [{ path, size: stats.size }] : [];
  });
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  if (files.length <= MAX_COMPANIONS && bytes <= MAX_COMPANION_BYTES)
    return files.map(({ path }) => path);
  throw new TasklaneError(
    'too_large',
    `The plan's folder has ${files.length} uncommitted files of ${formatBytes(bytes)}, over the limit of ${MAX_COMPANIONS} files or ${formatBytes(MAX_COMPANION_BYTES)}. Commit or ignore them, or move the plan.`,
  );
}
