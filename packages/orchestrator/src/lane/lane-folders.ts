import { existsSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { createTurns, digest, pathWithin, privateFolder, tryLock } from '@tasklane/base';
import type { Repository } from '../git/repository.ts';
import { removeIn } from './unlock.ts';
import { Worktree } from './worktree.ts';

const ABANDONED_MS = 14 * 86_400_000;
const takeTurn = createTurns();

/**
 * The folder of a plan's lanes, which is also the key of its lock. It is outside the checkout,
 * since Node would otherwise find the user's `node_modules` above a lane.
 */
export function lanesFolder(stateDir: string, project: string, name: string): string {
  return join(realpathSync(privateFolder(stateDir)), 'lanes', digest(project, 10), name);
}

/** Adds a worktree without files in `folder`. It has the checkout's name, which some tools go by. */
export async function addWorktree(
  repository: Repository,
  folder: string,
  commit: string,
): Promise<Worktree> {
  const root = join(privateFolder(folder), basename(repository.git.cwd));
  const args = ['worktree', 'add', '--quiet', '--no-checkout', '--detach', root, commit];
  // Git reads the other worktrees as it adds one, and fails on one that is half made.
  await takeTurn(repository.commonDir, () => repository.git.run(args));
  const link = readFileSync(join(root, '.git'), 'utf8');
  return new Worktree(repository, root, resolve(root, link.replace('gitdir:', '').trim()));
}

/** The repository's worktrees inside `folder`. */
export function worktreesIn(repository: Repository, folder: string): Worktree[] {
  return registered(repository, folder).map(
    ({ root, gitDir }) => new Worktree(repository, root, gitDir),
  );
}

/** Removes a folder of lanes. `git worktree prune` would also forget the user's own worktrees. */
export async function removeLanes(repository: Repository, folder: string): Promise<void> {
  const options = { recursive: true, force: true, maxRetries: 5 };
  await takeTurn(repository.commonDir, () => {
    for (const { gitDir } of registered(repository, folder)) rmSync(gitDir, options);
  });
  await removeIn(folder, () => rm(folder, options));
}

/** Removes the lanes that this project's other plans left in a crash long ago. */
export async function removeAbandoned(
  repository: Repository,
  own: string,
  stateDir: string,
): Promise<void> {
  for (const folder of entriesOf(dirname(own))) {
    const touched = statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    const lock = Date.now() - touched > ABANDONED_MS && (await tryLock({ stateDir, key: folder }));
    if (lock) await removeLanes(repository, folder).finally(lock.release);
  }
}

function registered({ commonDir }: Repository, folder: string) {
  return entriesOf(join(commonDir, 'worktrees')).flatMap((gitDir) => {
    const link = join(gitDir, 'gitdir');
    if (!existsSync(link)) return [];
    const root = dirname(resolve(gitDir, readFileSync(link, 'utf8').trim()));
    return pathWithin(folder, root) === undefined ? [] : [{ root, gitDir }];
  });
}

function entriesOf(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
}
