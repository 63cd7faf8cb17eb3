import type { PlanProblem } from '../model.ts';
import { LIMITS, overLimit } from '../problems.ts';
import type { Draft } from '../read/draft.ts';
import { isSpecKitId } from '../syntax/label.ts';
import { keyOf, type Labels } from './labels.ts';
import { type Reference, referencesIn, saysNothing } from './references.ts';

/** Where problems are collected. */
export interface Report {
  errors: PlanProblem[];
  warnings: PlanProblem[];
}

/** A task's stated prerequisites. `replacesOrder` is false where they only add to the order. */
export interface Stated {
  drafts: Draft[];
  replacesOrder: boolean;
}

/** Turns what each task says of its prerequisites into tasks. */
export function resolveClauses(
  drafts: Draft[],
  labels: Labels,
  report: Report,
): Map<Draft, Stated> {
  const positions = new Map(drafts.map((draft, index) => [draft, index]));
  const prefixOf = (label: string) => label.toLowerCase().replace(/\d.*/, '');
  // A made-up id such as `2-factor-login` does not make a plan one of numbered tasks.
  const madeUp = new Set(drafts.flatMap(({ part, task }) => (part.label ? [] : keyOf(task.id))));
  const prefixes = new Set([...labels.keys()].filter((key) => !madeUp.has(key)).map(prefixOf));
  // People shorten `Task 3` to `T3`.
  const find = (id: string) =>
    labels.get(keyOf(id)) ??
    (prefixes.has('t') ? undefined : labels.get(keyOf(id).replace(/^t(?:ask)?-?/, '')));
  const lookUp = ({ text, from, to }: Reference): Draft[] | undefined => {
    const whole = find(text);
    if (whole || !to) return whole;
    const first = find(from);
    const last = find(prefixOf(to) ? to : prefixOf(from) + to);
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
