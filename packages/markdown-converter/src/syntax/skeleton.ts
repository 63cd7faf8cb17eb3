import { indentOf, isRule, readItemLine, withoutComments } from './line.ts';

/** Deeper indents are cut to this, which bounds the depth of remark's tree. */
export const MAX_INDENT = 160;
const STRUCTURE = /^(?:```|~~~|<!--|#{1,6}(?:\s|$)|=+\s*$|--\s*$)/;
const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})\s*(\S*)/;
const HOLDS_MARKDOWN = /^(?:markdown|mdx?|)$/i;

/**
 * Cuts each line down to what decides the block structure. remark then has a fraction of the
 * characters to read, and what people type by mistake (`-[ ]`, a list straight after `<details>`,
 * a fence inside a fence) is parsed as they meant it.
 */
export function skeletonOf(lines: string[]): string[] {
  const inner = innerFences(lines);
  return lines.map((line, index) => {
    const content = line.trim();
    if (!content) return '';
    const indent = ' '.repeat(Math.min(indentOf(line), MAX_INDENT));
    return indent + (inner.has(index) ? 'x' : shapeOf(content));
  });
}

/** The run of backticks or tildes of a fence line, and the language after it. */
export function readFence(line: string): { run: string; language: string } | undefined {
  const [, run, language = ''] = FENCE.exec(line.slice(0, 400)) ?? [];
  return run === undefined ? undefined : { run, language };
}

function shapeOf(content: string): string {
  if (STRUCTURE.test(content) || isRule(content)) return content;
  const commentEnd = withoutComments(content).includes('-->') ? '-->' : '';
  if (content.startsWith('>')) return `>x${commentEnd}`;
  const item = readItemLine(content);
  if (!item) return `x${commentEnd}`;
  return !item.box && readFence(item.words) ? `- ${item.words}` : `- x${commentEnd}`;
}

/** Fence lines inside a markdown example whose own fence is no longer than theirs. */
function innerFences(lines: string[]): Set<number> {
  const inner = new Set<number>();
  let open: { run: string; nests: boolean; depth: number; found: number[] } | undefined;
  for (const [index, line] of lines.entries()) {
    const fence = readFence(line);
    if (!fence) continue;
    if (!open) {
      open = { run: fence.run, nests: HOLDS_MARKDOWN.test(fence.language), depth: 0, found: [] };
      continue;
    }
    if (!fence.run.startsWith(open.run)) continue;
    const opens = fence.language !== '' || (open.depth === 0 && startsExample(lines, index));
    if (open.nests && (opens || open.depth > 0)) {
      open.depth += opens ? 1 : -1;
      open.found.push(index);
    } else if (!fence.language) {
      // Only a nest that balances is believed.
      for (const found of open.found) inner.add(found);
      open = undefined;
    }
  }
  return inner;
}

/** A bare fence that is set off from the text above and touches the text below opens a block. */
function startsExample(lines: string[], index: number): boolean {
  const below = lines[index + 1]?.trim() ?? '';
  if (!below || readItemLine(below)?.box || below.startsWith('##')) return false;
  return /^$|:\**$/.test(lines[index - 1]?.trim().slice(-3) ?? '');
}
