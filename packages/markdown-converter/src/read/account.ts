import type { Plan, PlanProblem } from '../model.ts';
import { readFence } from '../syntax/fences.ts';
import { readHeadingLabel } from '../syntax/label.ts';
import { showsBox } from '../syntax/line.ts';
import { ancestors, flatten, lineOf, type Part } from '../syntax/part.ts';
import { isDone } from './draft.ts';
import { type Found, partsOfTask } from './find-tasks.ts';
import { HEADINGS, named } from './headings.ts';

const PLACES: Partial<Record<Part['kind'], string>> = {
  code: 'in a code block',
  comment: 'in a comment',
  quote: 'in a quotation',
  heading: 'in a heading',
};

/** Says what became of every box, with a warning for each group that is left out. */
export function accountForBoxes(found: Found): Pick<Plan, 'boxes' | 'warnings'> {
  const { outline, roles, reasons, ids } = found;
  const boxes: Plan['boxes'] = [];
  const warnings: PlanProblem[] = [];
  const skipped = new Map<string, number[]>();
  const skip = (line: number, reason: string) => {
    boxes.push({ line, role: 'skipped' });
    const lines = skipped.get(reason) ?? [];
    skipped.set(reason, lines);
    lines.push(line);
  };
  for (const part of outline.parts) {
    const role = part.box && roles.get(part);
    if (role === 'skipped') skip(lineOf(part), reasons.get(part) ?? 'not a task');
    else if (role) boxes.push({ line: lineOf(part), role });

    const own = outline.lines.slice(part.block.start, part.block.end);
    const isBroken = part.kind === 'code' && (!isClosedWell(own) || own.some(isTaskHeading));
    if (isBroken) {
      const message =
        'This code block may hide tasks. Check that its closing fence is where you meant it.';
      warnings.push({ line: lineOf(part), message });
    }
    for (const [index, text] of own.entries()) {
      if ((part.box && index === 0) || !showsBox(text)) continue;
      const line = lineOf(part) + index;
      const isExample =
        part.kind !== 'comment' && !isBroken && ancestors(part).some((p) => ids.has(p));
      if (index === 0 && ids.has(part)) boxes.push({ line, role: 'task' });
      else if (isExample) boxes.push({ line, role: 'context' });
      else skip(line, PLACES[part.kind] ?? 'not in a list');
    }

    const id = ids.get(part);
    if (id && part.label && id !== part.label) {
      const message = `The id ${part.label} is used more than once, so this task is ${id}.`;
      warnings.push({ line: lineOf(part), message });
    }
  }
  const unfinished = [...ids.keys()].filter(
    (task) => task.box?.done && partsOfTask(task, found).some(({ box }) => box && !box.done),
  );
  for (const task of unfinished) {
    const message =
      'This task is ticked, so its open steps will not be run. Untick it to run them.';
    warnings.push({ line: lineOf(task), message });
  }
  for (const phase of barePhases(found)) {
    const message = 'This phase has no task, so it will not be run. Give it a box to run it.';
    warnings.push({ line: lineOf(phase), message });
  }
  for (const [reason, [line = 1, ...more]] of skipped) {
    const others =
      more.length > 0
        ? ` So ${more.length > 1 ? 'are the boxes on lines' : 'is the box on line'} ${more.join(', ')}.`
        : '';
    warnings.push({ line, message: `This box is left out: it is ${reason}.${others}` });
  }
  return { boxes, warnings };
}

/** Phases that are only prose, beside others that hold tasks. */
function barePhases(found: Found): Part[] {
  const { outline, ids } = found;
  const phases = outline.headings.filter((heading) => named(heading, HEADINGS.phase));
  const holdsWork = (phase: Part) => flatten(phase).some((part) => part.box || ids.has(part));
  const parents = new Set(phases.filter(holdsWork).map(({ parent }) => parent));
  return phases.filter(
    (phase) => parents.has(phase.parent) && !holdsWork(phase) && !isDone(phase, found),
  );
}

function isTaskHeading(line: string): boolean {
  return /^#{2,6} /.test(line) && /\d/.test(readHeadingLabel(line).label ?? '');
}

/** A block that runs to the end of the file, or over the start of another, lacks its last fence. */
function isClosedWell(lines: string[]): boolean {
  const run = /`{3,}|~{3,}/.exec(lines[0] ?? '')?.[0] ?? '';
  const fences = lines.slice(1).filter((line) => readFence(line)?.run.startsWith(run));
  return fences.length % 2 === 1;
}
