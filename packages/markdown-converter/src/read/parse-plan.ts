import { readText } from '@tasklane/base';
import { buildGraph } from '../graph/build-graph.ts';
import type { Plan, PlanOptions, PlanProblem } from '../model.ts';
import { byLine, invalidPlan, LIMITS } from '../problems.ts';
import { readOutline } from '../syntax/outline.ts';
import { accountForBoxes } from './account.ts';
import { draftTasks } from './draft.ts';
import { findTasks } from './find-tasks.ts';
import { gatherNotes } from './notes.ts';
import { strictProblems } from './strict.ts';

const NO_TASKS =
  'There are no tasks. Write each as a box, "- [ ] Do this", or as a "### Task 1: Do this" section. To run other sections as tasks, set unit to heading.';

/** Reads a plan file. Throws `invalid_plan`, with every problem, if it can't be used. */
export async function readPlan(path: string, options: PlanOptions = {}): Promise<Plan> {
  return parsePlan(readText(path, LIMITS.bytes), options);
}

/** Parses a plan's text. Throws `invalid_plan`, with every problem, if it can't be used. */
export async function parsePlan(text: string, options: PlanOptions = {}): Promise<Plan> {
  const found = findTasks(await readOutline(text), options.unit);
  const { boxes, warnings } = accountForBoxes(found);
  const errors: PlanProblem[] = options.strict ? strictProblems(found) : [];
  if (found.ids.size === 0) {
    const context = boxes.find(({ role }) => role === 'context');
    const message = 'The boxes of this section are requirements or criteria, and not tasks.';
    const causes = context ? [{ line: context.line, message }] : [];
    throw invalidPlan([{ line: 1, message: NO_TASKS }, ...errors, ...causes, ...warnings]);
  }
  const notes = gatherNotes(found);
  const tasks = buildGraph(draftTasks(found, notes, warnings), found, { errors, warnings });
  if (errors.length > 0) throw invalidPlan(errors);
  const title = found.outline.title?.words;
  return {
    ...(title && { title }),
    dialect: found.dialect.name,
    hasPhases: tasks.some(({ phase }) => phase !== undefined),
    context: notes.context,
    tasks,
    boxes,
    warnings: byLine(warnings),
  };
}
