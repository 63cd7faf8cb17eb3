import { LIMITS, overLimit } from '../problems.ts';
import { type Block, readBlocks } from './blocks.ts';
import { isField } from './fields.ts';
import { type Labelled, readBoxLabel, readHeadingLabel } from './label.ts';
import { type Box, readItemLine, withoutComments } from './line.ts';

/** A heading's own box, or the tick that ends it. */
export const HEADING_MARK = /(?<=^|#\s)\[[ xX]\] | ?(?:\[[ xX]\]|✅)(?=\s*$)|(?<=^|#\s)✅ ?/;

/** A part of the file, with everything under it. */
export interface Part extends Labelled {
  kind: Block['kind'] | 'file';
  block: Block;
  /** The first line without its marker, box or `#`. */
  words: string;
  marker: string;
  box: Box | undefined;
  parent: Part | undefined;
  children: Part[];
}

/** A file as a tree: sections nest by level, and everything in them by indent. */
export interface Outline {
  lines: string[];
  root: Part;
  /** Every part, in the order of the file. */
  parts: Part[];
  headings: Part[];
  boxes: Part[];
  /** The first heading, if it stands above all others. */
  title: Part | undefined;
}

/** Reads a plan's text into its outline. */
export async function readOutline(text: string): Promise<Outline> {
  if (text.length > LIMITS.bytes) throw overLimit('bytes', 'characters');
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/, LIMITS.lines + 1);
  if (lines.length > LIMITS.lines) throw overLimit('lines', 'lines');
  if (lines.length > LIMITS.boxes && countBoxes(lines) > LIMITS.boxes) {
    throw overLimit('boxes', 'boxes');
  }
  const parts = (await readBlocks(lines)).map((block) => partOf(block, lines));
  const root = partOf({ kind: 'text', start: 0, end: 0, indent: 0, level: 0 }, []);
  root.kind = 'file';
  nest(root, parts);
  const headings = parts.filter((part) => part.kind === 'heading');
  const [first, ...others] = headings;
  const level = first?.block.level ?? 0;
  const isTitle =
    level === 1 && !(first?.label && others.some((h) => h.block.level === 1 && h.label));
  const boxes = parts.filter((part) => part.box);
  return { lines, root, parts, headings, boxes, title: isTitle ? first : undefined };
}

/** The parts above one, nearest first. */
export function ancestors(part: Part): Part[] {
  const found: Part[] = [];
  for (let above = part.parent; above; above = above.parent) found.push(above);
  return found;
}

/** A part and everything under it, in the order of the file, without the parts that `skip` names. */
export function flatten(part: Part, skip?: (part: Part) => boolean, found: Part[] = []): Part[] {
  found.push(part);
  for (const child of part.children) if (!skip?.(child)) flatten(child, skip, found);
  return found;
}

/** A part's first line, counted from 1. */
export function lineOf(part: Part): number {
  return part.block.start + 1;
}

function countBoxes(lines: string[]): number {
  return lines.reduce((count, line) => count + (readItemLine(line)?.box ? 1 : 0), 0);
}

function partOf(block: Block, lines: string[]): Part {
  const { kind } = block;
  const line = lines[block.start] ?? '';
  const item = kind === 'item' ? readItemLine(line) : undefined;
  const words = withoutComments(
    kind === 'heading' ? headingWords(line) : (item?.words ?? line),
  ).trim();
  const { label, title, parallel } = item?.box
    ? readBoxLabel(words)
    : kind === 'heading'
      ? readHeadingLabel(words)
      : { label: undefined, title: words, parallel: false };
  const [marker, box] = [item?.marker ?? '', item?.box];
  return {
    kind,
    block,
    words,
    marker,
    box,
    label,
    title,
    parallel,
    parent: undefined,
    children: [],
  };
}

function headingWords(line: string): string {
  return line
    .trim()
    .replace(HEADING_MARK, '')
    .replace(/^#+\s*|\s#+$/g, '');
}

function nest(root: Part, parts: Part[]): void {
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
