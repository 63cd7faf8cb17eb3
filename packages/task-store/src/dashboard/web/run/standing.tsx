import type { TaskSummary } from '../../../tasks/types.ts';
import type { Stuck, Work } from '../../wire.ts';
import { Readiness } from '../parts/badges.tsx';
import { usePage } from '../state/page.ts';
import { Outcome } from './outcome.tsx';

/** What the open runs say of a task: that an agent has it, or that it waits for a person. */
export function useStanding(task: TaskSummary) {
  const runs = usePage().project?.openRuns ?? [];
  const isOwn = ({ taskId }: Work | Stuck) => taskId === task.id;
  const work = runs.flatMap((run) => run.working).find(isOwn);
  const stuck = runs.flatMap((run) => run.stuck).find(isOwn);
  // What a run says of a task is newer than its readiness, and would contradict it.
  const shown = work || stuck ? { ...task, ready: false, blocked: false } : task;
  return { work, stuck, shown };
}

/** A task's readiness, or its state in a run. */
export function Standing({ task }: { task: TaskSummary }) {
  const { work, stuck, shown } = useStanding(task);
  const word = work ? 'running' : stuck?.state;
  return (
    <>
      {word && <Outcome word={word} />}
      <Readiness task={shown} />
    </>
  );
}
