import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { explain } from '@tasklane/base';

const GRACE_MS = 2500;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The one way out of a program. */
export interface Shutdown {
  add(step: () => unknown): void;
  /** Starts every step at once, so that children are signalled first, and exits when they end. */
  exit(code: number): void;
}

/** Routes the stop signals and a closed stdout to one shutdown. */
export function createShutdown(): Shutdown {
  const steps: (() => unknown)[] = [];
  let exiting = false;
  const exit = (code: number) => {
    if (exiting) return;
    exiting = true;
    const done = Promise.all(steps.map(attempt)).then(flushOutput);
    void Promise.race([done, sleep(GRACE_MS)]).then(() => process.exit(code));
  };
  for (const signal of SIGNALS) process.on(signal, () => exit(128 + constants.signals[signal]));
  // A reader that leaves is no failure, unless the command has said that its work is unfinished.
  process.stdout.on('error', () => exit(Number(process.exitCode ?? 0)));
  process.stderr.on('error', () => {});
  // A service that was still loading when the shutdown began must not start work.
  const add = (step: () => unknown) => void (exiting ? attempt(step) : steps.push(step));
  return { add, exit };
}

/** Resolves when everything written to stdout has left the process. */
export async function flushOutput(): Promise<void> {
  // A reply reaches stdout a few promise turns after its handler has ended.
  await new Promise(setImmediate);
  await new Promise((resolve) => process.stdout.write('', resolve));
}

async function attempt(step: () => unknown): Promise<void> {
  try {
    await step();
  } catch (error) {
    console.error(explain(error));
  }
}
