import type { PlanProblem } from '../model.ts';
import { LIMITS, overLimit } from '../problems.ts';
import type { Draft } from '../read/draft.ts';
import { type Found, partsOfTask } from '../read/find-tasks.ts';
import { isSpecKitId } from '../syntax/label.ts';
import { ancestors } from '../syntax/outline.ts';
import { type Reference, referencesIn, saysNothing } from './references.ts';

/** Where problems are collected. */
export interface Report {
  errors: PlanProblem[];
  warnings: PlanProblem[];
}

/** The tasks that each label stands for. A skipped box stands for none. */
export type Labels = Map<string, Draft[]>;

/** A task's stated prerequisites. `replacesOrder` is false where they only add to the order. */
export interface Stated {
  drafts: Draft[];
  replacesOrder: boolean;
}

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
      if (label) steps.set(keyOf(label), [draft]);
  }
  const labels: Labels = new Map([...steps, ...groups]);
  for (const { label } of found.reasons.keys())
    if (label && !labels.has(keyOf(label))) labels.set(keyOf(label), []);
  for (const draft of drafts) labels.set(keyOf(draft.task.id), [draft]);
  return labels;
}

/** Turns what each task says of its prerequisites into tasks. */
export function resolveClauses(
  drafts: Draft[],
  labels: Labels,
  report: Report,
): Map<Draft, Stated> {
  const positions = new Map(drafts.map((draft, index) => [draft, index]));
  const prefixOf = (label: string) => label.toLowerCase().replace(/\d.*/, '');
  const prefixes = new Set([...labels.keys()].map(prefixOf));
  const lookUp = ({ text, from, to }: Reference): Draft[] | undefined => {
    const whole = labels.get(keyOf(text));
    if (whole || !to) return whole;
    const first = labels.get(keyOf(from));
    const last = labels.get(keyOf(prefixOf(to) ? to : prefixOf(from) + to));
    if (!first || !last) return undefined;
    const ends = [...first, ...last]
      .map((draft) => positions.get(draft) ?? 0)
      .sort((a, b) => a - b);
    return drafts.slice(ends[0] ?? 0, (ends.at(-1) ?? -1) + 1);
  };

  const stated = new Map<Draft, Stated>();
  let count = 0;
  for (const draft of drafts) {
    const named = new Set<Draft>();
    let isExact = draft.clauses.some(({ inherited }) => !inherited);
    for (const { text, line } of draft.clauses) {
      if (saysNothing(text)) continue;
      const references = referencesIn(text);
      let isRead = false;
      for (const reference of references) {
        const targets = lookUp(reference);
        if (targets) {
          isRead = true;
          if (targets.length === 0) isExact = false;
          // A range or a group may hold the task itself, which is no cycle.
          for (const target of targets)
            if (target !== draft || targets.length === 1) named.add(target);
        } else if (isSpecKitId(reference.from) || prefixes.has(prefixOf(reference.from))) {
          const message = `${draft.task.id} depends on ${reference.text}, which is not in the plan. Correct the id or remove it.`;
          report.errors.push({ line, message });
        }
      }
      if (isRead) continue;
      isExact = false;
      const message = `This dependency names no task of the plan, so ${draft.task.id} keeps its place in the order.`;
      report.warnings.push({ line, message });
    }
    count += named.size;
    if (count > LIMITS.dependencies) throw overLimit('dependencies', 'dependencies');
    if (draft.clauses.length > 0) stated.set(draft, { drafts: [...named], replacesOrder: isExact });
    // Where numbering starts again, a label means the nearest task above that has it.
    if (draft.part.label) labels.set(keyOf(draft.part.label), [draft]);
  }
  return stated;
}
