import type { Block } from './blocks.ts';
import { type Labelled, readBoxLabel, readHeadingLabel } from './label.ts';
import { type Box, readItemLine, withoutComments } from './line.ts';

/** A heading's own box, or the tick that ends it. */
export const HEADING_MARK =
  /(?<=^|#\s)\[[ x]\] | ?(?:\[[ x]\]|✅(?: ?(?:done|completed?|完了|完成))?)(?=\s*$)|(?<=^|#\s)✅ ?/i;

/** A part of the file, with everything under it. */
export interface Part extends Labelled {
  kind: Block['kind'] | 'file';
  block: Block;
  /** The first line without its marker, box or `#`. */
  words: string;
  marker: string;
  box: Box | undefined;
  /** The paragraph that introduces its list, such as `**Acceptance criteria:**`. */
  leadIn?: Part | undefined;
  parent: Part | undefined;
  children: Part[];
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

/** Reads a block's first line. The part has no place in a tree yet. */
export function partOf(block: Block, lines: string[]): Part {
  const { kind } = block;
  const line = lines[block.start] ?? '';
  const item = kind === 'item' ? readItemLine(line) : undefined;
  const words = withoutComments(kind === 'heading' ? headingWords(line) : (item?.words ?? line))
    .replaceAll('\u00a0', ' ')
    .trim();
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
