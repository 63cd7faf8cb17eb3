import { once } from '@tasklane/base';
import type { Nodes } from 'mdast';
import { indentOf } from './line.ts';
import { type Bone, MAX_INDENT, skeletonOf } from './skeleton.ts';

/** remark's time grows faster than its input, so it is given this many lines at a time. */
const WINDOW = 64;

/** A run of lines, from `start` up to but not including `end`, counted from 0. */
export interface Block {
  /** An `item` is a list item's first paragraph; the rest of the item follows as other blocks. */
  kind: 'heading' | 'item' | 'text' | 'code' | 'comment' | 'quote' | 'rule';
  start: number;
  end: number;
  indent: number;
  /** A heading's level. */
  level: number;
}

const KINDS: Partial<Record<Nodes['type'], Block['kind']>> = {
  heading: 'heading',
  paragraph: 'text',
  code: 'code',
  html: 'comment',
  blockquote: 'quote',
  thematicBreak: 'rule',
};

const loadParser = once(async () => {
  const [{ unified }, { default: remarkParse }] = await Promise.all([
    import('unified'),
    import('remark-parse'),
  ]);
  // Without indented code, a list is a list however far people indent it.
  const extensions = [{ disable: { null: ['codeIndented'] } }];
  return unified().use(remarkParse).data('micromarkExtensions', extensions).freeze();
});

/** The one walk of the syntax tree: a file's blocks, in order. */
export async function readBlocks(lines: string[]): Promise<Block[]> {
  const parser = await loadParser();
  const start = frontMatterEnd(lines);
  const bones = skeletonOf(lines, start);
  const blocks: Block[] = [];
  if (start > 0) blocks.push({ kind: 'comment', start: 0, end: start, indent: 0, level: 0 });
  for (let from = 0, size = WINDOW; from < bones.length; ) {
    const window = bones.slice(from, from + size);
    const lineAt = (row: number) => bones[from + row]?.line ?? lines.length;
    const found: Block[] = [];
    collect(parser.parse(window.map(({ text }) => text).join('\n')), lineAt, lines, found);
    const taken = from + size >= bones.length ? size : rowsSettled(found, window);
    for (const block of found) if (block.start < lineAt(taken)) blocks.push(block);
    size = taken === 0 ? size * 4 : WINDOW;
    from += taken;
  }
  return blocks;
}

/** The last block may go on past the window, so the next window starts with it. */
function rowsSettled(found: Block[], window: Bone[]): number {
  const last = found.at(-1);
  const row = window.findLastIndex(({ line }) => line === last?.start);
  // Prose that fills a window can be cut anywhere; code and comments need their ends.
  return row > 0 || last?.kind === 'code' || last?.kind === 'comment' ? row : window.length;
}

function collect(
  node: Nodes,
  lineAt: (row: number) => number,
  lines: string[],
  found: Block[],
): void {
  const kind = KINDS[node.type];
  if (!kind || !node.position) {
    if ('children' in node) for (const child of node.children) collect(child, lineAt, lines, found);
    return;
  }
  const start = lineAt(node.position.start.line - 1);
  const end = lineAt(node.position.end.line - (node.position.end.column === 1 ? 1 : 0));
  const indent = indentOf(lines[start] ?? '');
  const level = node.type === 'heading' ? node.depth : 0;
  const block = { kind, start, end, indent, level };
  const afterMarker = node.position.start.column > Math.min(indent, MAX_INDENT) + 1;
  if (afterMarker && (kind === 'text' || kind === 'heading')) block.kind = 'item';
  else if (kind === 'heading' && !isMeantAsHeading(block, lines)) block.kind = 'text';
  found.push(block);
}

/** A rule straight under a paragraph, or a `#` in indented code, makes a heading by accident. */
function isMeantAsHeading({ start, end, indent }: Block, lines: string[]): boolean {
  if (end - start === 1) return indent < 4;
  return end - start === 2 && !lines[start]?.startsWith('**');
}

function frontMatterEnd(lines: string[]): number {
  if (lines[0]?.trim() !== '---' || !/^[\w-]+:/.test(lines[1] ?? '')) return 0;
  return lines.findIndex((line, index) => index > 0 && line.trim() === '---') + 1;
}
