/** Work that wants to land. */
export interface Candidate<Result> {
  /** Makes one commit of the work on `onto`. Undefined for a conflict. */
  join(onto: string): Promise<string | undefined>;
  check(commit: string, signal: AbortSignal): Promise<Result>;
  /** Called when the commit's parent is the tip. Lands it or not, and says which. */
  decide(commit: string, result: Result): Promise<boolean>;
}

/** Candidates that are each built on the one before, in the hope that all of them land. */
interface Train {
  /** Resolves to the commit that the next candidate builds on. */
  end: Promise<string>;
  /** Resolves when every candidate so far has been decided. */
  decided: Promise<unknown>;
  derail: AbortController;
}

/**
 * Lands work one commit at a time, and only a commit that was itself checked. Checks overlap: each
 * candidate is joined with those ahead of it, and starts over if one of them does not land.
 */
export class MergeQueue {
  #tip: string;
  #train: Train;

  constructor(tip: string) {
    this.#tip = tip;
    this.#train = trainFrom(tip);
  }

  /** The newest commit that has landed. */
  get tip(): string {
    return this.#tip;
  }

  /** Resolves once a candidate has been judged against exactly what has landed. */
  async land<Result>(candidate: Candidate<Result>): Promise<'landed' | 'refused' | 'conflict'> {
    for (;;) {
      const train = this.#train;
      const { end: onto, decided: ahead } = train;
      const joined = onto.then((commit) => candidate.join(commit));
      const outcome = this.#ride(candidate, train, joined, ahead);
      train.end = joined.then((commit) => commit ?? onto).catch(() => onto);
      train.decided = Promise.allSettled([ahead, outcome]);
      const found = await outcome;
      if (found) return found;
    }
  }

  async #ride<Result>(
    candidate: Candidate<Result>,
    train: Train,
    joined: Promise<string | undefined>,
    ahead: Promise<unknown>,
  ) {
    const { signal } = train.derail;
    const commit = await joined;
    if (commit === undefined) {
      await ahead;
      return signal.aborted ? undefined : 'conflict';
    }
    const checked = candidate.check(commit, signal);
    await Promise.allSettled([checked, ahead]);
    if (signal.aborted) return undefined;
    let hasLanded = false;
    try {
      hasLanded = await candidate.decide(commit, await checked);
      return hasLanded ? 'landed' : 'refused';
    } finally {
      if (hasLanded) this.#tip = commit;
      else {
        this.#train = trainFrom(this.#tip);
        train.derail.abort();
      }
    }
  }
}

function trainFrom(tip: string): Train {
  return { end: Promise.resolve(tip), decided: Promise.resolve(), derail: new AbortController() };
}
