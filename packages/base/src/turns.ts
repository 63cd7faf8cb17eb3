/** Makes a function that runs work with the same key one at a time, in the order of asking. */
export function createTurns(): <T>(key: string, work: () => T | Promise<T>) => Promise<T> {
  const lastInLine = new Map<string, Promise<unknown>>();
  return (key, work) => {
    const result = (lastInLine.get(key) ?? Promise.resolve()).then(work);
    const leave = () => lastInLine.get(key) === done && lastInLine.delete(key);
    const done: Promise<unknown> = result.then(leave, leave);
    lastInLine.set(key, done);
    return result;
  };
}
