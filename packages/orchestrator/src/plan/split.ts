import { clip, oneLine } from '@tasklane/base';
import type { Part } from '../attempt/verdict.ts';
import { keyOf } from './reconcile.ts';
import { newStep, type Step } from './step.ts';

/** How often a task, and then its parts, may be split. */
export const MAX_SPLIT_DEPTH = 3;

/** Whether an agent may answer `split`. */
export function maySplit({ kind, depth, isSplit }: Step): boolean {
  return kind !== 'gate' && !isSplit && depth < MAX_SPLIT_DEPTH;
}

/** Why a split can't be used, as its agent is told. */
export function splitFault(step: Step, parts: Part[]): string | undefined {
  if (!maySplit(step)) return 'This task may not be split. Carry it out yourself.';
  if (parts.length < 2) return 'A split needs at least two subtasks. Give them, or do the task.';
  const isBackward = ({ depends_on = [] }: Part, index: number) =>
    depends_on.every((number) => Number.isInteger(number) && number >= 1 && number <= index);
  if (parts.every(isBackward)) return undefined;
  return 'In a split, depends_on may only hold the numbers, from 1, of earlier subtasks.';
}

/** The steps for a task's parts. */
export function partsOf(step: Step, parts: Part[], salt: string): Step[] {
  const idOf = (number: number) => `${step.id}/${number}`;
  return parts.map(({ description = '', depends_on = [], ...part }, index) => {
    const named = { id: idOf(index + 1), title: clip(oneLine(part.title), 300) || 'Part' };
    return newStep({
      ...{ ...named, kind: 'part', key: keyOf(named, salt), partOf: step.id },
      ...{ depth: step.depth + 1, text: clip(description, 100_000) },
      dependsOn: [...step.dependsOn, ...new Set(depends_on.map(idOf))],
    });
  });
}
