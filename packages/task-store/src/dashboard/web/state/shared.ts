import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that any code can set, and any component can follow through `use`. */
export function shared<T>(initial: T) {
  let value = initial;
  const listeners = new Set<() => void>();
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };
  return {
    subscribe,
    set(next: T) {
      value = next;
      for (const listener of listeners) listener();
    },
    use(): T {
      const [, show] = useState({ value });
      useLayoutEffect(() => subscribe(() => show({ value })), []);
      return value;
    },
  };
}
