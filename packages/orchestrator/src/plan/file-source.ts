import { basename } from 'node:path';
import { clip, pathWithin, readText } from '@tasklane/base';
import {
  markPlanTasks,
  type PlanTask,
  type PlanUnit,
  parsePlan,
} from '@tasklane/markdown-converter';
import type { TaskStore } from '@tasklane/task-store';
import { matchTasks } from './match.ts';
import { AUTHOR, type PlanSource } from './source.ts';
import { stageOf } from './stage.ts';

const MAX_PLAN_BYTES = 16 * 2 ** 20;
const MAX_TITLE = 300;
const MAX_TEXT = 100_000;

/** A plan file, and what one task of it is. */
export interface PlanFile {
  file: string;
  unit: PlanUnit | undefined;
}

/** A plan file as a source of tasks. `root` is the checkout, or in place, the project's folder. */
export async function fileSource(
  { file, unit }: PlanFile,
  { root, store, stateDir }: { root: string; store: TaskStore; stateDir: string },
): Promise<PlanSource> {
  const read = () => readText(file, MAX_PLAN_BYTES);
  const text = read();
  const plan = await parsePlan(text, { unit });
  const path = pathWithin(root, file);
  const key = path ?? file;
  const tasks = plan.tasks.map(withShortTitle);
  const texts = new Map(tasks.map(({ id, text }) => [id, clip(text, MAX_TEXT)]));
  const stored = store.exists ? store.plans.find(key) : undefined;
  const deployed = new Set(
    stored?.steps.flatMap(({ stage, stepId }) => (stage === 'deployed' ? [stepId] : [])),
  );
  /** The file as our last tick left it, until somebody else edits it. */
  let untouched: string | undefined = text;
  /** The tasks whose boxes should be ticked, our latest last. */
  let ticks = tasks.flatMap(({ id, done }) => (done ? [id] : []));
  return {
    ...{ key, path, text, tasks },
    background: { title: plan.title, context: plan.context },
    isTestFirst: plan.dialect === 'spec-kit' && plan.hasPhases,
    warnings: plan.warnings.map(({ line, message }) => `${basename(file)}:${line}: ${message}`),
    taskId: stored?.task.id,

    save(steps) {
      const stepIds = new Map(steps.map(({ id, stepId }) => [id, stepId]));
      const saved = store.plans.save(
        {
          key,
          title: clip(plan.title?.trim() || key, MAX_TITLE),
          description: `The plan in ${key}`,
          steps: steps.map((step) => ({
            ...{ stepId: step.stepId, title: step.title },
            stage: step.state === 'done' && deployed.has(step.stepId) ? 'deployed' : stageOf(step),
            description: texts.get(step.id),
            dependsOn: step.dependsOn.flatMap((id) => stepIds.get(id) ?? []),
          })),
        },
        AUTHOR,
      );
      const taskIds = new Map(saved.steps.map(({ stepId, id }) => [stepId ?? id, id]));
      return { taskId: saved.task.id, taskIds };
    },

    async tick(steps) {
      const now = read();
      if (now !== untouched) untouched = undefined;
      // An edit during the run may have given these ids to other tasks.
      const moved = untouched === undefined && (await tasksAfterEdit(tasks, now, unit));
      const marks = steps.flatMap((step) => {
        const id = moved ? moved.get(step.id)?.id : step.id;
        return id === undefined ? [] : [{ id, step }];
      });
      const open = ticks.flatMap((id) => {
        const task = moved ? moved.get(id) : undefined;
        return task && !task.done ? [{ id: task.id, was: id }] : [];
      });
      // `git stash`, or an editor's old copy, takes our latest ticks. That is nobody's wish to pay again.
      const areLost = open.length > 1 && open.at(-1)?.was === ticks.at(-1);
      await markPlanTasks(file, areLost ? [...open, ...marks] : marks, { unit, stateDir });
      if (!areLost) ticks = ticks.filter((id) => !open.some(({ was }) => was === id));
      ticks.push(...marks.map(({ step }) => step.id));
      if (untouched !== undefined) untouched = read();
      return marks.map(({ step }) => step);
    },

    async untick({ id }) {
      const task = (await tasksAfterEdit(tasks, read(), unit)).get(id);
      if (task?.done) await markPlanTasks(file, [{ id: task.id, done: false }], { unit, stateDir });
    },
  };
}

function withShortTitle(task: PlanTask): PlanTask {
  return { ...task, title: clip(task.title.trim() || task.id, MAX_TITLE) };
}

async function tasksAfterEdit(
  tasks: PlanTask[],
  text: string,
  unit: PlanUnit | undefined,
): Promise<Map<string, PlanTask>> {
  const edited = (await parsePlan(text, { unit })).tasks.map(withShortTitle);
  return new Map([...matchTasks(tasks, edited)].map(([before, after]) => [before.id, after]));
}
