import type { Outline } from '../syntax/outline.ts';
import { ancestors, flatten, type Part } from '../syntax/part.ts';
import type { Found } from './find-tasks.ts';
import { HEADINGS, nameAbove } from './headings.ts';

const NUMBERED = String.raw`(\d{1,3}(?:\.\d{1,3})?[a-z]?))(?:[.:：)]|\s|$)[\s:–—-]*`;

const STEP = new RegExp(`^(?:(?:step|步骤|ステップ|шаг) ?${NUMBERED}`, 'i');

/** Series of headings that are tasks where no box is one. The first that a plan has wins. */
const SERIES: { pattern: RegExp; under?: RegExp }[] = [
  { pattern: STEP },
  { pattern: /^(US-\d{1,6})[\s:–—-]+/i },
  { pattern: new RegExp(`^(?:(?:phase|stage|milestone) ${NUMBERED}`, 'i') },
  { pattern: new RegExp(`^(?:${NUMBERED}`), under: HEADINGS.work },
];

/** Under a log or a review, `### Task 1: …` without boxes tells of a task, and is not one. */
export function unlabelRecords({ headings, title }: Outline): void {
  for (const heading of headings) {
    if (!heading.label || !nameAbove(heading, HEADINGS.records, title)) continue;
    if (!flatten(heading).some(({ box }) => box)) heading.label = undefined;
  }
}

/** Where the boxes do not spell out the work, `### Step 1: …` and its like name the tasks. */
export function labelNumberedSections({ headings, boxes, title }: Outline): void {
  const candidates = headings.filter((heading) => heading !== title);
  if (candidates.some(({ label }) => label)) return;
  const isUnder = (box: Part, pattern: RegExp) => nameAbove(box, pattern, title) !== undefined;
  const open = boxes.filter(
    (box) =>
      ![HEADINGS.criteria, HEADINGS.later, HEADINGS.notWork].some((name) => isUnder(box, name)),
  );
  if (open.some(({ label }) => label)) return;
  const work = open.filter((box) => !isUnder(box, HEADINGS.testing));
  for (const { pattern, under } of SERIES) {
    const series = candidates.filter(
      (part) => pattern.test(part.words) && (!under || nameAbove(part, under, undefined)),
    );
    if (series.length < 2) continue;
    const inside = new Set(series.flatMap((heading) => flatten(heading)));
    if (work.some((box) => !inside.has(box))) continue;
    // Phases of boxes are groups. Steps are tasks, once reading the boxes alone would lose one.
    const hasBareStep =
      pattern === STEP && series.some((step) => !flatten(step).some(({ box }) => box));
    if (!hasBareStep && work.length > 0) continue;
    for (const heading of series) {
      heading.label = pattern.exec(heading.words)?.[1];
      heading.title = heading.words.replace(pattern, '') || heading.words;
    }
    return;
  }
}

/** Makes tasks of sections, and steps of the boxes in them. */
export function chooseSections({ outline, roles, reasons }: Found): void {
  const isTask = (part: Part) => part.kind === 'heading' && roles.get(part) === 'task';
  const labelled = outline.headings.filter((part) => part.label && part !== outline.title);
  const open = outline.boxes.filter((box) => !roles.has(box));
  for (const heading of [...labelled, ...oddTasksAmong(labelled)]) roles.set(heading, 'task');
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

/** Sections beside the numbered ones that are tasks in all but their number: `### Final Task: …`. */
function oddTasksAmong(labelled: Part[]): Part[] {
  const siblings = [...new Set(labelled.map(({ parent }) => parent))].flatMap(
    (parent) => parent?.children ?? [],
  );
  return siblings.filter(
    ({ kind, label, words, children }) =>
      kind === 'heading' &&
      !label &&
      !children.some((child) => child.kind === 'heading' && child.label) &&
      (/^(?:\S+ )?task(?: \S{1,8})?[:：]|^tasks \d/i.test(words) ||
        children.some((child) => child.box && /^\**step \d/i.test(child.words))),
  );
}
