import type { ChecklistProgress } from '../checklist/types.ts';
import { shortLine } from './task-text.ts';

/** `1/3 (33%)` */
export function fraction({ completed, total, percentage }: ChecklistProgress): string {
  return `${completed}/${total} (${percentage}%)`;
}

/** The progress, and the next open item with its task id. */
export function describeProgress(progress: ChecklistProgress): string {
  const { id, current, total } = progress;
  const none = total === 0 ? 'The checklist has no items.' : 'All items are done.';
  const next = current
    ? `Next: ${current.index}. ${shortLine(current.title)} [${current.id}]`
    : none;
  return `Progress: ${fraction(progress)}${id ? ` of checklist ${id}` : ''}\n${next}`;
}
