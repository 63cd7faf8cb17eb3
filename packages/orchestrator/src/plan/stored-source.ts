import { TasklaneError } from '@tasklane/base';
import type { StoredPlan, StoredPlanStep, TaskStore } from '@tasklane/task-store';
import { AUTHOR, type PlanSource, type SourceTask } from './source.ts';

/**
 * A stored task as a source: its innermost subtasks, in order unless they state their blockers.
 * `parts` are the tasks that an earlier run made by splitting, which that run's record brings back.
 */
export function storedSource(plan: StoredPlan, store: TaskStore, parts: Set<string>): PlanSource {
  const { task } = plan;
  const all = plan.steps.filter(({ id }) => !parts.has(id));
  if (all.length === 0) {
    throw new TasklaneError(
      'no_subtasks',
      `${task.id} has no subtasks to run. Add some, or name a plan file.`,
    );
  }
  const byId = new Map(all.map((step) => [step.id, step]));
  const above = (step: StoredPlanStep): StoredPlanStep[] => {
    const parent = byId.get(step.parentId ?? '');
    return parent ? [...above(parent), parent] : [];
  };
  const parents = new Set(all.map(({ parentId }) => parentId));
  const leaves = all.filter(({ id }) => !parents.has(id));
  const leavesOf = (id: string) =>
    parents.has(id)
      ? leaves.filter((leaf) => above(leaf).some((up) => up.id === id))
      : [byId.get(id) ?? []].flat();

  const tasks = leaves.map((step): SourceTask => {
    const blockers = [...above(step), step].flatMap(({ dependsOn }) => dependsOn);
    const outside = blockers.find((id) => !byId.has(id) && !store.findTask(id)?.done);
    if (outside && !step.done) {
      throw new TasklaneError(
        'blocked_from_outside',
        `${step.id} waits for ${outside}, which is not a part of ${task.id}. Finish that first, or remove the link.`,
      );
    }
    return {
      ...{ id: step.id, title: step.title, text: textOf(step), notes: above(step).map(textOf) },
      ...{ done: step.done, doneSteps: [], checks: [], dependsOn: [] },
      statedDependsOn: blockers.flatMap(leavesOf).map(({ id }) => id),
    };
  });

  return {
    key: task.id,
    taskId: task.id,
    background: { title: task.title, context: paragraphs([task.description, task.context]) },
    tasks: inOrder(tasks),
    isTestFirst: false,
    warnings: [],
    save: () => ({ taskId: task.id, taskIds: new Map(tasks.map(({ id }) => [id, id])) }),
    // A subtask's box is its stage, which is already set. What is left is the tasks above it.
    async tick(steps) {
      const touched = steps.flatMap(({ id }) => leavesOf(id).flatMap(above).reverse());
      for (const { id } of touched) {
        const parent = store.findTask(id);
        if (!parent || parent.done || parent.subtasksDone < parent.subtaskCount) continue;
        store.updateTask(id, { stage: 'complete' }, AUTHOR);
      }
      return steps;
    },
  };
}

/** Puts each task after its blockers. One that states none waits for all that come before it. */
function inOrder(tasks: SourceTask[]): SourceTask[] {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const placed = new Set<SourceTask>();
  // The store refuses cycles, so this ends.
  for (const stack = tasks.toReversed(); stack.length > 0; ) {
    const task = stack.pop();
    if (!task || placed.has(task)) continue;
    const first = task.statedDependsOn
      .flatMap((id) => byId.get(id) ?? [])
      .filter((needed) => !placed.has(needed));
    if (first.length === 0) placed.add(task);
    else stack.push(task, ...first);
  }
  const ends = new Set<string>();
  return [...placed].map((task) => {
    const dependsOn = task.statedDependsOn.length > 0 ? task.statedDependsOn : [...ends];
    for (const id of dependsOn) ends.delete(id);
    ends.add(task.id);
    return { ...task, dependsOn };
  });
}

function textOf({ title, description, context }: StoredPlanStep): string {
  return paragraphs([title, description, context]);
}

function paragraphs(texts: (string | null)[]): string {
  return texts.filter(Boolean).join('\n\n');
}
