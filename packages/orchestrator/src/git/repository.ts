import { createHash } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Environment, TasklaneError } from '@tasklane/base';
import { Git, gitFailure } from './git.ts';
import { GitPipe } from './pipe.ts';
import { type GitSettings, readSettings } from './settings.ts';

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
  readonly #settings: GitSettings;
  readonly #pipes: Record<'names' | 'commits' | 'refs' | 'diffs', GitPipe>;

  private constructor(git: Git, settings: GitSettings) {
    this.git = git;
    this.commonDir = settings.commonDir;
    this.excludesFile = settings.excludesFile;
    this.#settings = settings;
    this.#pipes = {
      names: new GitPipe(git, ['cat-file', '--batch-check=%(objectname)']),
      commits: new GitPipe(git, [
        'hash-object',
        '-w',
        '-t',
        'commit',
        '--no-filters',
        '--stdin-paths',
      ]),
      refs: new GitPipe(git, ['update-ref', '--stdin']),
      diffs: new GitPipe(git, ['diff-tree', '--stdin', '-r', '-z', '--name-only']),
    };
  }

  /** Opens the repository whose checkout is `root`. */
  static async open(root: string, env: Environment): Promise<Repository> {
    const git = Git.at(root, env);
    return new Repository(git, await readSettings(git, env));
  }

  /** Makes a commit that no branch holds yet. */
  async commit(tree: string, parents: string[], message: string): Promise<string> {
    const now = gitTime(new Date());
    const header = [
      `tree ${tree}`,
      ...parents.map((parent) => `parent ${parent}`),
      `author ${this.#settings.author} ${now}`,
      `committer ${this.#settings.committer} ${now}`,
    ];
    const file = join(tmpdir(), `tasklane-commit-${crypto.randomUUID()}`);
    writeFileSync(file, `${header.join('\n')}\n\n${message.replaceAll('\0', '')}`, {
      flag: 'wx',
      mode: 0o600,
    });
    return this.#pipes.commits.ask(`${file}\n`).finally(() => rmSync(file, { force: true }));
  }

  /** The tree of a commit that must exist. A tree stands for itself. */
  async treeOf(commit: string): Promise<string> {
    const tree = await this.lookUp(`${commit}^{tree}`);
    if (tree) return tree;
    throw new TasklaneError('git_failed', `The commit ${commit} is missing from ${this.git.cwd}.`);
  }

  /** The object that a name such as `HEAD:plan.md` stands for, if there is one. */
  async lookUp(name: string): Promise<string | undefined> {
    const answer = name.includes('\n') ? '' : await this.#pipes.names.ask(`${name}\n`);
    return /^[\da-f]+$/.test(answer) ? answer : undefined;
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

  /** Joins work with `onto`, also if a rebase or a reset has taken its `base` out of that history. */
  async replay({ commit, base }: { commit: string; base: string }, onto: string): Promise<Merged> {
    const isCutOff = !(await this.contains(onto, base)) && (await this.contains(commit, base));
    // A copy of `onto` on `base` makes git compare both sides with that.
    const ours = isCutOff ? await this.commit(await this.treeOf(onto), [base], 'Replay\n') : onto;
    return this.merge(ours, commit);
  }

  /** The files that differ between two commits or trees. Without `from`, all that `to` has. */
  async changedFiles(from: string | undefined, to: string): Promise<string[]> {
    if (from === to) return [];
    const [before, after] = await Promise.all([from && this.treeOf(from), this.treeOf(to)]);
    const empty = createHash(after.length > 40 ? 'sha256' : 'sha1')
      .update('tree 0\0')
      .digest('hex');
    // Git echoes a line that names no object, which marks the end of its answer.
    const end = `end ${crypto.randomUUID()}\n`;
    const answer = await this.#pipes.diffs.ask(`${before || empty} ${after}\n${end}`, end);
    return answer
      .slice(answer.indexOf('\n') + 1)
      .split('\0')
      .filter(Boolean);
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
  resolve(name: string): Promise<string | undefined> {
    return this.lookUp(`${name}^{commit}`);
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
    await this.#pipes.refs.ask(
      `start\nupdate refs/heads/${name} ${to} ${from}\ncommit\n`,
      'commit: ok\n',
    );
  }

  /** Deletes branches, other than one that somebody has checked out. */
  async deleteBranches(names: string[]): Promise<void> {
    if (names.length > 0) await this.git.try(['branch', '--delete', '--force', ...names]);
  }
}

function gitTime(date: Date): string {
  const minutes = Math.abs(date.getTimezoneOffset());
  const zone = String(Math.floor(minutes / 60) * 100 + (minutes % 60)).padStart(4, '0');
  return `${Math.floor(date.getTime() / 1000)} ${date.getTimezoneOffset() > 0 ? '-' : '+'}${zone}`;
}
