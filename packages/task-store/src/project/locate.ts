import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { once, TasklaneError } from '@tasklane/base';
import type { Place } from '../database/connect.ts';

const home = once(() => (existsSync(homedir()) ? realpathSync.native(homedir()) : homedir()));

/** The store that serves a folder: the nearest that exists, else its repository's, else its own. */
export function locateStore(folder: string): Place {
  const start = realpathSync.native(folder);
  for (let dir = start; ; dir = dirname(dir)) {
    const place = placeAt(dir);
    if (existsSync(place.path)) return place;
    const git = statSync(join(dir, '.git'), { throwIfNoEntry: false });
    if (git) return git.isFile() ? placeAt(mainCheckout(dir)) : place;
    // A repository of dotfiles in the home folder must not gather every project below it.
    const parent = dirname(dir);
    if (parent === home() || parent === dirname(parent)) return placeAt(start);
  }
}

/** The store of exactly this folder. */
export function placeAt(root: string): Place {
  return { root, path: join(root, '.claude-tasks', 'tasks.db') };
}

/** Follows a worktree's `.git` file. A submodule has one too, and is its own project. */
function mainCheckout(dir: string): string {
  const gitDir = resolve(dir, lineOf(join(dir, '.git'), /^gitdir: (.+)/) ?? '.');
  if (!existsSync(gitDir)) {
    throw new TasklaneError(
      'repository_moved',
      `${dir} is a git worktree whose repository, which holds its tasks, is no longer at ${gitDir}. Run "git worktree repair" in the repository's new place.`,
    );
  }
  const common = lineOf(join(gitDir, 'commondir'), /(.+)/);
  if (common === undefined) return dir;
  const shared = realpathSync.native(resolve(gitDir, common));
  const checkout = lineOf(join(shared, 'config'), /^\s*worktree = (.+)/m);
  if (checkout !== undefined) return resolve(shared, checkout);
  // A bare repository has no checkout, so its own folder is all that its worktrees share.
  return basename(shared).startsWith('.') ? dirname(shared) : shared;
}

function lineOf(file: string, pattern: RegExp): string | undefined {
  return existsSync(file) ? pattern.exec(readFileSync(file, 'utf8'))?.[1] : undefined;
}
