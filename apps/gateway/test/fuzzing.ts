import { expect } from 'vitest';

/** Cases for each tool or kind of file. For a longer search, raise it and vary `FC_SEED`. */
export const FUZZ_RUNS = Number(process.env.FUZZ_RUNS ?? 60);
/** A call that takes this long has hung. */
export const HANG_MS = 60_000;
/** The environment of a server that dies if it needs much memory. */
export const CAPPED = { NODE_OPTIONS: '--max-old-space-size=256' };

const RAW =
  /unexpected fault|\n\s+at .*:\d+|SQLITE_|\bE(NOENT|ISDIR|NOTDIR|LOOP|NAMETOOLONG|2BIG)\b/;

/** An answer must fit a client, and an error must be in our own words. */
export function expectClear(text, isError) {
  expect(RAW.exec(text) && text.slice(0, 500)).toBeNull();
  expect(text.length).toBeLessThanOrEqual(40_000);
  if (isError) expect(text.length).toBeGreaterThan(15);
}
