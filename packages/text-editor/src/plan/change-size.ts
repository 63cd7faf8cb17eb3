import { formatBytes, TasklaneError } from '@tasklane/base';
import { LIMITS } from '../limits.ts';

/** Refuses a change that is too large for the journal. */
export function checkChangeSize(bytes: number, name: string): void {
  if (bytes <= LIMITS.changeBytes) return;
  throw new TasklaneError(
    'too_large',
    `This would remove and insert ${formatBytes(bytes)} in ${name}, over the limit of ${formatBytes(LIMITS.changeBytes)} for one call. Change less at a time.`,
  );
}
