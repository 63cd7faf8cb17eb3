import type { Block } from './blocks.ts';
import { type Labelled, readBoxLabel, readHeadingLabel } from './label.ts';
import { type Box, readItemLine, withoutComments } from './line.ts';

const DONE = '(?:done|completed?|完了|完成)';

/** A heading's own box or tick: at its start, after its id, or at its end. */
export const HEADING_MARK = new RegExp(
  String.raw`(?<=^|#\s|#\sT\d{3}:? )(?:\[[ x]\] |✅ ?(?!\s*$))|(?: [-–—](?= ✅))? ?(?:\[[ x]\]|✅(?: ?[*(]{0,2}${DONE}[*)]{0,2})?|[([]${DONE}[)\]])(?=\s*$)`,
  'i',
);

/** Whether a heading's line says that its section is done. */
export function isTickedHeading(line: string): boolean {
  return HEADING_MARK.exec(line)?.[0].includes('[ ]') === false;
}

/** A part of the file, with everything under it. */
export interface Part extends Labelled {
  kind: Block['kind'] | 'file';
  block: Block;
  /** The first line without its marker, box or `#`. */
  words: string;
  marker: string;
  box: Box | undefined;
  /** A paragraph's last line, if it is bold or ends in a colon, and so names what follows. */
  caption: string | undefined;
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
    caption: kind === 'text' ? captionOf(lines[block.end - 1]?.trim() ?? '') : undefined,
    parent: undefined,
    children: [],
  };
}

function captionOf(line: string): string | undefined {
  return /[:：]\**$|^\*\*[^*]+\*\*(?: \([^()]*\))?$/.test(line.slice(-200)) ? line : undefined;
}

function headingWords(line: string): string {
  return line
    .trim()
    .replace(HEADING_MARK, '')
    .replace(/^#+\s*|\s#+$/g, '');
}
