import type { Matrix, Row } from './measure.ts';

/** Whether a row meets its target. Undefined when it has none. */
function meetsTarget({ ours, against, target }: Row): boolean | undefined {
  return target === undefined ? undefined : ours / (against?.value ?? 1) <= target;
}

/** The rows as a markdown table. */
export function toTable(rows: Row[] | Matrix): string {
  if (!Array.isArray(rows)) return `${rows.note}\n\n${markdown(rows.head, rows.lines)}`;
  const lines = rows.map((row) => {
    const { work, unit, ours, against, target } = row;
    const goal = target && `≤ ${figure(target)}${against ? '' : ` ${unit}`}`;
    return [
      work,
      `${figure(ours)} ${unit}`,
      against ? `${against.name}: ${figure(against.value)} ${unit}` : '',
      against ? figure(ours / against.value) : '',
      goal ? `${goal}, ${meetsTarget(row) ? 'met' : '**missed**'}` : '',
    ];
  });
  return markdown(['Work', 'Tasklane', 'Against', 'Ratio', 'Target'], lines);
}

function markdown(head: string[], lines: string[][]): string {
  const all = [head, head.map(() => '---'), ...lines];
  return all.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** A number as the tables show it. */
export function figure(value: number): string {
  return value.toLocaleString('en-US', { maximumSignificantDigits: value < 1000 ? 3 : 4 });
}
