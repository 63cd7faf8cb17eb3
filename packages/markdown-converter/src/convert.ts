import { dirname, resolve } from 'node:path';
import { existingFolder, findRepository } from '@tasklane/base';
import { openPlanTasks } from './graph/open-tasks.ts';
import type { Plan, PlanOptions, PlanTask } from './model.ts';
import { LIMITS, overLimit } from './problems.ts';
import { createPromptRenderer } from './prompt/render.ts';
import { readPlan } from './read/parse-plan.ts';

/** An open task as a call of `claude_code`. */
export interface PlanCall extends Pick<PlanTask, 'id' | 'title' | 'line' | 'dependsOn'> {
  tool: 'claude_code';
  arguments: { prompt: string; workFolder: string; taskDescription: string; mode?: string };
}

/** How to convert a plan file. */
export interface ConvertPlanOptions extends PlanOptions {
  /** Where the agents work. The default is the plan's repository. */
  workFolder?: string | undefined;
  /** Gives the folder for a plan that is in no repository. The default is the working directory. */
  project?: (() => string) | undefined;
  /** Hears of each task as it is converted. */
  onTask?: ((task: PlanTask, index: number, total: number) => void) | undefined;
}

/** Reads a plan file, and makes a ready call for each open task, in a valid order. */
export async function convertPlan(
  path: string,
  options: ConvertPlanOptions = {},
): Promise<{ plan: Plan; calls: PlanCall[] }> {
  const planPath = resolve(path);
  const plan = await readPlan(planPath, options);
  const repository = findRepository(dirname(planPath));
  const workFolder = options.workFolder
    ? existingFolder(options.workFolder, process.cwd(), 'workFolder')
    : (repository ?? options.project?.() ?? process.cwd());
  // A work folder in another checkout must not be sent back to this one.
  const checkout =
    repository && findRepository(workFolder) !== repository ? repository : workFolder;
  const render = createPromptRenderer(plan, {
    root: workFolder,
    checkout,
    planPath: checkout === workFolder ? planPath : undefined,
  });
  let size = 0;
  const calls = openPlanTasks(plan).map((task, index, all): PlanCall => {
    options.onTask?.(task, index, all.length);
    const { id, title, line, dependsOn, mode } = task;
    const prompt = render(task);
    size += prompt.length;
    if (size > LIMITS.promptCharacters)
      throw overLimit('promptCharacters', 'characters in all of its prompts');
    const args = { prompt, workFolder, taskDescription: title, ...(mode && { mode }) };
    return { tool: 'claude_code', arguments: args, id, title, line, dependsOn };
  });
  return { plan, calls };
}
