import { once } from '@tasklane/base';
import type { Nodes } from 'mdast';
import { indentOf } from './line.ts';
import { MAX_INDENT, skeletonOf } from './skeleton.ts';

/** remark's time grows faster than its input, so it is given this many lines at a time. */
const WINDOW = 200;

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
  const skeleton = skeletonOf(lines);
  const blocks: Block[] = [];
  let from = frontMatterEnd(lines);
  if (from > 0) blocks.push({ kind: 'comment', start: 0, end: from, indent: 0, level: 0 });
  for (let size = WINDOW; from < lines.length; ) {
    const found: Block[] = [];
    collect(parser.parse(skeleton.slice(from, from + size).join('\n')), from, lines, found);
    // The last block may go on past the window, so the next window starts with it.
    const next = from + size >= lines.length ? lines.length : (found.pop()?.start ?? from + size);
    for (const block of found) blocks.push(block);
    size = next === from ? size * 4 : WINDOW;
    from = next;
  }
  return blocks;
}

function collect(node: Nodes, offset: number, lines: string[], found: Block[]): void {
  const kind = KINDS[node.type];
  if (!kind || !node.position) {
    if ('children' in node) for (const child of node.children) collect(child, offset, lines, found);
    return;
  }
  const start = offset + node.position.start.line - 1;
  const end = offset + node.position.end.line - (node.position.end.column === 1 ? 1 : 0);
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
