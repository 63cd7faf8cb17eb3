import { TasklaneError } from '@tasklane/base';
import type { Landing } from '../git/trailers.ts';
import { withGates } from '../plan/gates.ts';
import { reconcile } from '../plan/reconcile.ts';
import type { Step } from '../plan/step.ts';
import { listOf } from '../text.ts';
import type { Located } from './locate.ts';
import type { PlanRunOptions } from './options.ts';
import type { Run } from './run.ts';

/** A run's graph, before anything has been stored. */
export interface Layout extends Pick<Run, 'checkAt' | 'mayStartRed' | 'tasks'> {
  steps: Step[];
  notes: string[];
}

/** Works out a run's steps from the plan, what has landed, the last run and the options. */
export function layOut(
  { source, last }: Located,
  options: PlanRunOptions,
  {
    landings,
    isEmpty,
    sincePlan,
  }: { landings: Landing[] | undefined; isEmpty: boolean; sincePlan: Landing[] },
): Layout {
  const tasks = new Map(source.tasks.map((task) => [task.id, task]));
  const salt = crypto.randomUUID().slice(0, 6);
  const previous = last?.steps;
  const hasCheck = options.check !== undefined;
  const { steps, notes } = reconcile({
    ...{ tasks: source.tasks, landings, previous, salt, hasCheck, sincePlan },
    skip: new Set(
      options.skip?.flatMap((ids) => ids.split(',')).map((id) => knownId(id, [...tasks.keys()])),
    ),
    isParallel: options.parallel === true,
  });

  // With --parallel the phases have no order, so only the end is a sure place for a gate.
  const usual = source.isTestFirst ? (options.parallel ? 'end' : 'phase') : 'task';
  const checkAt = options.checkAt ?? usual;
  // In place, a task that was cut off or failed has left its work in the folder.
  const isMidway = !landings && last !== undefined && last.steps.some(wasBegunInPlace);
  const mayStartRed =
    options.allowRedStart ||
    isEmpty ||
    isMidway ||
    steps.some(({ state }) => state === 'provisional');
  const phaseOf = ({ id, kind }: Step) => {
    const task = tasks.get(kind === 'part' ? id.replace(/(\/\d+)+$/, '') : id);
    return checkAt === 'phase' ? task?.phase : undefined;
  };
  const isGated = hasCheck && (checkAt !== 'task' || mayStartRed);
  return {
    ...{ checkAt, mayStartRed, tasks, notes: [...source.warnings, ...notes] },
    steps: isGated ? withGates(steps, phaseOf, { previous, salt }) : steps,
  };
}

function wasBegunInPlace({ state, lane }: Step): boolean {
  return state !== 'done' && lane !== undefined;
}

function knownId(given: string, ids: string[]): string {
  const id = ids.find((known) => known.toLowerCase() === given.trim().toLowerCase());
  if (id !== undefined) return id;
  throw new TasklaneError(
    'task_not_found',
    `--skip names ${JSON.stringify(given)}, which the plan does not have. Its ids are ${listOf(ids)}.`,
  );
}
