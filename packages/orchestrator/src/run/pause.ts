import type { JobFailure } from '@tasklane/cli-runner';
import type { Run } from './run.ts';

const SHORTEST_PAUSE_MS = 2000;
const BLIND_PAUSE_MS = 5 * 60_000;
const MAX_OUTAGE_MS = 6 * 3_600_000;

/** Why a failure stops the run, and what to do. */
export function stopReason({ message, remedy }: JobFailure): string {
  // A job's remedy speaks of its session, which a run continues by itself.
  return `${message.replace(/\.?$/, '.')} ${remedy.replace(/, then continue with the sessionId/, '')}`;
}

/** Holds back every lane during a usage limit or an outage of the API. */
export class Pause {
  readonly #run: Run;
  #until: number | undefined;
  #outageSince: number | undefined;

  constructor(run: Run) {
    this.#run = run;
  }

  /** Returns a reason to stop instead, if waiting has not helped. */
  begin(failure: JobFailure): string | undefined {
    const now = Date.now();
    let wait = failure.resetsAt ? Date.parse(failure.resetsAt) - now : BLIND_PAUSE_MS;
    if (failure.kind !== 'usage_limit') {
      this.#outageSince ??= now;
      if (now - this.#outageSince > MAX_OUTAGE_MS) return stopReason(failure);
      wait = Math.min(now - this.#outageSince, BLIND_PAUSE_MS);
    }
    const until = now + Math.max(wait, SHORTEST_PAUSE_MS);
    if (until < (this.#until ?? 0) + SHORTEST_PAUSE_MS) return undefined;
    this.#until = until;
    const cause =
      failure.kind === 'usage_limit'
        ? 'The usage limit is reached'
        : `The API is failing (${failure.message})`;
    this.#say('paused', `${cause}. Paused until ${new Date(until).toLocaleString()}.`);
    return undefined;
  }

  /** Hears that the API has answered. */
  endOutage(): void {
    this.#outageSince = undefined;
  }

  /** Whether agents must still wait. */
  holds(): boolean {
    if (this.#until === undefined) return false;
    if (Date.now() < this.#until) return true;
    this.#until = undefined;
    this.#say('running', 'The pause is over.');
    return false;
  }

  #say(status: 'paused' | 'running', text: string): void {
    const { record } = this.#run;
    record.store.runs.update(record.id, { status, note: status === 'paused' ? text : null });
    record.emit({ type: 'note', text });
  }
}
