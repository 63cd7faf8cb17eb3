import type { Plan, PlanUnit } from '../model.ts';
import { isField } from '../syntax/fields.ts';
import type { Outline } from '../syntax/outline.ts';
import { ancestors, flatten, type Part } from '../syntax/part.ts';
import { type Dialect, detectDialect } from './dialects.ts';
import { nameTasks } from './ids.ts';
import { nestByNumber, nestDetails, nestSectionsUnderIndex } from './regroup.ts';
import { chooseSections, labelNumberedSections, unlabelRecords } from './sections.ts';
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
  unlabelRecords(outline);
  labelNumberedSections(outline);
  nestSectionsUnderIndex(outline);
  nestDetails(outline);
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
  if (/^(?:\*\*|\[|#|T\d|task)/i.test(box.words) || !box.label) return;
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
