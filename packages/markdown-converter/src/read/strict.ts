import type { PlanProblem } from '../model.ts';
import { flatten, lineOf } from '../syntax/part.ts';
import { type Found, partsOfTask } from './find-tasks.ts';
import { HEADINGS, named } from './headings.ts';

/** What a plan lacks of the classic form. */
export function strictProblems(found: Found): PlanProblem[] {
  const { title, headings } = found.outline;
  const section = (name: RegExp) => headings.find((heading) => named(heading, name));
  const objective = section(HEADINGS.objective);
  const requirements = section(HEADINGS.requirements);
  const demands = [
    { at: title, met: title?.label, message: 'The title must read "# Task 001: Title".' },
    {
      at: objective,
      met: objective?.children.length,
      message: 'The plan needs an "## Objective" section with text in it.',
    },
    {
      at: requirements,
      met: requirements && flatten(requirements).some(({ box }) => box),
      message: 'The plan needs a "## Requirements" section with at least one box.',
    },
    ...[...found.ids.keys()].map((task) => ({
      at: task,
      // The classic form asks for steps under each `Validate` box; other boxes may stand alone.
      met:
        !/^validate\s+`/i.test(task.title) ||
        partsOfTask(task, found).some((p) => p !== task && p.box),
      message: 'This task needs steps: indented boxes under it.',
    })),
    {
      at: [...found.ids.keys()][0],
      met: [...found.roles.values()].includes('step'),
      message: 'The plan needs at least one task with steps: indented boxes under it.',
    },
  ];
  return demands
    .filter(({ met }) => !met)
    .map(({ at, message }) => ({ line: at ? lineOf(at) : 1, message }));
}
