import { indentOf, readItemLine } from './line.ts';

const FENCE = /^(`{3,}(?!.*`)|~{3,})\s*(\S*)/;
const MARKDOWN = /^(?:markdown|mdx?)$/i;

/** The run of backticks or tildes of a fence line, and the language after it. */
export function readFence(line: string): { run: string; language: string } | undefined {
  const [, run, language = ''] = FENCE.exec(line.trimStart().slice(0, 400)) ?? [];
  return run === undefined ? undefined : { run, language };
}

/** A fence that can open a block, which it may also do straight after a list marker. */
export function readOpeningFence(line: string): ReturnType<typeof readFence> {
  return readFence(line.replace(/^\s*(?:[-*+]|\d+[.)]) /, ''));
}

/** Fence lines that are part of the code around them, such as those in a markdown example. */
export function innerFences(lines: string[]): Set<number> {
  const inner = new Set<number>();
  let open:
    | { run: string; language: string; column: number; depth: number; found: number[] }
    | undefined;
  for (const [index, line] of lines.entries()) {
    const fence = open ? readFence(line) : readOpeningFence(line);
    if (open && !fence && readOpeningFence(line)) inner.add(index);
    if (!fence) continue;
    if (!open) {
      open = {
        ...fence,
        column: indentOf(line) + line.trimStart().indexOf(fence.run),
        depth: 0,
        found: [],
      };
      continue;
    }
    if (!fence.run.startsWith(open.run)) continue;
    // A fence that is indented much further, as in a docstring, is part of the code.
    if (indentOf(line) >= open.column + 4) {
      inner.add(index);
      continue;
    }
    const isMarkdown = MARKDOWN.test(open.language);
    const opens = fence.language
      ? isMarkdown || !open.language
      : isMarkdown && open.depth === 0 && startsExample(lines, index);
    if (opens || open.depth > 0) {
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
