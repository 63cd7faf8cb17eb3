import { cpSync, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { explain, isTasklaneError, once } from '@tasklane/base';
import type { CheckOrder, Crew, Order, Watch, WorkOrder, WorkResult } from '../attempt/crew.ts';
import { type AgentRunner, runAgent } from '../attempt/run-agent.ts';
import { checkCommands } from '../attempt/run-commands.ts';
import { rootedPattern } from '../git/git.ts';
import type { Repository } from '../git/repository.ts';
import { listOf } from '../text.ts';
import { Lane } from './lane.ts';
import { addWorktree, removeLanes } from './lane-folders.ts';
import { DEPENDENCY_FOLDERS, KEPT_IN_LANES, NEVER_COMMITTED } from './never-committed.ts';
import { changedSubmodules, hasSubmodules } from './submodules.ts';
import { handoverOf, noteHandover } from './take-work.ts';

/** Carries out attempts in worktrees of a repository on this machine. */
export class LaneCrew implements Crew {
  readonly #runner: AgentRunner;
  readonly #repository: Repository;
  readonly #folder: string;
  readonly #lanes = new Map<number, Promise<Lane>>();
  readonly #included = once(() => includedFiles(this.#repository));

  /** All of `folder` is the crew's, and is removed when it closes. */
  constructor(runner: AgentRunner, repository: Repository, folder: string) {
    this.#runner = runner;
    this.#repository = repository;
    this.#folder = folder;
  }

  async work(order: WorkOrder, watch: Watch): Promise<WorkResult> {
    const lane = await this.#lane(order);
    const { conflicts, setup } = await lane.prepare(order, watch);
    const given = handoverOf(order, conflicts, (await this.#included()).paths);
    const changedBefore = await changedSubmodules(lane.worktree);
    const site = {
      ...{ root: lane.worktree.root, isLane: true, conflicts, env: lane.variables(order) },
      project: join(this.#repository.git.cwd, order.folder),
      hasSubmodules: hasSubmodules(lane.worktree),
      setupFailure: setup.failed && setup.output.slice(-4000),
    };
    const result = await runAgent(this.#runner, order, site, {
      signal: watch.signal,
      onEvent(event) {
        if (event.type === 'session') {
          noteHandover(lane.worktree, { ...given, sessionId: event.sessionId });
        }
        watch.onEvent(event);
      },
    });
    /** The agent has spoilt its lane. That fails one attempt, and the next gets a new lane. */
    const spoilt = (message: string) => {
      this.#lanes.delete(order.lane);
      return { kind: 'agent_error', message, remedy: '' } as const;
    };
    try {
      const changed = await changedSubmodules(lane.worktree);
      const lost = changed.filter((path) => !changedBefore.includes(path));
      const work = await lane.take(given, lost);
      const failure =
        lost.length > 0
          ? spoilt(`Changes inside the submodule ${listOf(lost)} can't land, and were dropped.`)
          : undefined;
      return {
        ...result,
        failure: result.failure ?? failure,
        work,
        hasChanges: work !== undefined,
      };
    } catch (error) {
      if (!isTasklaneError(error, 'git_failed')) throw error;
      const failure = spoilt(`The changes could not be read, and were dropped. ${explain(error)}`);
      return { ...result, failure, work: order.saved, hasChanges: false };
    }
  }

  async check(order: CheckOrder, watch: Watch) {
    const lane = await this.#lane(order);
    const { setup } = await lane.prepare(order, watch);
    return setup.failed ? setup : lane.run(checkCommands(order), order, watch);
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#lanes.values());
    await removeLanes(this.#repository, this.#folder);
  }

  #lane(order: Order): Promise<Lane> {
    const lane = this.#lanes.get(order.lane) ?? this.#make(order);
    this.#lanes.set(order.lane, lane);
    return lane;
  }

  async #make({ lane, commit }: Order): Promise<Lane> {
    const repository = this.#repository;
    // Never a name that was used before: a process from a crashed run may not have ended yet.
    const folder = join(this.#folder, `${lane}-${crypto.randomUUID().slice(0, 4)}`);
    const [worktree, included] = await Promise.all([
      addWorktree(repository, folder, commit),
      this.#included(),
    ]);
    const { excludesFile } = repository;
    const usersOwn = existsSync(excludesFile) ? [readFileSync(excludesFile, 'utf8')] : [];
    worktree.ignore([...usersOwn, ...NEVER_COMMITTED, ...included.paths.map(rootedPattern)]);
    worktree.keep([...included.patterns, ...KEPT_IN_LANES]);
    for (const path of included.paths) {
      cpSync(join(repository.git.cwd, path), join(worktree.root, path), { dereference: true });
    }
    return new Lane(repository, worktree, this.#runner.config);
  }
}

/** The lines of `.worktreeinclude`, and the untracked files that they name. */
async function includedFiles({ git }: Repository) {
  const file = join(git.cwd, '.worktreeinclude');
  if (!existsSync(file)) return { patterns: [], paths: [] };
  const outside = DEPENDENCY_FOLDERS.map(
    (name) => `:(exclude,glob)**/${name.replaceAll('/', '')}/**`,
  );
  const named = ['--others', '--ignored', '--exclude-from=.worktreeinclude'];
  const paths = await git.list(['ls-files', '-z', ...named, '--', '.', ...outside]);
  const isFile = (path: string) =>
    statSync(join(git.cwd, path), { throwIfNoEntry: false })?.isFile();
  const lines = readFileSync(file, 'utf8').split('\n');
  return {
    patterns: paths.length > 0 ? lines.map((line) => line.trim()).filter(Boolean) : [],
    paths: paths.filter(isFile),
  };
}
