import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Environment, TasklaneError } from '@tasklane/base';
import type { Git } from './git.ts';

const OLDEST_GIT = [2, 38] as const;
const FALLBACK_IDENTITY = 'Tasklane <tasklane@localhost>';

/** How a repository is set up. */
export interface GitSettings {
  /** The folder that all of its worktrees share. */
  commonDir: string;
  /** The user's own file of ignore patterns. It need not exist. */
  excludesFile: string;
  /** Each as `Name <address>`. */
  author: string;
  committer: string;
}

/** Reads a repository's settings, and refuses a git that is too old. */
export async function readSettings(git: Git, env: Environment): Promise<GitSettings> {
  const isMainCheckout = statSync(join(git.cwd, '.git'), { throwIfNoEntry: false })?.isDirectory();
  const [version, commonDir, variables] = await Promise.all([
    git.run(['version']),
    isMainCheckout ? '.git' : git.run(['rev-parse', '--git-common-dir']),
    git.try(['var', '-l']),
  ]);
  assertVersion(version);
  const variable = (name: string) =>
    variables.stdout
      .split('\n')
      .findLast((line) => line.startsWith(`${name}=`))
      ?.slice(name.length + 1);
  // Git makes up an address that ends in "(none)" when it has no better one.
  const identity = (name: string) =>
    /^\S.* <.+(?<!\(none\))>/.exec(variable(name) ?? '')?.[0] ?? FALLBACK_IDENTITY;
  const home = env.HOME ?? homedir();
  const excludes =
    variable('core.excludesfile')?.replace(/^~(?=\/)/, () => home) ??
    join(env.XDG_CONFIG_HOME || join(home, '.config'), 'git', 'ignore');
  return {
    commonDir: resolve(git.cwd, commonDir),
    excludesFile: resolve(git.cwd, excludes),
    author: identity('GIT_AUTHOR_IDENT'),
    committer: identity('GIT_COMMITTER_IDENT'),
  };
}

function assertVersion(version: string): void {
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  if ((major - OLDEST_GIT[0] || minor - OLDEST_GIT[1]) >= 0) return;
  throw new TasklaneError(
    'git_too_old',
    `Lanes need git ${OLDEST_GIT.join('.')} or later, and this is ${version}. Update git, or use --in-place.`,
  );
}
