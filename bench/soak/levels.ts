import { BOUNDS, type StateCount } from './state-folder.ts';

/** What a server that is never killed reads of itself. */
export interface Reading {
  at: number;
  heapMb: number;
  residentMb: number;
  handles: number;
}

/** How far a gauge may rise from the middle third of a soak to the last. */
const RISE = { heapMb: 3, residentMb: 40, handles: 10 };

/** A gauge in each third of the soak, and the most that it may be in the last. */
export interface Level {
  name: string;
  thirds: number[];
  limit: number;
}

/**
 * A server's gauges. The least reading of a third counts: work in hand only adds to it. For the
 * same reason, the idle readings after `end` belong to the last third.
 */
export function serverLevels(server: string, readings: Reading[], end: number): Level[] {
  return (['heapMb', 'residentMb', 'handles'] as const).map((gauge) => {
    const values = (isIdle: boolean) =>
      readings.filter(({ at }) => at > end === isIdle).map((reading) => reading[gauge]);
    const [first = 0, middle = 0, last = 0] = inThirds(values(false), Math.min);
    const thirds = [first, middle, Math.min(last, ...values(true))];
    return { name: `${server} ${gauge}`, thirds, limit: middle + RISE[gauge] };
  });
}

/** The parts of the state folder, each at its fullest. */
export function stateLevels(counts: StateCount[]): Level[] {
  return Object.entries(BOUNDS).map(([part, limit]) => ({
    name: `state folder ${part}`,
    thirds: inThirds(
      counts.map((count) => count[part] ?? 0),
      Math.max,
    ),
    limit,
  }));
}

/** Names the levels that are over their limits, or that have too few readings to judge. */
export function risen(levels: Level[]): string[] {
  return levels.flatMap(({ name, thirds, limit }) => {
    if (!thirds.every(Number.isFinite)) return [`${name} has too few readings.`];
    const last = thirds.at(-1) ?? 0;
    if (last <= limit) return [];
    return [`${name} did not level off: ${Math.round(last)} is over ${Math.round(limit)}.`];
  });
}

function inThirds(values: number[], pick: (...values: number[]) => number): number[] {
  const third = values.length / 3;
  return [0, 1, 2].map((n) => pick(...values.slice(n * third, (n + 1) * third)));
}
