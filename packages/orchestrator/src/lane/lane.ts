import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Environment } from '@tasklane/base';
import type { RunnerConfig } from '@tasklane/cli-runner';
import type { CheckResult, FileContents, Order, Watch, Work } from '../attempt/crew.ts';
import { runCommands, type ShellCommand } from '../attempt/run-commands.ts';
import type { Repository } from '../git/repository.ts';
import { laneVariables, taskVariables } from './environment.ts';
import { installCommands, isManifest } from './installers.ts';
import { type Handover, noteHandover, takeWork } from './take-work.ts';
import type { Worktree } from './worktree.ts';

/** A worktree with an environment of its own, reused from task to task. */
export class Lane {
  readonly worktree: Worktree;
  readonly #repository: Repository;
  readonly #config: Readonly<RunnerConfig>;
  /** The commit that the files match, if nothing has run here since. */
  #pristineAt: string | undefined;
  /** The commit whose files were the only ones here, other than ignored ones, when last seen. */
  #tidyAt: string | undefined;
  /** The tree that the environment was installed from. */
  #installedFrom: string | undefined;
  #venvs: string[] = [];

  constructor(
    repository: Repository,
    worktree: Worktree,
    config: Readonly<RunnerConfig>,
    commit: string,
  ) {
    this.#tidyAt = commit;
    this.#repository = repository;
    this.worktree = worktree;
    this.#config = config;
  }

  /** Brings the files and the environment to an order's commit, with any earlier work on top. */
  async prepare(
    order: Order,
    watch: Watch,
    saved?: Work,
  ): Promise<{ conflicts: string[]; setup: CheckResult }> {
    const { worktree } = this;
    let conflicts: string[] = [];
    let setup: CheckResult = { output: '' };
    if (saved || this.#pristineAt !== order.commit) {
      this.#pristineAt = undefined;
      await worktree.checkOut(order.commit);
      if (await this.#mayBeLittered(order.commit)) await worktree.clean();
      this.#tidyAt = order.commit;
      let tree = order.commit;
      if (saved) {
        const merged = await this.#repository.merge(order.commit, saved.commit);
        tree = merged.tree;
        await worktree.lay(tree);
        const unresolved = saved.conflicts.filter((path) => worktree.hasMarkers(path));
        conflicts = [...new Set([...merged.conflicts, ...unresolved])];
      }
      setup = await this.#install(order, tree, watch);
      if (!saved && !setup.failed) this.#pristineAt = order.commit;
    }
    const edited = Object.entries(saved?.edits ?? {}).map(([path, { to }]) => [path, to]);
    this.#write({ ...order.companions, ...Object.fromEntries(edited) });
    return { conflicts, setup };
  }

  /** The changes to the environment of an agent or a command in this lane. */
  variables(order: Order): Environment {
    const venvs = [...new Set([...this.#venvs, order.folder, ''])];
    const where = { checkout: this.#repository.git.cwd, root: this.worktree.root, venvs };
    return { ...laneVariables(this.#config.env, where), ...taskVariables(order) };
  }

  /** Runs commands here. */
  run(commands: ShellCommand[], order: Order, watch: Watch, more?: Environment) {
    if (commands.length > 0) this.#soil();
    const { env, timeoutMs } = this.#config;
    const all = { ...env, ...this.variables(order), ...more };
    return runCommands(commands, { root: this.worktree.root, env: all, timeoutMs }, watch);
  }

  /** Takes what an agent has left. */
  async take(given: Handover): Promise<Work | undefined> {
    this.#soil();
    const work = await takeWork(this.#repository, this.worktree, given);
    noteHandover(this.worktree, undefined);
    this.#tidyAt = work?.commit ?? given.base;
    // An agent that changed a manifest has probably installed from it, and its work may never land.
    if (!(await this.#isInstalled(this.#tidyAt))) this.#installedFrom = undefined;
    return work;
  }

  #soil(): void {
    this.#pristineAt = undefined;
    this.#tidyAt = undefined;
  }

  /** A checkout removes the files of the last snapshot, but can uncover ones that it ignored. */
  async #mayBeLittered(commit: string): Promise<boolean> {
    if (this.#tidyAt === undefined) return true;
    const changed = await this.#repository.changedFiles(this.#tidyAt, commit);
    return changed.some((path) => path.endsWith('.gitignore'));
  }

  async #isInstalled(tree: string): Promise<boolean> {
    if (this.#installedFrom === undefined) return false;
    if ((await this.#repository.changedFiles(this.#installedFrom, tree)).some(isManifest))
      return false;
    this.#installedFrom = tree;
    return true;
  }

  async #install(order: Order, tree: string, watch: Watch): Promise<CheckResult> {
    const { root, git } = this.worktree;
    if (await this.#isInstalled(tree)) return { output: '' };
    this.#installedFrom = undefined;
    const paths = (await this.#repository.changedFiles(undefined, tree)).filter(isManifest);
    const found = installCommands(paths, order.folder, (path) =>
      readFileSync(join(root, path), 'utf8'),
    );
    this.#venvs = found.flatMap(({ command, folder }) =>
      /venv|^uv /.test(command) ? [folder] : [],
    );
    const { setup: command, folder } = order;
    const commands: ShellCommand[] = command ? [{ stage: 'setup', command, folder }] : found;
    // Without a terminal, installers ask nothing only if they believe that they are in CI.
    const result = await this.run(commands, order, watch, { CI: 'true' });
    if (commands.length > 0) {
      // What a set-up makes or rewrites is no task's work.
      const untracked = ['--others', '--exclude-standard', '--directory', '--no-empty-directory'];
      const made = await git.list(['ls-files', '-z', ...untracked]);
      const companions = Object.keys(order.companions);
      this.worktree.ignorePaths(
        made.filter((path) => !companions.some((own) => own.startsWith(path))),
      );
      await git.run(['checkout-index', '--all', '--force', '--index']);
    }
    if (!result.failed) this.#installedFrom = tree;
    return result;
  }

  #write(files: FileContents): void {
    for (const [path, content] of Object.entries(files)) {
      const file = join(this.worktree.root, path);
      mkdirSync(dirname(file), { recursive: true });
      // A link in its place could lead out of the lane.
      rmSync(file, { recursive: true, force: true });
      writeFileSync(file, content, 'base64');
    }
  }
}
