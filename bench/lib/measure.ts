/** One line of the results: our figure beside the one that it is judged against. */
export interface Row {
  work: string;
  unit: 'ms' | 'MB';
  ours: number;
  /** A peer, an ideal, or ourselves on a smaller input. */
  against?: { name: string; value: number };
  /** The most that `ours` may be: a share of `against`, or without one, a figure in `unit`. */
  target?: number;
}

/** Results that have columns of their own, and nothing to be judged against. */
export interface Matrix {
  note: string;
  head: string[];
  lines: string[][];
}

/** A file in `suites/` exports this as `run`. It checks every result that it times. */
export type Suite = () => Promise<Row[]>;

/** How long `work` takes, in milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The middle value. */
export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/**
 * Takes samples from each contender in turn, so that drift hits all alike, and gives the medians.
 * The first `warmUp` rounds are dropped.
 */
export async function interleave<Name extends string>(
  contenders: Record<Name, (round: number) => Promise<number>>,
  { rounds, warmUp = 1 }: { rounds: number; warmUp?: number },
): Promise<Record<Name, number>> {
  const runs = (Object.keys(contenders) as Name[]).map((name) => ({ name, taken: [] as number[] }));
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const { name, taken } of runs) taken.push(await contenders[name](round));
  }
  const medians = runs.map(({ name, taken }) => [name, median(taken.slice(warmUp))]);
  return Object.fromEntries(medians);
}
