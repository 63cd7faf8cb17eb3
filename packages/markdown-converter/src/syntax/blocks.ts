import { once } from '@tasklane/base';
import type { Nodes } from 'mdast';
import { indentOf } from './line.ts';
import { type Bone, skeletonOf } from './skeleton.ts';

/** remark's time grows faster than its input, so it is given at most this many lines at a time. */
const WINDOW = 64;
const MOST_KEPT_TREES = 1000;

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
  // Cut at each item and heading, a plan is a few shapes many times over. Each is parsed once.
  const trees = new Map<string, Nodes>();
  for (let from = 0, size = 0; from < bones.length; ) {
    size ||= throughNextItem(bones, from);
    const window = bones.slice(from, from + size);
    const text = window.map(({ indent, shape }) => ' '.repeat(indent) + shape).join('\n');
    const tree = trees.get(text) ?? parser.parse(text);
    if (trees.size < MOST_KEPT_TREES) trees.set(text, tree);
    const found: Block[] = [];
    collect(tree, window, lines, found);
    const taken = from + size >= bones.length ? size : rowsSettled(found, window);
    const next = bones[from + taken]?.start ?? lines.length;
    for (const block of found) if (block.start < next) blocks.push(block);
    size = taken === 0 ? size * 4 : 0;
    from += taken;
  }
  return blocks;
}

function throughNextItem(bones: Bone[], from: number): number {
  let size = 2;
  while (size < WINDOW && !/^(?:- |#)/.test(bones[from + size - 1]?.shape ?? '#')) size++;
  return size;
}

/** The last block may go on past the window, so the next window starts with it. */
function rowsSettled(found: Block[], window: Bone[]): number {
  const last = found.at(-1);
  const row = window.findLastIndex(({ start }) => start === last?.start);
  // Prose that fills a window can be cut anywhere; code and comments need their ends.
  return row > 0 || last?.kind === 'code' || last?.kind === 'comment' ? row : window.length;
}

function collect(node: Nodes, window: Bone[], lines: string[], found: Block[]): void {
  const kind = KINDS[node.type];
  if (!kind || !node.position) {
    if ('children' in node) for (const child of node.children) collect(child, window, lines, found);
    return;
  }
  const { start = 0, indent: margin = 0 } = window[node.position.start.line - 1] ?? {};
  const end = window[node.position.end.line - 1]?.end ?? lines.length;
  const indent = indentOf(lines[start] ?? '');
  const level = node.type === 'heading' ? node.depth : 0;
  const block = { kind, start, end, indent, level };
  const afterMarker = node.position.start.column > margin + 1;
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
