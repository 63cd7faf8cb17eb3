import { clip, digest } from '@tasklane/base';
import type { Landing } from '../git/trailers.ts';
import { listOf } from '../text.ts';
import { matchTasks, plainTitle } from './match.ts';
import type { SourceTask } from './source.ts';
import { hasLanded, newStep, type Step } from './step.ts';

/** What the plan, git and the store each say. */
export interface Accounts {
  tasks: readonly SourceTask[];
  /** Newest first. Undefined in place, where the store alone knows what has landed. */
  landings: readonly Landing[] | undefined;
  /** The steps of the plan's last run, if it has had one. */
  previous: readonly Step[] | undefined;
  skip: ReadonlySet<string>;
  isParallel: boolean;
  hasCheck: boolean;
  /** What has landed since the plan file was committed. Empty if that has uncommitted changes. */
  sincePlan?: readonly Landing[];
  /** Differs from run to run. */
  salt: string;
}

/** A key for a task. Without `salt`, any clone of the repository arrives at the same one. */
export function keyOf({ id, title }: { id: string; title: string }, salt?: string): string {
  return [digest(`${id}\n${plainTitle(title)}`, 10), salt].filter(Boolean).join('-');
}

/** The steps of a run that is about to start, and what was found to differ from the last one. */
export function reconcile(accounts: Accounts): { steps: Step[]; notes: string[] } {
  const { tasks, previous, landings, salt } = accounts;
  const notes: string[] = [];
  const earlier = previous?.filter(({ kind }) => kind === 'task') ?? [];
  const pairs = matchTasks(tasks, earlier);
  const paired = new Set(pairs.values());
  const unpaired = new Map(earlier.flatMap((step) => (paired.has(step) ? [] : [[step.id, step]])));
  const oldestFirst = landings?.toReversed() ?? [];
  const byKey = new Map(oldestFirst.map((landing) => [landing.key, landing]));
  const byId = new Map(oldestFirst.map((landing) => [landing.id, landing]));

  // `git stash` or `git restore` takes all of our ticks at once. That is nobody's wish to pay again.
  const recent = new Set(accounts.sincePlan?.map(({ key }) => key));
  const opened = [...pairs].filter(([task, step]) => step.isTicked && !task.done);
  const lost = opened.filter(([, step]) => recent.has(step.key));
  if (opened.length > 1 && lost.length > 0) {
    for (const [task, step] of lost) pairs.set(task, { ...step, isTicked: false });
    notes.push(
      'The plan is as it was committed, without its ticks. Tasks that have landed are ticked again; to redo one, untick it.',
    );
  }
  const isGone = ({ commit, key }: Step) => landings && commit && !byKey.has(key);
  const gone = [...pairs].flatMap(([{ id, done }, step]) => (done && isGone(step) ? [id] : []));
  if (gone.length > 0) {
    notes.push(
      `The commits of these ticked tasks were reverted, squashed or dropped: ${listOf(gone)}. If their work is gone, untick them to run them again.`,
    );
  }
  const ids = new Set(tasks.map(({ id }) => id));
  for (const { id, branch } of unpaired.values()) {
    if (branch && !ids.has(id))
      notes.push(`${id} has left the plan. Its unfinished work stays on ${branch}.`);
  }

  const resume = (step: Step): Step => {
    const landing = byKey.get(step.key);
    const isIn = landings ? landing !== undefined : hasLanded(step) && !step.commit;
    const base = { ...step, attempts: 0, activity: undefined, isBriefed: false, lane: undefined };
    if (!isIn) {
      const state = step.state === 'blocked' ? 'blocked' : 'waiting';
      const needs =
        step.isSplit && step.needs === 'agent' && state === 'waiting' ? 'check' : step.needs;
      return { ...base, state, needs, commit: undefined, isUnchanged: undefined };
    }
    const awaitsCheck =
      step.state === 'provisional' || (accounts.hasCheck && step.state !== 'done');
    const state = awaitsCheck ? 'provisional' : 'done';
    return { ...base, state, commit: landing?.commit, note: undefined };
  };

  const firstSight = (task: SourceTask): Step => {
    const fields = { id: task.id, kind: 'task', title: task.title, dependsOn: [] } as const;
    const before = unpaired.get(task.id);
    if (before) {
      const kept = before.branch ? ` The earlier work stays on ${before.branch}.` : '';
      const outcome = task.done ? 'It is ticked, so it stays done.' : 'It runs as a new task.';
      notes.push(
        `${task.id} was "${short(before)}" and is now "${short(task)}". ${outcome}${kept}`,
      );
      if (task.done) return before;
    }
    if (previous)
      return newStep({ ...fields, key: keyOf(task, salt), stepId: `${task.id}~${salt}` });
    const landing = byId.get(task.id);
    const isSame = landing?.key.startsWith(keyOf(task));
    if (landing && !isSame && !task.done) {
      notes.push(`${task.id} landed earlier with another text. It runs as a new task.`);
    }
    return newStep({ ...fields, key: landing && isSame ? landing.key : keyOf(task) });
  };

  const steps = tasks.flatMap((task) => {
    const { id, title } = task;
    const dependsOn = accounts.isParallel ? task.statedDependsOn : task.dependsOn;
    const before = pairs.get(task);
    if (before && before.id !== id) notes.push(`${before.id} "${short(task)}" is now ${id}.`);
    let step: Step = { ...resume(before ?? firstSight(task)), id, title, dependsOn };
    if (task.done) {
      step = { ...step, state: 'done', isTicked: true, note: undefined };
    } else if (step.isTicked) {
      const cause = before && isGone(before) ? 'is open and its commit is gone' : 'was unticked';
      notes.push(`${id} ${cause}, so it runs again.`);
      const { stepId, costUsd } = step;
      step = newStep({
        id,
        kind: 'task',
        title,
        dependsOn,
        stepId,
        costUsd,
        key: keyOf(task, salt),
      });
    } else if (accounts.skip.has(id) && !hasLanded(step)) step = { ...step, state: 'skipped' };

    // Parts are named after their task, so they can't follow it to another id.
    const keepsParts = step.isSplit && before?.id === id && step.state !== 'skipped';
    if (!keepsParts)
      return step.isSplit ? [{ ...step, isSplit: false, needs: 'agent' as const }] : [step];
    const parts = (previous ?? [])
      .filter((part) => part.kind === 'part' && part.id.startsWith(`${id}/`))
      .map(resume)
      .filter((part) => !hasLanded(step) || hasLanded(part));
    return withParts(step, parts);
  });
  return { steps, notes };
}

/** Parts wait for what their task now waits for, and it waits for them. */
function withParts(step: Step, parts: Step[]): Step[] {
  const ids = new Set(parts.map(({ id }) => id));
  const own = parts.filter(({ partOf }) => partOf === step.id).map(({ id }) => id);
  return [
    ...parts.map((part) => ({
      ...part,
      dependsOn: [...step.dependsOn, ...part.dependsOn.filter((id) => ids.has(id))],
    })),
    { ...step, dependsOn: [...step.dependsOn, ...own] },
  ];
}

function short({ title }: { title: string }): string {
  return clip(title, 50);
}
