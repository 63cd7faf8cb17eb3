import { basename } from 'node:path';

/** The prefix of a project's task ids: the initials of its folder's name, or three letters of it. */
export function prefixFor(root: string): string {
  const words = basename(root)
    .normalize()
    .split(/[-_\s]+/)
    .map((word) => word.match(/[\p{L}\p{N}]/gu) ?? [])
    .filter((letters) => letters.length > 0);
  const letters = words.length > 1 ? words.map(([first]) => first) : words[0]?.slice(0, 3);
  return letters?.join('').toUpperCase() ?? 'PRJ';
}

/** A task's id, such as `MAP-0001`. */
export function formatId(prefix: string, number: number): string {
  return `${prefix}-${String(number).padStart(4, '0')}`;
}
