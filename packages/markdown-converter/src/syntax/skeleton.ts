import { innerFences, readFence } from './fences.ts';
import { indentOf, isRule, readItemLine, withoutComments } from './line.ts';

/** Deeper indents are cut to this, which bounds the depth of remark's tree. */
export const MAX_INDENT = 160;
const STRUCTURE = /^(?:<!--|#{1,6}(?:\s|$)|=+$|--$)/;
const FILLERS = ['', 'x', '>x'];

/** A line as remark sees it, and its index in the file. */
export interface Bone {
  text: string;
  line: number;
}

/**
 * Cuts a file down to what decides its block structure. remark then has a fraction of the
 * characters to read, and what people type by mistake (`-[ ]`, a list straight after `<details>`,
 * a fence inside a fence) is parsed as they meant it.
 */
export function skeletonOf(lines: string[], from: number): Bone[] {
  const inner = innerFences(lines);
  const bones: Bone[] = [];
  let kept = { shape: '-', indent: 0 };
  for (let line = from; line < lines.length; line++) {
    const source = lines[line] ?? '';
    const shape = inner.has(line) ? 'x' : shapeOf(source.trim());
    const indent = shape ? Math.min(indentOf(source), MAX_INDENT) : 0;
    // More prose, code or blank lines only lengthen the block that they are in.
    if (shape === kept.shape && indent >= kept.indent && FILLERS.includes(shape)) continue;
    kept = { shape, indent };
    bones.push({ text: ' '.repeat(indent) + shape, line });
  }
  return bones;
}

function shapeOf(content: string): string {
  if (!content) return '';
  const fence = readFence(content);
  if (fence) return fence.run + (fence.language && 'x');
  if (isRule(content)) return /^-+$/.test(content) ? '---' : '***';
  const start = STRUCTURE.exec(content)?.[0];
  if (start === '<!--') return content.includes('-->') ? '<!---->' : start;
  // A comment that is whole within a line does not end a longer one around it.
  const words = withoutComments(content).includes('-->') ? 'x-->' : 'x';
  if (start) return start.startsWith('#') ? `${start.trim()} ${words}` : start.slice(0, 2);
  if (content.startsWith('>')) return `>${words}`;
  const item = readItemLine(content);
  if (!item) return words;
  return `- ${!item.box && readFence(item.words) ? shapeOf(item.words) : words}`;
}
