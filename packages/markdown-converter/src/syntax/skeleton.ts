import { innerFences, readFence } from './fences.ts';
import { indentOf, isRule, readItemLine, withoutComments } from './line.ts';

/** Deeper indents are cut to this, which bounds the depth of remark's tree. */
const MAX_INDENT = 160;
const STRUCTURE = /^(?:<!--|#{1,6}(?:\s|$)|=+$|--$)/;
const INTERRUPTS = /^(?:- |#|```|~~~)/;
/** At the margin, code and comments end only at their own ends, however their lines are indented. */
const AT_MARGIN = /^(?:$|```|~~~|<!--)/;
const FILLERS = ['', 'x', '>x'];

/** A line as remark sees it. It stands for the file's lines from `start` up to `end`. */
export interface Bone {
  shape: string;
  indent: number;
  start: number;
  end: number;
}

/**
 * Cuts a file down to what decides its block structure. remark then has a fraction of the
 * characters to read, and what people type by mistake (`-[ ]`, a list straight after `<details>`,
 * a fence inside a fence) is parsed as they meant it.
 */
export function skeletonOf(lines: string[], from: number): Bone[] {
  const inner = innerFences(lines);
  const bones: Bone[] = [];
  for (let line = from; line < lines.length; line++) {
    const source = lines[line] ?? '';
    const shape = inner.has(line) ? 'x' : shapeOf(source.trim());
    const indent = AT_MARGIN.test(shape) ? 0 : Math.min(indentOf(source), MAX_INDENT);
    const last = bones.at(-1);
    if (last && indent >= last.indent && onlyLengthens(last.shape, shape)) last.end = line + 1;
    else {
      // These start a block with or without a blank line above.
      if (last?.shape === '' && INTERRUPTS.test(shape)) bones.pop();
      bones.push({ shape, indent, start: line, end: line + 1 });
    }
  }
  return bones;
}

/** More prose or blank lines, or code after a fence with a language, start nothing new. */
function onlyLengthens(above: string, shape: string): boolean {
  return shape === above ? FILLERS.includes(shape) : shape === 'x' && /[`~]x$/.test(above);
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
  return !item.box && readFence(item.words) ? shapeOf(item.words) : `- ${words}`;
}
