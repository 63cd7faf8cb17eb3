import { oneLine } from '@tasklane/base';
import type { Repository } from '../git/repository.ts';
import { isManifest } from '../lane/installers.ts';
import { listOf } from '../text.ts';
import type { Checkout } from './checkout.ts';
import type { Delivery, Workspace } from './workspace.ts';

/** Fast-forwards the user's branch if that touches no uncommitted work, and else says how to merge. */
export async function deliver(
  repository: Repository,
  { head, branch: target }: Checkout,
  planBranch: string,
  { passed, tip, hold }: Parameters<Workspace['deliver']>[0],
): Promise<Delivery> {
  const delivery: Delivery = { notes: [], next: [] };
  const name = target ?? 'HEAD';
  const ref = target ? `refs/heads/${target}` : 'HEAD';
  const holds = async (commit: string) => commit === head || repository.contains(ref, commit);

  let isWhole = tip === head;
  if (passed !== undefined && !(await holds(passed))) {
    const [obstacle, manifests] = await Promise.all([
      hold ? '' : fastForward(repository, { head, branch: target }, passed),
      repository.changedFiles(head, passed).then((paths) => paths.filter(isManifest)),
    ]);
    if (obstacle === undefined) {
      delivery.notes.push(`${name} was fast-forwarded to ${passed.slice(0, 7)}.`);
      isWhole = passed === tip;
    } else {
      if (obstacle) delivery.notes.push(`${name} was left as it is: ${obstacle}`);
      delivery.next.push(
        `Take the finished work: git merge ${passed === tip ? planBranch : passed.slice(0, 12)}`,
      );
    }
    if (manifests.length > 0) {
      delivery.next.push(`Reinstall your dependencies, since ${listOf(manifests)} changed.`);
    }
  } else isWhole = await holds(tip);

  if (isWhole) await repository.deleteBranches([planBranch]);
  else if (passed !== tip) {
    delivery.notes.push(`Work that has not passed the check is on ${planBranch}.`);
  }
  return delivery;
}

/** Returns what stood in the way, if anything did. */
async function fastForward(
  repository: Repository,
  { head, branch: target }: Pick<Checkout, 'head' | 'branch'>,
  commit: string,
): Promise<string | undefined> {
  const { git } = repository;
  const moved = 'it has new commits.';
  const current = await git.run(['branch', '--show-current']);
  if (!target && current) return 'another branch is checked out.';
  const now = await repository.resolve(target ? `refs/heads/${target}` : 'HEAD');
  if (head && now && !(await repository.contains(now, head))) {
    return 'commits that the work builds on were dropped or rewritten, and a merge brings them back.';
  }
  if (!target || current === target) {
    const safely = ['--ff-only', '--no-squash', '--no-autostash', '--no-overwrite-ignore'];
    const { code, stderr } = await git.try(['merge', '--quiet', ...safely, commit]);
    if (code === 0) return undefined;
    const files = [...stderr.matchAll(/^\t(.+)/gm)].map(([, file = '']) => file);
    if (files.length > 0) return `it would overwrite uncommitted work in ${listOf(files)}.`;
    return /not possible to fast-forward|unrelated/i.test(stderr) ? moved : oneLine(stderr);
  }
  if (!(await repository.contains(commit, `refs/heads/${target}`))) return moved;
  return repository.setBranch(target, commit).then(
    () => undefined,
    () => 'it is in use in another worktree.',
  );
}
