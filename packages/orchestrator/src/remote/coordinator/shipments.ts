import { createTurns } from '@tasklane/base';
import type { GitRemote } from '../git-remote.ts';
import { attemptRef, refPrefix } from '../protocol.ts';
import { batched } from '../waiting.ts';

const TIDY_AT = 64;

/** A run's branches on the remote: one for each commit that an order names, and the workers' own. */
export class Shipments {
  readonly #remote: GitRemote;
  readonly #owner: string;
  readonly #prefix: string;
  readonly #takeTurn = createTurns();
  /** The commits on the remote, or on their way, and how many orders need each. */
  readonly #sent = new Map<string, { arrived: Promise<void>; users: number }>();
  /** Workers' branches that have been fetched. */
  #received: string[] = [];
  /** Jobs whose branches could not be fetched, and so hold the only copy. */
  readonly #unfetched = new Set<string>();
  // A deletion takes the same turn, so that it can't overtake a new push of the same commit.
  readonly #push = batched<string>((commits) =>
    this.#takeTurn('', () => this.#remote.push(commits.map((id) => `${id}:${this.#refOf(id)}`))),
  );
  readonly #fetch = batched<string>((commits) => this.#remote.fetch(commits));

  constructor(remote: GitRemote, owner: string) {
    this.#remote = remote;
    this.#owner = owner;
    this.#prefix = refPrefix(owner);
  }

  /** Puts commits on the remote. They stay there until `release` is called. */
  send(commits: string[]): { arrived: Promise<unknown>; release(): void } {
    const held = commits.map((commit) => {
      const entry = this.#sent.get(commit) ?? { arrived: this.#push([commit]), users: 0 };
      this.#sent.set(commit, entry);
      entry.users += 1;
      return entry;
    });
    return {
      arrived: Promise.all(held.map(({ arrived }) => arrived)),
      release: () => {
        for (const entry of held) entry.users -= 1;
        this.#tidy();
      },
    };
  }

  /** Fetches a worker's commit by its id, so whatever else is pushed to its branch is never taken. */
  async receive(commit: string, jobId: string, delivery: number): Promise<void> {
    this.#unfetched.add(jobId);
    await this.#fetch([commit]);
    this.#unfetched.delete(jobId);
    this.#received.push(attemptRef(this.#owner, jobId, delivery));
  }

  /** Deletes all that this plan's runs have put on the remote, but for the work of `awaited` jobs. */
  sweep(awaited: string[]): Promise<void> {
    const kept = [...awaited, ...this.#unfetched].map((id) => attemptRef(this.#owner, id, ''));
    const isOver = (ref: string) =>
      ref.startsWith(this.#prefix) && !kept.some((start) => ref.startsWith(start));
    return this.#takeTurn('', async () => {
      const refs = await this.#remote.list(`${this.#prefix}*`);
      await this.#remote.delete([...refs.keys()].filter(isOver));
    });
  }

  // Every push reads all of the remote's refs, so a long run must not let them pile up.
  #tidy(): void {
    const idle = [...this.#sent].flatMap(([commit, { users }]) => (users === 0 ? [commit] : []));
    if (idle.length + this.#received.length < TIDY_AT) return;
    for (const commit of idle) this.#sent.delete(commit);
    const refs = [...idle.map((commit) => this.#refOf(commit)), ...this.#received.splice(0)];
    // What can't be deleted now is reported by the sweep at the end.
    this.#takeTurn('', () => this.#remote.delete(refs)).catch(() => {});
  }

  #refOf(commit: string): string {
    return `${this.#prefix}base-${commit.slice(0, 16)}`;
  }
}
