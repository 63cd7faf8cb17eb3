import type { Outline } from '../syntax/outline.ts';
import { ancestors, type Part } from '../syntax/part.ts';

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

function dropMovedParts({ root, headings }: Outline): void {
  for (const section of [root, ...headings]) {
    section.children = section.children.filter(({ parent }) => parent === section);
  }
}
