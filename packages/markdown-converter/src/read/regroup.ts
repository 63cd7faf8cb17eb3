import type { Outline } from '../syntax/outline.ts';
import { ancestors, type Part } from '../syntax/part.ts';

const DETAIL = /^\*\*([^*:]{1,40})(?::\*\*|\*\*:)/;
const GROUP_NOTE = /^\W*(?:checkpoint|note|goal|purpose|important|critical)\b/i;

/** Moves `1.1` under `1.` when it stands at its parent's indent. */
export function nestByNumber(outline: Outline): void {
  const latest = new Map<string, Part>();
  for (const box of outline.boxes) {
    if (!box.label) continue;
    const parent = latest.get(box.label.replace(/\.[^.]+$|^[^.]+$/, ''));
    latest.set(box.label.replace(/\.0$/, ''), box);
    if (!parent || box.label.endsWith('.0') || box.parent?.kind === 'item') continue;
    if (!ancestors(parent).some((above) => above === box.parent)) continue;
    box.parent = parent;
    parent.children.push(box);
  }
  dropMovedParts(outline);
}

/** Moves the section `### T003` under the box `T003` of an index above it: they are one task. */
export function nestSectionsUnderIndex(outline: Outline): void {
  const index = new Map<string, Part>();
  for (const part of outline.parts) {
    if (!part.label || part === outline.title) continue;
    if (ancestors(part).some((above) => above !== outline.title && (above.box || above.label)))
      continue;
    const box = index.get(part.label);
    if (part.box && /^\**t/i.test(part.words)) index.set(part.label, part);
    if (part.kind !== 'heading' || !box) continue;
    part.label = undefined;
    part.parent = box;
    box.children.push(part);
  }
  dropMovedParts(outline);
}

/**
 * Moves unindented details, such as `**File**: …` or `**Acceptance**:` and its list, under the
 * numbered box above them. After a section's last box they may speak for the whole section, so
 * there they move only if the plan also has them between two tasks.
 */
export function nestDetails(outline: Outline): void {
  const runs = [outline.root, ...outline.headings].flatMap(({ children }) =>
    children.flatMap((box, index) => (isNumbered(box) ? detailsAfter(box, children, index) : [])),
  );
  const usual = new Set(runs.filter(({ isLast }) => !isLast).map(({ key }) => key));
  for (const { box, key, details } of runs) {
    for (const part of usual.has(key) ? details : []) {
      part.parent = box;
      box.children.push(part);
    }
  }
  dropMovedParts(outline);
}

function isNumbered(part: Part | undefined): boolean {
  return part?.box !== undefined && /^(?:T-?)?\d/.test(part.label ?? '');
}

function detailsAfter(box: Part, siblings: Part[], index: number) {
  const first = siblings[index + 1];
  const key = first?.kind === 'text' && DETAIL.exec(first.words)?.[1]?.toLowerCase();
  if (!key) return [];
  const details: Part[] = [];
  let next = index + 1;
  for (let part = siblings[next]; part && !isNumbered(part); part = siblings[++next]) {
    if (part.kind === 'heading' || part.kind === 'rule' || GROUP_NOTE.test(part.words)) break;
    if (part.caption && isNumbered(siblings[next + 1])) break;
    details.push(part);
  }
  const isLast = !siblings.slice(next, next + 3).some(isNumbered);
  return details.length > 0 ? [{ box, key, details, isLast }] : [];
}

function dropMovedParts({ root, headings }: Outline): void {
  for (const section of [root, ...headings]) {
    section.children = section.children.filter(({ parent }) => parent === section);
  }
}
