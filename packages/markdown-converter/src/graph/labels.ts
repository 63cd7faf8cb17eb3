import type { Draft } from '../read/draft.ts';
import { type Found, partsOfTask } from '../read/find-tasks.ts';
import { ancestors } from '../syntax/part.ts';

/** The tasks that each label stands for. A skipped box stands for none. */
export type Labels = Map<string, Draft[]>;

/** Labels compare without case, and `T3` is `T003`. */
export function keyOf(label: string): string {
  return label.toLowerCase().replace(/(?<![\d.])0+(?=\d)/g, '');
}

/** Indexes tasks by their own label, and by those of their steps and of the groups above them. */
export function indexLabels(drafts: Draft[], found: Found): Labels {
  const groups: Labels = new Map();
  const steps: Labels = new Map();
  for (const draft of drafts) {
    for (const above of ancestors(draft.part)) {
      const label =
        above.label ?? (above.kind === 'heading' ? /^\d+(?:\.\d+)*/.exec(above.words)?.[0] : '');
      if (!label || above === found.outline.title) continue;
      const members = groups.get(keyOf(label)) ?? [];
      groups.set(keyOf(label), members);
      members.push(draft);
    }
    for (const { label } of partsOfTask(draft.part, found))
      for (const covered of label ? labelsIn(label) : []) steps.set(keyOf(covered), [draft]);
  }
  const labels: Labels = new Map([...steps, ...groups]);
  for (const { label } of found.reasons.keys())
    if (label && !labels.has(keyOf(label))) labels.set(keyOf(label), []);
  for (const draft of drafts) labels.set(keyOf(draft.task.id), [draft]);
  return labels;
}

/** A label, and for one such as `T014-T016` also each id that it covers. */
function labelsIn(label: string): string[] {
  const [, from, to] = /^T(\d+)-T?(\d+)$/.exec(label) ?? [];
  const length = Math.min(Number(to) - Number(from) + 1, 50);
  return [label, ...Array.from({ length }, (_, index) => `T${Number(from) + index}`)];
}
