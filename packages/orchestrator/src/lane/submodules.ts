import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Worktree } from './worktree.ts';

const IF_CHANGED =
  'test -z "$(git status --porcelain -uno; git rev-list -1 HEAD --not --remotes --tags)" || echo "$sm_path"';

/** Whether a lane's project has submodules. */
export function hasSubmodules({ root }: Worktree): boolean {
  return existsSync(join(root, '.gitmodules'));
}

/** Whether one of these changed paths is a submodule. */
export function namesSubmodule(worktree: Worktree, paths: string[]): boolean {
  const isCheckout = (path: string) => existsSync(join(worktree.root, path, '.git'));
  return hasSubmodules(worktree) && paths.some(isCheckout);
}

/** The submodules with edits or commits that exist only in this lane, and would go with it. */
export async function changedSubmodules(worktree: Worktree): Promise<string[]> {
  if (!hasSubmodules(worktree)) return [];
  const { stdout } = await worktree.git.try(['submodule', '--quiet', 'foreach', IF_CHANGED]);
  return stdout.split('\n').filter(Boolean);
}
