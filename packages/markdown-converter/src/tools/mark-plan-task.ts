import { resolvePath } from '@tasklane/base';
import { defineTool } from '@tasklane/mcp-kit';
import * as z from 'zod';
import { markPlanTasks } from '../mark.ts';
import { type PlanFolders, readingInput } from './inputs.ts';

/** Ticks or unticks one task. */
export const markPlanTask = defineTool({
  name: 'mark_plan_task',
  description:
    "Tick a plan's task, with its steps and any finished parent. Changes only the marks.",
  effect: 'write',
  input: {
    markdownPath: z.string().min(1),
    id: z.string().min(1).describe('From convert_task_markdown'),
    done: z.boolean().optional().describe('false unticks'),
    unit: readingInput.unit.describe('As when converting'),
  },
  async run({ markdownPath, id, done, unit }, { project, stateDir }: PlanFolders) {
    const path = resolvePath(markdownPath, project.dir);
    const { tasks, changedLines } = await markPlanTasks(path, [{ id, done }], { unit, stateDir });
    return { status: 'success', ...tasks[0], changedLines };
  },
});
