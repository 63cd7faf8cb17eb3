const FIELD =
  /^(?:[-*+]\s+)?[*_]{0,2}(check|mode|depends(?: on)?|dependencies|blocked by|依赖|依存)[*_]{0,2}\s?[:：][*_]{0,2}\s*(.*)$/i;

/** A line that says something about the task above it. */
export type Field = { name: 'check' | 'mode' | 'depends'; value: string };

/** Reads ``Check: `command` ``, `Mode: slug` or `Depends on: …`. Prose after these words is not one. */
export function readField(line: string): Field | undefined {
  const [, word, rest = ''] = FIELD.exec(line.trim()) ?? [];
  if (word === undefined) return undefined;
  const name = word.toLowerCase();
  if (name !== 'check' && name !== 'mode') return { name: 'depends', value: rest };
  const value =
    name === 'mode'
      ? /^`?([a-z\d][\w-]*?)`?[*_.]{0,2}$/i.exec(rest)?.[1]
      : /^(`{1,9})(?!`)((?:(?!\1).)+)\1[*_.]{0,2}(?:\s+\([^`]*\))?$/.exec(rest)?.[2]?.trim();
  return value ? { name, value } : undefined;
}

/** Whether a line is a field. */
export function isField(line: string): boolean {
  return readField(line) !== undefined;
}

/** Whether a line starts like a check, whatever follows. */
export function startsLikeCheck(line: string): boolean {
  return FIELD.exec(line.trim())?.[1]?.toLowerCase() === 'check';
}
