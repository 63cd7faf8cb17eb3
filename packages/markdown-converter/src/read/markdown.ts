import { withoutComments } from '../syntax/line.ts';
import type { Part } from '../syntax/part.ts';

/**
 * Writes parts out as markdown in one style, whatever indents and markers the file has, and without
 * marks and comments. A task's own first line loses its marker too, if it is named as `head`.
 */
export function toMarkdown(parts: Part[], lines: string[], head?: Part): string {
  const indents = new Map<Part | undefined, string>();
  let text = '';
  let previous: Part | undefined;
  for (const part of parts) {
    if (part.kind === 'comment' || part.kind === 'rule') continue;
    // Code stays at the margin, where it can be copied as it is.
    const indent = part.kind === 'code' ? '' : (indents.get(part.parent) ?? '');
    const marker = part.kind === 'item' && part !== head ? markerOf(part) : '';
    const inner = indent + ' '.repeat(marker.length);
    if (marker) indents.set(part, inner);
    if (previous) text += marker && previous.kind === 'item' ? '\n' : '\n\n';
    const own = part === head && part.kind === 'heading' ? [part.words] : linesOf(part, lines);
    text += own
      .map((line, index) => (index ? line && inner + line : indent + marker + line))
      .join('\n');
    previous = part;
  }
  return text;
}

/** A part's own lines, without the indent that it stands at. */
export function linesOf(part: Part, lines: string[]): string[] {
  const { start, end, indent, level } = part.block;
  if (part.kind === 'heading') return [`${'#'.repeat(level)} ${part.words}`];
  const own = lines.slice(start, end);
  if (part.kind === 'code') return own.map((line) => dedent(line, indent));
  const prose = own.map((line) => withoutComments(line).trim());
  return part.kind === 'item' ? prose.with(0, part.words) : prose;
}

function markerOf({ box, marker }: Part): string {
  return !box && /^\d/.test(marker) ? `${Number.parseInt(marker, 10)}. ` : '- ';
}

/** Takes off only the fence's own indent: a tab after it may matter to the code. */
function dedent(line: string, columns: number): string {
  let cut = 0;
  for (let column = 0; column < columns && /[ \t]/.test(line.charAt(cut)); cut++) {
    column += line[cut] === '\t' ? 4 - (column % 4) : 1;
  }
  return line.slice(cut);
}
