import { LIMITS, overLimit } from '../problems.ts';
import { isField } from './fields.ts';
import { lineOf, type Part } from './part.ts';

/** Makes a tree of the parts: sections nest by level, and everything in them by indent. */
export function nest(root: Part, parts: Part[]): void {
  const sections: Part[] = [];
  let items: Part[] = [];
  for (const [index, part] of parts.entries()) {
    const { kind, indent, level } = part.block;
    if (kind === 'heading') {
      items = [];
      while ((sections.at(-1)?.block.level ?? 0) >= level) sections.pop();
    }
    const keep = items[0]?.box && trailsBox(part, parts[index + 1]) ? 1 : 0;
    // One stray space does not make a child.
    const least = kind === 'item' ? 2 : 1;
    while (items.length > keep && indent < (items.at(-1)?.block.indent ?? 0) + least) items.pop();
    part.parent = items.at(-1) ?? sections.at(-1) ?? root;
    const before = part.parent.children.at(-1);
    if (kind === 'item') part.leadIn = before?.kind === 'text' ? before : before?.leadIn;
    part.parent.children.push(part);
    if (kind === 'heading') sections.push(part);
    if (kind === 'item' && items.push(part) > LIMITS.nesting) {
      throw overLimit('nesting', `levels of nested lists at line ${lineOf(part)}`);
    }
  }
}

/** Code, its lead-in and `Check:` lines belong to the box above, even when they are not indented. */
function trailsBox(part: Part, next: Part | undefined): boolean {
  if (part.kind === 'code' || part.kind === 'comment') return true;
  if (part.box || part.kind === 'heading') return false;
  if (isField(part.words)) return true;
  return part.kind === 'text' && next?.kind === 'code' && !/^\**checkpoint/i.test(part.words);
}
