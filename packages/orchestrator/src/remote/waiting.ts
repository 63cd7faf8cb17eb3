import { setMaxListeners } from 'node:events';

/** What `work` resolves to, or undefined if that takes longer than `ms`. */
export async function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), ms);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** What `work` resolves to, or undefined once `signal` aborts. */
export async function unlessAborted<T>(
  signal: AbortSignal,
  work: Promise<T>,
): Promise<T | undefined> {
  let stop = () => {};
  const aborted = new Promise<undefined>((resolve) => {
    stop = () => resolve(undefined);
  });
  return Promise.race([work, aborted]).finally(onAbort(signal, stop));
}

/** Calls `listener` once `signal` has aborted. Returns what takes it off again. */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  // Every lane listens to the run's one signal, and Node takes more than ten for a leak.
  setMaxListeners(0, signal);
  if (signal.aborted) listener();
  signal.addEventListener('abort', listener);
  return () => signal.removeEventListener('abort', listener);
}

/** Calls `step` every `ms`, but never while it is still running. Returns what stops it. */
export function repeat(ms: number, step: () => Promise<unknown>): () => void {
  let isBusy = false;
  const done = () => {
    isBusy = false;
  };
  const timer = setInterval(() => {
    if (isBusy) return;
    isBusy = true;
    step().then(done, done);
  }, ms);
  return () => clearInterval(timer);
}

/** Makes a function whose items go to `flush` together if they come while it is busy. */
export function batched<T>(flush: (items: T[]) => Promise<void>): (items: T[]) => Promise<void> {
  let last: Promise<unknown> = Promise.resolve();
  let next: { items: Set<T>; done: Promise<void> } | undefined;
  return (items) => {
    if (!next) {
      const gathered = new Set<T>();
      const done = last.then(() => {
        next = undefined;
        return flush([...gathered]);
      });
      next = { items: gathered, done };
      last = done.catch(() => {});
    }
    for (const item of items) next.items.add(item);
    return next.done;
  };
}
