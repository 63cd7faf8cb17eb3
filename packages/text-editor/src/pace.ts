import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 10;

/** Yields `items`, and lets other calls run between them. Reads are synchronous, which is faster. */
export async function* paced<T>(items: Iterable<T>): AsyncGenerator<T> {
  let since = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - since < SLICE_MS) continue;
    await setImmediate();
    since = performance.now();
  }
}
