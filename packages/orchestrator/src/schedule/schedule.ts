import { hasLanded, isActive, type Step } from '../plan/step.ts';

/** What scheduling needs to know of a step. */
export type Schedulable = Pick<
  Step,
  'id' | 'state' | 'dependsOn' | 'needs' | 'lane' | 'allowanceUsd'
>;

/** What holds a run back. */
export interface Limits {
  lanes: number;
  /** What is left of the budget, if there is one. */
  budgetUsd: number | undefined;
  /** No agent may start for now. */
  isPaused: boolean;
}

/** A step to put in a lane. */
export interface Start<S> {
  step: S;
  lane: number;
  allowanceUsd: number | undefined;
}

/** What to start now, and if nothing runs or ever will, why the run is over. */
export interface Move<S> {
  starts: Start<S>[];
  end?: 'exhausted' | 'budget';
}

/** Decides what runs next. Each step comes after those that it waits for. */
export function schedule<S extends Schedulable>(steps: readonly S[], limits: Limits): Move<S> {
  const active = steps.filter(isActive);
  const taken = new Set(active.map(({ lane }) => lane));
  const free = Array.from({ length: limits.lanes }, (_, index) => index + 1).filter(
    (lane) => !taken.has(lane),
  );
  if (free.length === 0) return { starts: [] };

  const ready = readySteps(steps);
  const promised = active.reduce((sum, { allowanceUsd = 0 }) => sum + allowanceUsd, 0);
  const spare = limits.budgetUsd === undefined ? undefined : limits.budgetUsd - promised;
  const canPay = spare === undefined || spare > 1e-6;
  const chosen = ready
    .filter(({ needs }) => needs !== 'agent' || (canPay && !limits.isPaused))
    .slice(0, free.length);

  // Shares are held back for idle lanes too, or one agent would keep all others from starting.
  const waiting = steps.filter(({ state }) => state === 'waiting').length;
  const share = spare && spare / Math.min(free.length, waiting);
  const starts = chosen.map((step) => {
    const [lane = 0] = free.splice(Math.max(0, free.indexOf(step.lane ?? 0)), 1);
    return { step, lane, allowanceUsd: step.needs === 'agent' ? share : undefined };
  });
  if (starts.length + active.length > 0) return { starts };
  if (ready.length === 0) return { starts, end: 'exhausted' };
  return canPay ? { starts } : { starts, end: 'budget' };
}

/** The steps that could start: those already begun, then the longest remaining chain first. */
export function readySteps<S extends Schedulable>(steps: readonly S[]): S[] {
  // A ticked or skipped task passes its own wait on, so that the order around it holds.
  const cleared = new Set<string>();
  const ready: S[] = [];
  for (const step of steps) {
    if (!step.dependsOn.every((id) => cleared.has(id))) continue;
    if (hasLanded(step) || step.state === 'skipped') cleared.add(step.id);
    else if (step.state === 'waiting') ready.push(step);
  }
  if (ready.length < 2) return ready;
  const behind = chainsBehind(steps);
  const isNew = ({ lane }: S) => Number(lane === undefined);
  const chain = ({ id }: S) => behind.get(id) ?? 0;
  return ready.sort((a, b) => isNew(a) - isNew(b) || chain(b) - chain(a));
}

/** For each step, the most waiting steps that follow it in one chain. */
function chainsBehind(steps: readonly Schedulable[]): Map<string, number> {
  const behind = new Map<string, number>();
  for (const { id, state, dependsOn } of steps.toReversed()) {
    const length = (behind.get(id) ?? 0) + (state === 'waiting' ? 1 : 0);
    if (length === 0) continue;
    for (const needed of dependsOn) behind.set(needed, Math.max(behind.get(needed) ?? 0, length));
  }
  return behind;
}
