import type { PlanDialect, PlanUnit } from '../model.ts';
import { isSpecKitId } from '../syntax/label.ts';
import type { Outline } from '../syntax/outline.ts';
import { ancestors, flatten, type Part } from '../syntax/part.ts';
import { captioned, HEADINGS, named } from './headings.ts';

/** What a family of plans means by its boxes. */
export interface Dialect {
  name: PlanDialect;
  matches(file: Evidence): boolean;
  /** `numbered` is the innermost box with a label. */
  unit: PlanUnit | 'numbered';
  /** Sections whose boxes are shared context, besides success criteria. */
  context?: RegExp;
  /** Sections whose boxes are not to be done now. */
  skipped?: RegExp;
  /** A box with a label is a task under any heading. */
  trustsLabels?: boolean;
  /** Sections that are kept out of prompts. */
  unsaid?: RegExp;
  /** Outside the phases, a list without labels holds no tasks. */
  needsLabels?: boolean;
  /** A parent with detail bullets is a task too, and goes before its children. */
  parentsWork?: boolean;
  /** A stated dependency is added to the order of the file, where others replace it. */
  addsDependencies?: boolean;
}

/** What detection looks at. */
interface Evidence extends Outline {
  /** Whether a heading matches. */
  has(heading: RegExp): boolean;
  /** Whether a line outside code matches. */
  says(words: RegExp): boolean;
  /** Whether at least half of the top-level boxes have a label and pass the test. */
  mostly(test: (box: Part) => boolean): boolean;
  hasTaskSections: boolean;
}

const isNumber = ({ words }: Part) => /^\**\d/.test(words);
const isClassic = (file: Evidence) =>
  file.has(HEADINGS.objective) && file.has(HEADINGS.requirements);

const CHECKLIST: Dialect = {
  name: 'checklist',
  matches: () => true,
  unit: 'item',
  skipped: HEADINGS.later,
};

/** The first that matches wins. */
const DIALECTS: Dialect[] = [
  {
    name: 'spec-kit',
    matches: (file) => file.mostly(({ label }) => isSpecKitId(label)),
    unit: 'item',
    unsaid: HEADINGS.specKitAdvice,
    trustsLabels: true,
    needsLabels: true,
  },
  {
    name: 'spec-kit',
    matches: (file) =>
      file.hasTaskSections && file.headings.some(({ label }) => /^T\d{3}/i.test(label ?? '')),
    unit: 'heading',
    unsaid: HEADINGS.specKitAdvice,
  },
  {
    name: 'classic-list',
    // Sections with numbers, and no boxes, are read as sections.
    matches: (file) => file.has(HEADINGS.parentTask) && file.boxes.length > 0,
    unit: 'leaf',
    skipped: HEADINGS.later,
    context: HEADINGS.listContext,
  },
  {
    name: 'superpowers',
    matches: (file) => file.hasTaskSections && file.says(/^\*\*Step \d|superpowers:/i),
    unit: 'heading',
    context: HEADINGS.requirements,
    unsaid: HEADINGS.runningAdvice,
  },
  {
    name: 'ralphex',
    matches: (file) => file.hasTaskSections,
    unit: 'heading',
    context: HEADINGS.requirements,
    unsaid: HEADINGS.runningAdvice,
  },
  {
    name: 'classic',
    matches: (file) =>
      file.title?.label
        ? file.has(HEADINGS.objective) ||
          file.has(HEADINGS.requirements) ||
          file.boxes.some(({ leadIn }) => captioned(leadIn, HEADINGS.requirements))
        : isClassic(file) && !file.mostly(isNumber),
    unit: 'item',
    context: HEADINGS.requirements,
  },
  {
    name: 'ai-dev-tasks',
    matches: (file) => file.mostly(isNumber) && file.boxes.some(isFirstOfTens),
    unit: 'numbered',
    unsaid: HEADINGS.runningAdvice,
    trustsLabels: true,
  },
  {
    name: 'kiro',
    matches: (file) =>
      file.mostly(isNumber) &&
      (file.says(/^_(?:Requirements|Depends|要件|需求|요구사항|Требования)/i) ||
        file.boxes.some(({ label, parallel }) => label && (parallel || !label.includes('.')))),
    unit: 'numbered',
    trustsLabels: true,
    unsaid: HEADINGS.kiroAdvice,
    parentsWork: true,
    addsDependencies: true,
  },
  { name: 'openspec', matches: (file) => file.mostly(isNumber), unit: 'item', trustsLabels: true },
];

/** Picks the dialect, and says whether the boxes have labels or merely start like `UTF-8 names`. */
export function detectDialect(outline: Outline): { dialect: Dialect; usesLabels: boolean } {
  const { headings, parts, title } = outline;
  const isAside = (above: Part) =>
    named(above, HEADINGS.criteria) || (above !== title && named(above, HEADINGS.notWork));
  const top = outline.boxes.filter((box) =>
    ancestors(box).every((above) => !above.box && !isAside(above)),
  );
  const mostly: Evidence['mostly'] = (test) => {
    const count = top.filter((box) => box.label && test(box)).length;
    return count > 0 && (count * 2 >= top.length || count >= 10);
  };
  const sections = headings.filter((heading) => heading !== title && heading.label);
  const evidence: Evidence = {
    ...outline,
    has: (pattern) => headings.some((heading) => named(heading, pattern)),
    says: (pattern) => parts.some(({ words }) => pattern.test(words)),
    mostly,
    // One such heading in the notes under a checklist does not make a plan of sections.
    hasTaskSections:
      sections.length > 1 ||
      sections.some((only) => top.length === 0 || flatten(only).some(({ box }) => box)),
  };
  const dialect = DIALECTS.find(({ matches }) => matches(evidence)) ?? CHECKLIST;
  return { dialect, usesLabels: mostly(() => true) };
}

function isFirstOfTens({ label, parent }: Part): boolean {
  return /^\d+\.0$/.test(label ?? '') && !/^\d+\.\s/.test(parent?.words ?? '');
}
