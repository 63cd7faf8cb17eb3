import type { Env } from '@tasklane/testkit';

/** One piece of work, as each interface asks for it. A tool has `args`, and a command `argv`. */
export interface Step {
  /** The default is the case's own. */
  tool?: string;
  args?: Record<string, unknown>;
  /** What follows the command's name. */
  argv?: string[];
  library?: () => unknown;
}

/** A step to time, and how to tell that it worked. */
export interface Trial extends Step {
  /** A call that waits for the work of a tool that answers at once. It is timed too. */
  follow?: (reply: string) => Step;
  /** Must be in the reply, the output, or the library's result as JSON. */
  says?: string | RegExp;
  /** Must be true afterwards. */
  holds?: () => unknown;
  /** For a command that runs until it is stopped: it is timed to its first output. */
  stays?: boolean;
}

/** Makes a trial. `word` is new each time; `prepare` takes an untimed step through the same server. */
export type Case = (
  word: string,
  prepare: (step: Step) => Promise<string>,
) => Trial | Promise<Trial>;

/** A freshly made project, and the cases that run on it. */
export interface Fixture {
  dir: string;
  env?: Env;
  tools?: Record<string, Case>;
  commands?: Record<string, Case>;
}

/** A kind of input, in three sizes: small, large, and ten times that. */
export interface Subject {
  unit: string;
  sizes: [number, number, number];
  make(size: number): Fixture | Promise<Fixture>;
}

/** A list of `length` things. */
export function times<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}
