import { digest, TasklaneError } from '@tasklane/base';
import { quote } from 'shlex';
import type { Repository } from '../git/repository.ts';
import { listOf, slug } from '../text.ts';
import type { Checkout } from './checkout.ts';

/** A plan's name among branches and folders. The digest keeps apart paths that read alike. */
export function planName(key: string): string {
  return `${slug(key.replace(/\.md$/i, ''))}-${digest(key, 4)}`;
}

/** The branch that a plan's tasks land on. */
export function planBranch(key: string): string {
  return `tasklane/${planName(key)}`;
}

/** The commit that a run starts from: what earlier runs left, joined with the user's new commits. */
export async function startingCommit(
  repository: Repository,
  { head, branch }: Checkout,
  earlier: {
    branch: string;
    tip: string | undefined;
    target: string | undefined;
    head: string | undefined;
  },
): Promise<string> {
  const { tip } = earlier;
  if (branch?.startsWith('tasklane/')) {
    throw new TasklaneError(
      'on_plan_branch',
      `${branch} is one of Tasklane's branches. Switch back to your own, and run the plan there.`,
    );
  }
  if (!tip || !head) {
    return (
      tip ?? head ?? repository.commit(await repository.emptyTree(), [], 'Start the project\n')
    );
  }
  if (await repository.contains(head, tip)) return head;
  const isAhead = await repository.contains(tip, head);
  const { tree, conflicts } = await repository.merge(head, tip);
  // After a squash or a cherry-pick the user has the work, and does not want its commits as well.
  if (!isAhead && conflicts.length === 0 && tree === (await repository.treeOf(head))) return head;
  if (earlier.target && earlier.target !== branch) {
    throw new TasklaneError(
      'other_branch',
      `This plan was started on ${earlier.target}, and has unmerged work on ${earlier.branch}. Switch back to ${earlier.target}, or run: git merge ${earlier.branch}`,
    );
  }
  const base = earlier.head;
  if (base && !(await repository.contains(head, base)) && (await repository.contains(tip, base))) {
    // After an amend or a reset, a plain merge brings back what the user took out.
    if ((await repository.replay({ commit: tip, base }, head)).tree !== tree) {
      const back = branch ? quote(branch) : `--detach ${head}`;
      throw new TasklaneError(
        'branch_conflict',
        `The work on ${earlier.branch} builds on commits that you have since dropped or rewritten. Move it, and run the plan again: git rebase --autostash --onto ${head.slice(0, 12)} ${base.slice(0, 12)} ${earlier.branch} && git switch ${back}`,
      );
    }
  }
  if (isAhead) return tip;
  if (conflicts.length > 0) {
    throw new TasklaneError(
      'branch_conflict',
      `Your new commits conflict with the plan's work in ${listOf(conflicts)}. Run "git merge ${earlier.branch}", resolve the conflicts, commit, and run the plan again. If you already have that work, as after a squash, delete that branch instead.`,
    );
  }
  return repository.commit(tree, [head, tip], `Merge branch '${earlier.branch}'\n`);
}
