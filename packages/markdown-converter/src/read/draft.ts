import { clip } from '@tasklane/base';
import { INLINE_CLAUSE, inlineClauses } from '../graph/references.ts';
import type { PlanProblem, PlanTask } from '../model.ts';
import { type Field, readField, startsLikeCheck } from '../syntax/fields.ts';
import { indentOf } from '../syntax/line.ts';
import {
  ancestors,
  flatten,
  HEADING_MARK,
  isTickedHeading,
  lineOf,
  type Part,
} from '../syntax/part.ts';
import { type Found, partsOfTask } from './find-tasks.ts';
import { HEADINGS, named } from './headings.ts';
import { linesOf, toMarkdown } from './markdown.ts';
import type { Notes } from './notes.ts';

const DONE_STATUS = /^\**status\**:[^\p{L}]{0,12}(?:done|completed?)[*\]]{0,2} ?(?:$|[(✅.|–—-])/iu;

/** What a plan says about a task's prerequisites. */
export interface Clause {
  text: string;
  line: number;
  /** Said of a whole group of tasks, so that it leaves their order as it is. */
  inherited?: boolean;
}

/** A task that has no place in the graph yet. */
export interface Draft {
  task: PlanTask;
  part: Part;
  phase: Part | undefined;
  clauses: Clause[];
}

/** Whether a task is done: by its box, or for a section by all of its boxes. */
export function isDone(part: Part, found: Found): boolean {
  if (part.box) return part.box.done;
  const steps = partsOfTask(part, found).filter(({ box }) => box);
  if (steps.length > 0) return steps.every(({ box }) => box?.done);
  const { lines } = found.outline;
  const heading = lines[part.block.start] ?? '';
  return HEADING_MARK.test(heading) ? isTickedHeading(heading) : hasDoneStatus(part, lines);
}

/** Whether a section has a line such as `**Status**: Complete`. A mark on its heading overrules it. */
export function hasDoneStatus({ children }: Part, lines: string[]): boolean {
  return children.some(
    (part) =>
      (part.kind === 'text' || part.kind === 'item') &&
      linesOf(part, lines).some((line) => DONE_STATUS.test(line)),
  );
}

/** Reads each task's text and fields. */
export function draftTasks(found: Found, notes: Notes, warnings: PlanProblem[]): Draft[] {
  const { outline, roles, ids } = found;
  const read = (part: Part) => fieldsOf(part, found, warnings);
  const parents = new Map(
    [...roles].flatMap(([part, role]) => (role === 'parent' ? [[part, read(part)]] : [])),
  );
  const phases = new Set(
    outline.headings.filter((h) => h !== outline.title && named(h, HEADINGS.phase)),
  );
  const lastTasks = new Map(
    [...parents.keys()].map((p) => [p, flatten(p).findLast((t) => ids.has(t))]),
  );
  return [...ids].map(([part, id]) => {
    const parts = partsOfTask(part, found);
    const above = ancestors(part);
    const fields = read(part);
    for (const parent of above) {
      for (const field of parents.get(parent) ?? []) {
        // A parent's check can only pass once all of its tasks are done.
        if (field.name === 'check' && lastTasks.get(parent) !== part) continue;
        fields.push({ ...field, inherited: true });
      }
    }
    const phase = above.findLast((heading) => phases.has(heading));
    const mode = fields.find(({ name }) => name === 'mode')?.value;
    const task: PlanTask = {
      id,
      title: titleOf(part, outline.lines) || id,
      text: toMarkdown(parts, outline.lines, part),
      line: lineOf(part),
      done: isDone(part, found),
      doneSteps: parts.filter((step) => step !== part && step.box?.done).map(({ words }) => words),
      ...(phase && { phase: phase.words }),
      checks: fields.filter(({ name }) => name === 'check').map(({ value }) => value),
      ...(mode && { mode }),
      dependsOn: [],
      statedDependsOn: [],
      notes: notes.above(part),
    };
    const clauses = fields
      .filter(({ name }) => name === 'depends')
      .map(({ value, line, inherited }) => ({ text: value, line, inherited }));
    return { task, part, phase, clauses };
  });
}

function titleOf(part: Part, lines: string[]): string {
  const rest = linesOf(part, lines).slice(1);
  const end = rest.findIndex((line) => /^[*_]|^\w+( on)?:/.test(line));
  const words = [part.title, ...(end < 0 ? rest : rest.slice(0, end))].join(' ').slice(0, 2000);
  const plain = words.replace(INLINE_CLAUSE, '').replace(/(`[^`]*`)|\*\*/g, '$1');
  return clip(plain.replace(/[\s\p{Cc}]+/gu, ' ').trim(), 200);
}

type Said = Field & { line: number; inherited?: boolean };

/** An unindented line after the last of several boxes speaks for them all. */
function closesList(task: Part, line = ''): boolean {
  if (!task.box || indentOf(line) > task.block.indent) return false;
  // The section that an index box stands for is the task's own.
  if (task.children.some(({ kind }) => kind === 'heading')) return false;
  const siblings = task.parent?.children ?? [];
  const last = siblings.findLastIndex(({ box }) => box);
  return siblings[last] === task && siblings[last - 1]?.box !== undefined;
}

function fieldsOf(task: Part, found: Found, warnings: PlanProblem[]): Said[] {
  const { lines } = found.outline;
  const fields: Said[] = [];
  for (const part of partsOfTask(task, found)) {
    if (part.kind !== 'item' && part.kind !== 'text') continue;
    for (const [index, text] of linesOf(part, lines).entries()) {
      // `- [ ] Check: …` is something to do, and no statement about the task.
      if (part.box && index === 0) continue;
      const line = lineOf(part) + index;
      const field = readField(text);
      if (field) fields.push({ ...field, line, inherited: closesList(task, lines[line - 1]) });
      else if (startsLikeCheck(text)) {
        const message =
          'This check will not be run. Write it as Check: `command`, alone on its line.';
        warnings.push({ line, message });
      }
    }
  }
  if (fields.some(({ name }) => name === 'depends')) return fields;
  const clauses = inlineClauses(linesOf(task, lines).join(' '));
  return [
    ...fields,
    ...clauses.map((value): Said => ({ name: 'depends', value, line: lineOf(task) })),
  ];
}
