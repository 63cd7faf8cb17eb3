import type { PlanTask } from '../model.ts';
import { LIMITS, overLimit } from '../problems.ts';
import { filesNamedIn } from '../prompt/file-names.ts';
import type { Draft } from '../read/draft.ts';
import type { Found } from '../read/find-tasks.ts';
import { indexLabels } from './labels.ts';
import { type Report, resolveClauses, type Stated } from './resolve.ts';
import { readWaves } from './waves.ts';

/** Gives each task its prerequisites, and returns the tasks in an order that respects them. */
export function buildGraph(drafts: Draft[], found: Found, report: Report): PlanTask[] {
  const labels = indexLabels(drafts, found);
  const waves = readWaves(drafts, found, labels, report);
  const stated = resolveClauses(drafts, labels, report);
  const turn = (draft: Draft) => waves?.get(draft) ?? 0;
  const ordered = prerequisitesFirst(
    drafts.toSorted((a, b) => turn(a) - turn(b)),
    stated,
    report,
  );
  link(ordered, stated, found, waves);
  return ordered.map(({ task }) => task);
}

/** Moves a task that is needed earlier up, so that what order implies can never close a cycle. */
function prerequisitesFirst(drafts: Draft[], stated: Map<Draft, Stated>, report: Report): Draft[] {
  const placed = new Set<Draft>();
  const entered = new Map<Draft, number>();
  const path: { draft: Draft; next: number }[] = [];
  const enter = (draft: Draft) => entered.set(draft, path.push({ draft, next: 0 }) - 1);
  for (const start of drafts) {
    if (!placed.has(start)) enter(start);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const needed = stated.get(top.draft)?.drafts[top.next++];
      if (!needed) {
        placed.add(top.draft);
        path.pop();
      } else if (!entered.has(needed)) enter(needed);
      else if (!placed.has(needed)) {
        const from = entered.get(needed) ?? 0;
        const ids = path.slice(from, from + 20).map(({ draft }) => draft.task.id);
        const circle = [...ids, ...(path.length > from + 20 ? ['…'] : []), needed.task.id].join(
          ' → ',
        );
        const message = `These tasks depend on each other in a cycle: ${circle}. Remove one of the dependencies.`;
        report.errors.push({ line: top.draft.task.line, message });
        top.next = Number.POSITIVE_INFINITY;
      }
    }
  }
  return [...placed];
}

/** Tasks that go together. They share one array of prerequisites. */
interface Run {
  key: unknown;
  after: readonly string[];
  /** The last task of the run to name each file. */
  files: Map<string, string>;
  /** The tasks of the run that wait for `after`. */
  waiting: Set<string>;
}

function link(
  drafts: Draft[],
  stated: Map<Draft, Stated>,
  { dialect }: Found,
  waves: Map<Draft, number> | undefined,
): void {
  /** The tasks that nothing waits for yet. Waiting for these is waiting for everything so far. */
  const ends = new Set<string>();
  let phase: { heading: unknown; after: readonly string[]; ids: Set<string> } | undefined;
  let run: Run | undefined;
  let count = 0;
  for (const draft of drafts) {
    const { task, part, phase: heading } = draft;
    if (!phase || phase.heading !== heading) phase = { heading, after: [...ends], ids: new Set() };
    const key = waves ? waves.get(draft) : part.parallel ? part.parent : draft;
    const own = stated.get(draft);
    const named = own?.drafts.map((needed) => needed.task.id) ?? [];
    const isExact = own?.replacesOrder && !dialect.addsDependencies;
    if (isExact && !part.parallel) run = undefined;
    else if (!run || run.key !== key) {
      run = { key, after: [...ends], files: new Map(), waiting: new Set() };
      if (isExact) count += ends.size;
    }

    const rivals = run && part.parallel && !waves ? claimFiles(run, task) : [];
    const [after, waiting] = isExact || !run ? [phase.after, phase.ids] : [run.after, run.waiting];
    // Waiting for a task that waits for `after` is enough.
    const isAnchored = (isExact ? named : rivals).some((id) => waiting.has(id));
    const extra = [...named, ...rivals];
    task.dependsOn =
      extra.length === 0 ? after : [...new Set([...(isAnchored ? [] : after), ...extra])];
    task.statedDependsOn = waves ? task.dependsOn : named;

    count += task.dependsOn.length;
    if (count > LIMITS.dependencies) throw overLimit('dependencies', 'dependencies');
    for (const id of task.dependsOn) ends.delete(id);
    ends.add(task.id);
    phase.ids.add(task.id);
    waiting.add(task.id);
  }
}

/** The tasks of a run that must go first, because they name a file that this one names. */
function claimFiles({ files }: Run, task: PlanTask): string[] {
  const named = filesNamedIn(task.text);
  const rivals = named.flatMap((file) => files.get(file) ?? []);
  for (const file of named) files.set(file, task.id);
  return rivals;
}
