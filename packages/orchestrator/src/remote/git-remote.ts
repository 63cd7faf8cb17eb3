import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { oneLine, TasklaneError } from '@tasklane/base';
import type { Repository } from '../git/repository.ts';
import { hideLogins } from './address.ts';
import { onAbort } from './waiting.ts';

const QUEUE_REF = 'refs/tasklane/queue';
const TIMEOUT_MS = 10 * 60_000;
const RETRY_WAITS_MS = [250, 1500];
// Windows limits a command line to 32,000 characters.
const REFS_AT_ONCE = 100;
const PUSH = ['push', '--quiet', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'];
const FETCH = [
  ...['fetch', '--quiet', '--no-tags', '--no-prune', '--no-recurse-submodules'],
  ...['--no-write-fetch-head', '--no-auto-gc'],
];

/** The git remote that carries code between the machines. */
export class GitRemote {
  /** Its name or URL, without any login. */
  readonly shown: string;
  readonly #repository: Repository;
  readonly #remote: string;
  readonly #closing = new AbortController();

  constructor(repository: Repository, remote: string) {
    this.#repository = repository;
    this.#remote = remote;
    this.shown = hideLogins(remote);
  }

  /**
   * The name of this repository's queue. The remote itself holds it, since each machine may know the
   * remote by another URL, and forks share their commits. Whoever comes first makes it.
   */
  async queueName(): Promise<string> {
    const find = async () => (await this.list(QUEUE_REF)).get(QUEUE_REF);
    const known = await find();
    if (known) return known;
    const message = `Name the queue of Tasklane's workers\n\n${crypto.randomUUID()}\n`;
    const made = await this.#repository.commit(await this.#repository.emptyTree(), [], message);
    try {
      await this.#run('push to', PUSH, [`${made}:${QUEUE_REF}`], []);
      return made;
    } catch (error) {
      return (await find()) ?? Promise.reject(error);
    }
  }

  /** The refs that match a pattern, each with its commit. */
  async list(pattern: string): Promise<Map<string, string>> {
    const lines = await this.#run('read', ['ls-remote'], [pattern], []);
    return new Map(
      [...lines.matchAll(/^(\S+)\t(\S+)$/gm)].map(([, id = '', ref = '']) => [ref, id]),
    );
  }

  /** Pushes `commit:ref` pairs. */
  async push(refspecs: string[]): Promise<void> {
    await this.#runInParts('push to', PUSH, refspecs, RETRY_WAITS_MS);
  }

  /** Fetches commits that the remote has branches at. */
  async fetch(refspecs: string[]): Promise<void> {
    await this.#runInParts('fetch from', FETCH, refspecs, RETRY_WAITS_MS);
  }

  /** Deletes refs. */
  async delete(refs: string[]): Promise<void> {
    const refspecs = refs.map((ref) => `:${ref}`);
    await this.#runInParts('delete branches of', PUSH, refspecs, []);
  }

  /** Ends the transfers that are under way. */
  close(): void {
    this.#closing.abort();
  }

  async #runInParts(verb: string, command: string[], refspecs: string[], waits: number[]) {
    for (let at = 0; at < refspecs.length; at += REFS_AT_ONCE) {
      await this.#run(verb, command, refspecs.slice(at, at + REFS_AT_ONCE), waits);
    }
  }

  async #run(verb: string, command: string[], refs: string[], waits: number[]): Promise<string> {
    const { signal } = this.#closing;
    signal.throwIfAborted();
    const child = this.#repository.git.start([...command, '--', this.#remote, ...refs]);
    child.stdin.end();
    const end = () => child.kill();
    const timer = setTimeout(end, TIMEOUT_MS);
    const stopListening = onAbort(signal, end);
    // An ssh that outlives an ended git would hold the pipes open.
    child.on('exit', () => child.killed && child.stdout.destroy() && child.stderr.destroy());
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout).catch(() => ''),
      text(child.stderr).catch(() => ''),
      once(child, 'exit'),
    ]).finally(() => {
      clearTimeout(timer);
      stopListening();
    });
    if (code === 0) return stdout;
    const [wait, ...later] = waits;
    if (wait && !child.killed) return sleep(wait).then(() => this.#run(verb, command, refs, later));
    const said = child.killed ? 'It did not answer.' : hideLogins(oneLine(stderr)).slice(0, 1000);
    throw new TasklaneError(
      'remote_failed',
      `Could not ${verb} the remote ${this.shown}. It must let this machine read and write branches under tasklane/remote/ and the ref ${QUEUE_REF}, without a prompt. Git said: ${said}`,
    );
  }
}
