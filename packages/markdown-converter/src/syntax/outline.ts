import { LIMITS, overLimit } from '../problems.ts';
import { readBlocks } from './blocks.ts';
import { readItemLine } from './line.ts';
import { nest } from './nest.ts';
import { lineOf, type Part, partOf } from './part.ts';

/** A file as a tree of parts. */
export interface Outline {
  lines: string[];
  root: Part;
  /** Every part, in the order of the file. */
  parts: Part[];
  headings: Part[];
  boxes: Part[];
  /** The top-level heading that names the whole plan. */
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
  const boxes = parts.filter((part) => part.box);
  return { lines, root, parts, headings, boxes, title: findTitle(headings, boxes) };
}

/** The first top-level heading, unless it is one of a series such as `# Phase 1`, `# Phase 2`. */
function findTitle(headings: Part[], [firstBox]: Part[]): Part | undefined {
  const [first, ...others] = headings.filter(({ block }) => block.level === 1);
  if (!first || (firstBox && lineOf(firstBox) < lineOf(first))) return undefined;
  const series = ({ words }: Part) =>
    /^\S+\s?(?=\d)/.exec(words.slice(0, 40).toLowerCase())?.[0].replace(/\d/g, '');
  return series(first) && others.some((other) => series(other) === series(first))
    ? undefined
    : first;
}

function countBoxes(lines: string[]): number {
  return lines.reduce((count, line) => count + (readItemLine(line)?.box ? 1 : 0), 0);
}
