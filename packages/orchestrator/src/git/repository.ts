import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Environment, TasklaneError } from '@tasklane/base';
import { Git, gitFailure } from './git.ts';

const OLDEST_GIT = [2, 38] as const;
const FALLBACK_IDENTITY = 'Tasklane <tasklane@localhost>';

/** Two commits joined. Files that conflict hold git's markers. */
export interface Merged {
  tree: string;
  conflicts: string[];
}

/** A repository's objects and branches. Nothing here touches a working tree. */
export class Repository {
  readonly git: Git;
  /** The folder that all of its worktrees share. */
  readonly commonDir: string;
  /** The user's own file of ignore patterns. It need not exist. */
  readonly excludesFile: string;
  readonly #trees = new Map<string, string>();

  private constructor(git: Git, commonDir: string, excludesFile: string) {
    this.git = git;
    this.commonDir = commonDir;
    this.excludesFile = excludesFile;
  }

  /** Opens the repository whose checkout is `root`. */
  static async open(root: string, env: Environment): Promise<Repository> {
    const git = Git.at(root, env);
    const [version, commonDir, variables] = await Promise.all([
      git.run(['version']),
      git.run(['rev-parse', '--git-common-dir']),
      git.try(['var', '-l']),
    ]);
    assertVersion(version);
    const variable = (name: string) =>
      variables.stdout
        .split('\n')
        .findLast((line) => line.startsWith(`${name}=`))
        ?.slice(name.length + 1);
    const home = env.HOME ?? homedir();
    const excludes =
      variable('core.excludesfile')?.replace(/^~(?=\/)/, () => home) ??
      join(env.XDG_CONFIG_HOME || join(home, '.config'), 'git', 'ignore');
    const identity = (role: string) => {
      const pattern = /^(.+) <(.+)>/;
      const known = variable(`GIT_${role}_IDENT`)?.replace(/.*\(none\)>.*/, '');
      const [, name, email] = pattern.exec(known ?? '') ?? pattern.exec(FALLBACK_IDENTITY) ?? [];
      return { [`GIT_${role}_NAME`]: name, [`GIT_${role}_EMAIL`]: email };
    };
    const signed = git.with({ env: { ...identity('AUTHOR'), ...identity('COMMITTER') } });
    return new Repository(signed, resolve(root, commonDir), resolve(root, excludes));
  }

  /** Makes a commit that no branch holds yet. */
  async commit(tree: string, parents: string[], message: string): Promise<string> {
    const args = ['commit-tree', tree, ...parents.flatMap((parent) => ['-p', parent])];
    const commit = await this.git.run(args, message.replaceAll('\0', ''));
    this.#trees.set(commit, tree);
    return commit;
  }

  /** A commit's tree. */
  async treeOf(commit: string): Promise<string> {
    const tree = this.#trees.get(commit) ?? (await this.git.run(['rev-parse', `${commit}^{tree}`]));
    this.#trees.set(commit, tree);
    return tree;
  }

  /** Joins two commits. */
  async merge(ours: string, theirs: string): Promise<Merged> {
    const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z'];
    const exit = await this.git.try([...args, '--allow-unrelated-histories', ours, theirs]);
    const [tree, ...conflicts] = exit.stdout.split('\0').filter(Boolean);
    if (!tree) throw gitFailure(args, exit);
    // A clash of folder renames names no file.
    return { tree, conflicts: exit.code === 0 || conflicts.length > 0 ? conflicts : ['.'] };
  }

  /** The files that differ between two commits. Without `from`, all that `to` has. */
  async changedFiles(
    from: string | undefined,
    to: string,
    among: string[] = [],
  ): Promise<string[]> {
    const before = from ?? (await this.emptyTree());
    return this.git.list(['diff-tree', '-r', '-z', '--name-only', before, to, '--', ...among]);
  }

  /** The tree without files. */
  emptyTree(): Promise<string> {
    return this.git.run(['mktree']);
  }

  /** Whether `commit` has `ancestor` in its history. */
  async contains(commit: string, ancestor: string): Promise<boolean> {
    return (
      commit === ancestor || this.git.succeeds(['merge-base', '--is-ancestor', ancestor, commit])
    );
  }

  /** The commit that a name stands for, if it exists. */
  async resolve(name: string): Promise<string | undefined> {
    const exit = await this.git.try(['rev-parse', '--quiet', '--verify', `${name}^{commit}`]);
    return exit.stdout.trim() || undefined;
  }

  /** The branches whose names start with `prefix`, each with its commit. */
  async branches(prefix: string): Promise<Map<string, string>> {
    const format = '--format=%(refname:lstrip=2) %(objectname)';
    const lines = await this.git.run(['for-each-ref', format, `refs/heads/${prefix}*`]);
    return new Map(
      [...lines.matchAll(/^(\S+) (\S+)$/gm)].map(([, name = '', id = '']) => [name, id]),
    );
  }

  /** Points a branch at a commit. Git refuses if somebody has it checked out. */
  async setBranch(name: string, commit: string): Promise<void> {
    await this.git.run(['branch', '--force', '--no-track', name, commit]);
  }

  /** Moves a branch, but only if it is still at `from`. */
  async moveBranch(name: string, from: string, to: string): Promise<void> {
    await this.git.run(['update-ref', `refs/heads/${name}`, to, from]);
  }

  /** Deletes branches, other than one that somebody has checked out. */
  async deleteBranches(names: string[]): Promise<void> {
    if (names.length > 0) await this.git.try(['branch', '--delete', '--force', ...names]);
  }
}

function assertVersion(version: string): void {
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  if ((major - OLDEST_GIT[0] || minor - OLDEST_GIT[1]) >= 0) return;
  throw new TasklaneError(
    'git_too_old',
    `Lanes need git ${OLDEST_GIT.join('.')} or later, and this is ${version}. Update git, or use --in-place.`,
  );
}
