import {
  appendFileSync,
  copyFileSync,
  cpSync,
  existsSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { type Git, literalPattern, rootedPattern } from '../git/git.ts';
import type { Repository } from '../git/repository.ts';
import { removeIn } from './unlock.ts';

// A folder in which a set-up made more files than this is taken to be the set-up's as a whole.
const MAX_SHARED_FOLDER = 100;

// What git leaves in a worktree's own folder while a merge, a rebase or the like is half done.
const HALF_DONE = [
  ...['rebase-merge', 'rebase-apply', 'sequencer', 'MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD'],
  ...['AUTO_MERGE', 'REBASE_HEAD', 'BISECT_LOG', 'BISECT_START', 'index.lock', 'HEAD.lock'],
];

/**
 * A git worktree that an agent may leave in any state. It is read and reset through an index of our
 * own, so nothing that the agent stages, commits or checks out matters.
 */
export class Worktree {
  readonly root: string;
  readonly git: Git;
  readonly #repository: Repository;
  readonly #gitDir: string;
  readonly #index: string;
  readonly #excludes: string;
  readonly #kept = new Set<string>();

  constructor(repository: Repository, root: string, gitDir: string, index = 'tasklane-index') {
    this.#repository = repository;
    this.root = root;
    this.#gitDir = gitDir;
    this.#index = join(gitDir, index);
    this.#excludes = join(dirname(root), '.excludes');
    this.git = repository.git.with({
      cwd: root,
      env: { GIT_DIR: gitDir, GIT_WORK_TREE: root, GIT_INDEX_FILE: this.#index },
      setting: `core.excludesFile=${this.#excludes}`,
    });
  }

  /** The same, with a copy of the index: a git that outlived its run may hold the lock on ours. */
  withOwnIndex(): Worktree {
    const name = `tasklane-index-${crypto.randomUUID()}`;
    cpSync(this.#index, join(this.#gitDir, name), { preserveTimestamps: true });
    return new Worktree(this.#repository, this.root, this.#gitDir, name);
  }

  /** Keeps untracked files that match these patterns out of commits. */
  ignore(patterns: string[]): void {
    appendFileSync(this.#excludes, patterns.map((pattern) => `${pattern}\n`).join(''));
  }

  /** Makes `clean` spare the files that match these patterns. */
  keep(patterns: string[]): void {
    for (const pattern of patterns) this.#kept.add(pattern);
  }

  /** Keeps all that is untracked now out of commits, and across `clean`. `folder` is the project's. */
  async adoptUntracked(folder: string): Promise<void> {
    const untracked = async (excludes: string[], openUpTo = 0) => {
      const others = ['ls-files', '-z', '--others', ...excludes];
      const found = await this.git.list([...others, '--directory', '--no-empty-directory']);
      const holdsProject = found.some(
        (path) => path.endsWith('/') && `${folder}/`.startsWith(path),
      );
      if (holdsProject) return (await this.git.list(others)).map(rootedPattern);
      const hasFolders = openUpTo > 0 && found.some((path) => path.endsWith('/'));
      const files = hasFolders ? await this.git.list(others) : [];
      const opened = found.flatMap((path) => {
        const inside = path.endsWith('/') ? files.filter((file) => file.startsWith(path)) : [];
        return inside.length > 0 && inside.length <= openUpTo ? inside : [path];
      });
      return opened.map(rootedPattern);
    };
    const [unignored, unkept] = await Promise.all([
      // A task may add its own files to a small folder, such as `config/`.
      untracked(['--exclude-standard'], MAX_SHARED_FOLDER),
      untracked(this.#spared()),
    ]);
    this.ignore(unignored);
    this.keep(unkept);
  }

  /** Makes HEAD and the tracked files match a commit. Only files that differ are written. */
  async checkOut(commit: string): Promise<void> {
    for (const name of HALF_DONE)
      rmSync(join(this.#gitDir, name), { recursive: true, force: true });
    await this.git.run(['checkout', '--quiet', '--force', '--detach', commit]);
    copyFileSync(this.#index, join(this.#gitDir, 'index'));
  }

  /** Removes untracked files, ignored ones too, other than those that are kept. */
  async clean(): Promise<void> {
    const clean = ['clean', '--quiet', '--force', '--force', '-d', '-x', ...this.#spared()];
    await removeIn(this.root, () => this.git.run(clean));
  }

  /** Makes the files match a tree and leaves HEAD, so that the difference reads as uncommitted. */
  async lay(tree: string): Promise<void> {
    await this.git.run(['read-tree', '--reset', '-u', tree]);
  }

  /** The tree of the files as they are now, but with `held` paths as they were. */
  async snapshot(held: string[]): Promise<string> {
    await this.#absorbNestedRepositories(held);
    return this.git.run(['write-tree']);
  }

  /** The files that the agent's own merge or rebase left unresolved. */
  async unmerged(): Promise<string[]> {
    if (!HALF_DONE.some((name) => existsSync(join(this.#gitDir, name)))) return [];
    const theirs = this.git.with({ env: { GIT_INDEX_FILE: undefined } });
    const entries = await theirs.list(['ls-files', '-z', '--unmerged']);
    return entries.map((entry) => entry.slice(entry.indexOf('\t') + 1));
  }

  /** Whether a file holds conflict markers. */
  hasMarkers(path: string): boolean {
    try {
      return /^(<{7}|>{7}) /m.test(readFileSync(join(this.root, path), 'latin1'));
    } catch {
      return false;
    }
  }

  #spared(): string[] {
    return [...this.#kept].map((pattern) => `--exclude=${pattern}`);
  }

  // Scaffolding tools run `git init`. Git would record such a folder as a link, and lose its files.
  async #absorbNestedRepositories(held: string[]): Promise<void> {
    // Not through a pipe: if we were killed before writing to it, git would add everything.
    const list = `${this.#index}.pathspecs`;
    const paths = ['.', ...held.map((path) => `:(exclude,glob)${literalPattern(path)}`)];
    writeFileSync(list, paths.join('\0'));
    const add = ['add', '--all', '--sparse', `--pathspec-from-file=${list}`, '--pathspec-file-nul'];
    const { code, stderr } = await this.git.try(add);
    const nested = [
      ...stderr.matchAll(/embedded git repository: (.+)|'(.+)\/' does not have a commit checked/g),
    ]
      .map(([, linked, empty]) => linked ?? empty ?? '')
      .filter((path) => path && existsSync(join(this.root, path, '.git')));
    if (nested.length === 0) {
      if (code !== 0) await this.git.run(add);
      return;
    }
    for (const path of nested) rmSync(join(this.root, path, '.git'), { recursive: true });
    await this.git.run(['update-index', '--force-remove', '--', ...nested]);
    await this.#absorbNestedRepositories(held);
  }
}
