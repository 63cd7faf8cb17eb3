import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Environment } from '@tasklane/base';
import type { RunnerConfig } from '@tasklane/cli-runner';
import {
  type CheckOrder,
  type CheckResult,
  type FileContents,
  type Order,
  type Watch,
  type Work,
  type WorkOrder,
  withEdits,
} from '../attempt/crew.ts';
import { runCommands, type ShellCommand } from '../attempt/run-commands.ts';
import type { Repository } from '../git/repository.ts';
import { laneVariables, taskVariables } from './environment.ts';
import { installCommands, isManifest } from './installers.ts';
import { namesSubmodule } from './submodules.ts';
import { type Handover, noteHandover, takeWork } from './take-work.ts';
import type { Worktree } from './worktree.ts';

/** A worktree with an environment of its own, reused from task to task. */
export class Lane {
  readonly worktree: Worktree;
  readonly #repository: Repository;
  readonly #config: Readonly<RunnerConfig>;
  /** The commit that the files match, if nothing has run here since. */
  #pristineAt: string | undefined;
  #isNew = true;
  /** The last agent's work, until the lane is next prepared. Only ignored files lie beside it. */
  #takenAt: string | undefined;
  /** The tree that the environment was installed from. */
  #installedFrom: string | undefined;
  #venvs: string[] = [];
  /** The companions that were last put here. */
  #written: string[] = [];

  constructor(repository: Repository, worktree: Worktree, config: Readonly<RunnerConfig>) {
    this.#repository = repository;
    this.worktree = worktree;
    this.#config = config;
  }

  /** Brings the files and the environment to an order's commit, with any earlier work on top. */
  async prepare(
    order: WorkOrder | CheckOrder,
    watch: Watch,
  ): Promise<{ conflicts: string[]; setup: CheckResult }> {
    const { worktree } = this;
    const saved = 'brief' in order ? order.saved : undefined;
    const companions = withEdits(order.companions, saved);
    // One that the user has since removed would pass for the next agent's work.
    if (this.#written.some((path) => !Object.hasOwn(companions, path))) {
      this.#pristineAt = undefined;
      this.#takenAt = undefined;
    }
    let conflicts: string[] = [];
    let setup: CheckResult = { output: '' };
    if (saved || this.#pristineAt !== order.commit) {
      this.#pristineAt = undefined;
      await worktree.checkOut(order.commit);
      if (await this.#needsCleaning(order)) await worktree.clean();
      this.#isNew = false;
      this.#takenAt = undefined;
      let tree = order.commit;
      if (saved) {
        const merged = await this.#repository.replay(saved, order.commit);
        tree = merged.tree;
        await worktree.lay(tree);
        const unresolved = saved.conflicts.filter((path) => worktree.hasMarkers(path));
        conflicts = [...new Set([...merged.conflicts, ...unresolved])];
      }
      // Git has no folder for a project whose files are all still to come.
      mkdirSync(join(worktree.root, order.folder), { recursive: true });
      setup = await this.#install(order, tree, watch);
      if (!saved && !setup.failed) this.#pristineAt = order.commit;
    }
    this.#write(companions);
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
    if (commands.length > 0) this.#pristineAt = undefined;
    const { env, timeoutMs } = this.#config;
    const all = { ...env, ...this.variables(order), ...more };
    return runCommands(commands, { root: this.worktree.root, env: all, timeoutMs }, watch);
  }

  /** Takes what an agent has left, apart from its changes to `held` paths. */
  async take(given: Handover, held: string[]): Promise<Work | undefined> {
    this.#pristineAt = undefined;
    const work = await takeWork(this.#repository, this.worktree, given, held);
    noteHandover(this.worktree, undefined);
    const commit = work?.commit ?? given.base;
    // A new document beside an ignored plan would pass for the next task's.
    if (Object.keys(work?.edits ?? {}).length === 0) this.#takenAt = commit;
    // An agent that changed a manifest has probably installed from it, and its work may never land.
    if (!(await this.#isInstalled(commit))) this.#installedFrom = undefined;
    return work;
  }

  /**
   * An old build, or an ignored file that an agent made, could make a broken commit pass. The next
   * agent may find them, unless a set-up would adopt them or they may no longer be ignored.
   */
  async #needsCleaning(order: WorkOrder | CheckOrder): Promise<boolean> {
    if (this.#isNew) return false;
    if (!('brief' in order) || order.saved || this.#takenAt === undefined) return true;
    const changed = await this.#repository.changedFiles(this.#takenAt, order.commit);
    if (changed.some((path) => path.endsWith('.gitignore'))) return true;
    return !(await this.#isInstalled(order.commit));
  }

  async #isInstalled(tree: string): Promise<boolean> {
    if (this.#installedFrom === undefined) return false;
    const changed = await this.#repository.changedFiles(this.#installedFrom, tree);
    if (changed.some(isManifest) || namesSubmodule(this.worktree, changed)) return false;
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
      await this.worktree.adoptUntracked(order.folder);
      await git.run(['checkout-index', '--all', '--force', '--index']);
    }
    if (!result.failed) this.#installedFrom = tree;
    return result;
  }

  #write(files: FileContents): void {
    this.#written = Object.keys(files);
    for (const [path, content] of Object.entries(files)) {
      const file = join(this.worktree.root, path);
      mkdirSync(dirname(file), { recursive: true });
      // A link in its place could lead out of the lane.
      rmSync(file, { recursive: true, force: true });
      writeFileSync(file, content, 'base64');
    }
  }
}
