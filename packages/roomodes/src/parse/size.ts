import { formatBytes } from '@tasklane/base';
import { MAX_DEPTH, MAX_FILE_BYTES } from '../limits.ts';
import { Fault } from './fault.ts';

/** The message for a file that is past the nesting limit. */
export const TOO_DEEP = `The file nests more than ${MAX_DEPTH} levels deep. Flatten it.`;

/** Refuses a parsed value that is too deep, or that aliases make larger than a file may be. */
export function checkSize(root: unknown): void {
  let room = MAX_FILE_BYTES;
  const visit = (value: unknown, depth: number): void => {
    room -= typeof value === 'string' ? value.length + 1 : 1;
    if (room < 0) {
      throw new Fault(
        `The file's YAML aliases expand to more than ${formatBytes(MAX_FILE_BYTES)}. Use fewer of them.`,
      );
    }
    if (typeof value !== 'object' || value === null) return;
    if (depth > MAX_DEPTH) throw new Fault(TOO_DEEP);
    for (const part of Array.isArray(value) ? value : Object.entries(value).flat()) {
      visit(part, depth + 1);
    }
  };
  visit(root, 1);
}
