import type { Plan, PlanUnit } from '../model.ts';
import { isField } from '../syntax/fields.ts';
import type { Outline } from '../syntax/outline.ts';
import { ancestors, flatten, type Part } from '../syntax/part.ts';
import { type Dialect, detectDialect } from './dialects.ts';
import { nameTasks } from './ids.ts';
import { nestByNumber, nestSectionsUnderIndex } from './regroup.ts';
import { setAside } from './set-aside.ts';

type Role = Plan['boxes'][number]['role'];

/** The tasks of an outline, before anything is known of their order. */
export interface Found {
  outline: Outline;
  dialect: Dialect;
  /** Each task's id, in the order of the file. */
  ids: Map<Part, string>;
  /** The role of every box, and of each heading that is a task. */
  roles: Map<Part, Role>;
  /** Why each skipped box is skipped. */
  reasons: Map<Part, string>;
}

/** Applies the dialect's rules to every box. */
export function findTasks(outline: Outline, unit: PlanUnit | undefined): Found {
  nestSectionsUnderIndex(outline);
  const { dialect, usesLabels } = detectDialect(outline);
  if (!usesLabels) for (const box of outline.boxes) dropLabel(box);
  if (dialect.unit === 'numbered') nestByNumber(outline);
  const found: Found = { outline, dialect, ids: new Map(), roles: new Map(), reasons: new Map() };
  const chosen = unit ?? dialect.unit;
  setAside(found);
  if (chosen === 'heading') chooseSections(found);
  else chooseBoxes(found, chosen);
  found.ids = nameTasks(outline.parts.filter((part) => found.roles.get(part) === 'task'));
  return found;
}

/** The parts that make up a task: all under it, but for other tasks and what is skipped. */
export function partsOfTask(task: Part, { roles }: Found): Part[] {
  return flatten(task, (part) => (roles.get(part) ?? 'step') !== 'step');
}

function dropLabel(box: Part): void {
  if (/^(?:\*\*|\[|T\d|task)/i.test(box.words) || !box.label) return;
  box.label = undefined;
  box.title = box.words;
}

function chooseBoxes({ outline, dialect, roles }: Found, unit: 'item' | 'leaf' | 'numbered'): void {
  const splits = (part: Part) =>
    unit !== 'item' && part.box && !roles.has(part) && (unit === 'leaf' || part.label);
  for (const box of outline.boxes) {
    if (roles.has(box)) continue;
    const above = ancestors(box).find((part) => part.box);
    const roleAbove = above && roles.get(above);
    if (roleAbove === 'step' || (roleAbove === 'task' && !splits(box))) roles.set(box, 'step');
    else if (!flatten(box).slice(1).some(splits)) roles.set(box, 'task');
    else
      roles.set(
        box,
        unit === 'numbered' && dialect.parentsWork && hasOwnWork(box) ? 'task' : 'parent',
      );
  }
}

/** Detail bullets are work. Citations such as `_Requirements: 1.2_` and fields are not. */
function hasOwnWork({ children }: Part): boolean {
  return children.some(
    ({ kind, box, words }) =>
      kind === 'item' && !box && !/^(?:_|\*\*[^*]+(?::\*\*|\*\*:))/.test(words) && !isField(words),
  );
}

function chooseSections({ outline, roles, reasons }: Found): void {
  const isTask = (part: Part) => part.kind === 'heading' && roles.get(part) === 'task';
  const labelled = outline.headings.filter((part) => part.label && part !== outline.title);
  const open = outline.boxes.filter((box) => !roles.has(box));
  for (const heading of labelled) roles.set(heading, 'task');
  if (labelled.length + open.length === 0) {
    const { children } = outline.title ?? outline.root;
    for (const part of children)
      if (part.kind === 'heading' && part.children[0]) roles.set(part, 'task');
  }
  for (const box of open) {
    const above = ancestors(box);
    const section = above.find((part) => part.kind === 'heading');
    if (labelled.length === 0 && section) roles.set(section, 'task');
    if (above.some(isTask)) roles.set(box, 'step');
    else {
      roles.set(box, 'skipped');
      reasons.set(box, 'outside the task sections');
    }
  }
  // `Task 1` over `Task 1.1` and `Task 1.2` only groups them, unless it has boxes of its own.
  for (const heading of labelled) {
    if (!heading.children.some(isTask)) continue;
    if (!flatten(heading, isTask).some((part) => part.box)) roles.set(heading, 'parent');
  }
}
