import { digest } from '@tasklane/base';
import type { AgentRunner } from '../attempt/run-agent.ts';
import type { Repository } from '../git/repository.ts';
import { commitMessage, findLandings } from '../git/trailers.ts';
import { LaneCrew } from '../lane/lane-crew.ts';
import { removeAbandoned, removeLanes, worktreesIn } from '../lane/lane-folders.ts';
import { type Salvaged, salvage } from '../lane/take-work.ts';
import type { PlanSource } from '../plan/source.ts';
import { hasLanded, type Step } from '../plan/step.ts';
import { listOf, slug } from '../text.ts';
import { inspectCheckout } from './checkout.ts';
import { Companions } from './companions.ts';
import { deliver } from './deliver.ts';
import { planBranch, startingCommit } from './plan-branch.ts';
import { isCode, type Workspace } from './workspace.ts';

/** What a workspace in a repository is made from. */
export interface GitSetting {
  runner: AgentRunner;
  repository: Repository;
  source: PlanSource;
  /** The project's folder within the repository. */
  folder: string;
  /** The folder of the plan's lanes, whose lock the caller holds. */
  lanes: string;
  /** Whether a file is a plan that has been run. */
  isPlan(path: string): boolean;
  /** The user's branch at the plan's last run. */
  target: string | undefined;
  /** The user's commit at the plan's last run. */
  head: string | undefined;
}

/** The plan's branch as a workspace. Opening it changes no branch and no file. */
export async function gitWorkspace(setting: GitSetting): Promise<Workspace> {
  const { runner, repository, source, lanes, target } = setting;
  const { git } = repository;
  const { stateDir } = runner.config;
  const branch = planBranch(source.key);
  const [checkout, branches] = await Promise.all([
    inspectCheckout(repository, source, setting),
    repository.branches(branch),
  ]);
  const start = await startingCommit(repository, checkout, {
    branch,
    tip: branches.get(branch),
    target,
    head: setting.head,
  });
  const companions = new Companions(git, checkout.companions, source.path, stateDir);

  const workspace: Workspace = {
    start,
    isDelivered: start === checkout.head,
    landings: await findLandings(git, source.key, [start, branches.get(branch) ?? start]),
    target: checkout.branch,
    head: checkout.head,
    notes: checkout.untracked.some(isCode)
      ? [`Agents will not see these untracked files: ${listOf(checkout.untracked.filter(isCode))}.`]
      : [],
    crew: new LaneCrew(runner, repository, lanes),
    async isEmpty() {
      const paths = await repository.changedFiles(undefined, checkout.head ?? start);
      const prefix = setting.folder && `${setting.folder}/`;
      return !paths.some((path) => path.startsWith(prefix) && isCode(path.slice(prefix.length)));
    },

    async recover(steps) {
      const found = await Promise.all(
        worktreesIn(repository, lanes).map((lane) => salvage(repository, lane)),
      );
      const left = new Map(found.flat().map((item) => [item.key, item]));
      const recovered: Step[] = [];
      for (const step of steps) recovered.push(await recover(step, left.get(step.key)));
      return recovered;
    },
    async sweep() {
      await removeLanes(repository, lanes);
      await removeAbandoned(repository, lanes, stateDir);
    },
    begin: () => repository.setBranch(branch, start),
    companions: () => companions.read(),
    writeBack: (edits) => companions.writeBack(edits),

    async join(step, work, onto) {
      const { tree, conflicts } =
        work && work.base !== onto
          ? await repository.merge(onto, work.commit)
          : { tree: await repository.treeOf(work?.commit ?? onto), conflicts: [] };
      if (conflicts.length > 0) return conflicts;
      return repository.commit(tree, [onto], commitMessage(source.key, step));
    },
    advance: (from, to) => repository.moveBranch(branch, from, to),
    async keep({ id, key }, { commit }) {
      const name = `${branch}--${slug(id)}-${digest(key, 4)}`;
      if (await wasMoved(name)) return undefined;
      // Git refuses while the user has it checked out. The store then holds the commit alone.
      return repository.setBranch(name, commit).then(
        () => {
          branches.set(name, commit);
          return name;
        },
        () => undefined,
      );
    },
    async takeUp(name) {
      const commit = await repository.resolve(`refs/heads/${name}`);
      if (commit) branches.set(name, commit);
      return commit;
    },
    async discard(name) {
      if (!(await wasMoved(name))) await repository.deleteBranches([name]);
    },
    changedFiles: (from, to) => repository.changedFiles(from, to),
    deliver: (commits) => deliver(repository, checkout, branch, commits),
  };

  /** Whether a branch holds something of the user's that this run has not seen. */
  async function wasMoved(name: string): Promise<boolean> {
    const commit = await repository.resolve(`refs/heads/${name}`);
    return commit !== undefined && commit !== branches.get(name);
  }

  /** A step's branch has the last word: the user may have added to it, or deleted it. */
  async function recover(step: Step, left: Salvaged | undefined): Promise<Step> {
    if (hasLanded(step)) return step;
    if (left) {
      const { work: saved, sessionId } = left;
      return {
        ...step,
        needs: 'agent',
        saved,
        sessionId,
        branch: saved && (await workspace.keep(step, saved)),
      };
    }
    const { saved, needs } = step;
    if (!saved) return step;
    const isOnBranch = step.branch !== undefined && needs !== 'landing';
    const commit = isOnBranch
      ? branches.get(step.branch ?? '')
      : (await repository.contains(start, saved.base)) && (await repository.resolve(saved.commit));
    if (commit) return { ...step, saved: { ...saved, commit } };
    const forgotten = {
      saved: undefined,
      branch: undefined,
      sessionId: undefined,
      feedback: undefined,
    };
    return { ...step, ...forgotten, needs: needs === 'landing' ? 'agent' : needs };
  }

  return workspace;
}
