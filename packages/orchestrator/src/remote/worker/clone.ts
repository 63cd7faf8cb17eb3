import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createTurns, digest, type Lock, privateFolder, tryLock } from '@tasklane/base';
import type { RunnerConfig } from '@tasklane/cli-runner';
import { Git } from '../../git/git.ts';
import { Repository } from '../../git/repository.ts';
import { removeLanes } from '../../lane/lane-folders.ts';
import { hideLogins } from '../address.ts';
import { GitRemote } from '../git-remote.ts';
import { batched } from '../waiting.ts';

const MAX_REMEMBERED = 10_000;

/** A worker's own copy of its repository. It is kept in the state folder, and holds no URL. */
export class Clone {
  readonly repository: Repository;
  readonly remote: GitRemote;
  /** The folder for lanes. */
  readonly lanes: string;
  /** Counts this machine's workers for the repository, from 1. */
  readonly number: number;
  readonly #lock: Lock;
  readonly #takeTurn = createTurns();
  readonly #fetched = new Map<string, Promise<void>>();
  // With one ref at a recent commit, the remote sends only what is newer.
  readonly #fetch = batched<string>((commits) =>
    this.remote.fetch([...commits.slice(0, -1), `+${commits.at(-1)}:refs/tasklane/recent`]),
  );
  /** Pushes `commit:ref` pairs. */
  readonly push = batched<string>((refspecs) => this.remote.push(refspecs));

  private constructor(repository: Repository, url: string, home: Home) {
    this.repository = repository;
    this.remote = new GitRemote(repository, url);
    this.lanes = join(home.folder, 'lanes');
    this.number = home.number;
    this.#lock = home.lock;
  }

  /** Opens a clone that no other worker is using. A path or a remote's name is read from `cwd`. */
  static async open(remote: string, cwd: string, { env, stateDir }: RunnerConfig): Promise<Clone> {
    const named = await Git.at(cwd, env).run(['ls-remote', '--get-url', '--', remote]);
    const url = existsSync(resolve(cwd, named)) ? resolve(cwd, named) : named;
    const home = await freeHome(stateDir, digest(hideLogins(url), 10));
    try {
      const name = /(\w[\w.-]*?)(?:[\\/]?\.git)?[\\/]*$/.exec(hideLogins(url))?.[1] ?? 'project';
      const root = privateFolder(home.folder, 'clone', name);
      await Git.at(root, env).run(['init', '--quiet']);
      const clone = new Clone(await Repository.open(root, env), url, home);
      await removeLanes(clone.repository, clone.lanes);
      return clone;
    } catch (error) {
      home.lock.release();
      throw error;
    }
  }

  /** Fetches those of these commits that are not here yet. */
  async get(commits: string[]): Promise<void> {
    if (this.#fetched.size > MAX_REMEMBERED) this.#fetched.clear();
    const arrivals = commits.map((commit) => {
      const arrived = this.#fetched.get(commit) ?? this.#fetch([commit]);
      this.#fetched.set(commit, arrived);
      return arrived.catch((error: unknown) => {
        this.#fetched.delete(commit);
        throw error;
      });
    });
    await Promise.all(arrivals);
  }

  /** Brings the clone's own files to a commit. Lanes read modes and `.worktreeinclude` there. */
  async checkOut(commit: string): Promise<void> {
    const args = ['checkout', '--quiet', '--force', '--detach', commit];
    await this.#takeTurn('', () => this.repository.git.run(args));
  }

  /** Lets git pack and prune, if it thinks that it is time. */
  async compact(): Promise<void> {
    this.#fetched.clear();
    await this.repository.git.with({ setting: 'gc.auto=6700' }).try(['gc', '--auto', '--quiet']);
  }

  /** Leaves the clone to the next worker. */
  close(): void {
    this.remote.close();
    this.#lock.release();
  }
}

interface Home {
  folder: string;
  number: number;
  lock: Lock;
}

async function freeHome(stateDir: string, name: string): Promise<Home> {
  const workers = realpathSync(privateFolder(stateDir, 'workers'));
  for (let number = 1; ; number++) {
    const folder = join(workers, `${name}-${number}`);
    const lock = await tryLock({ stateDir, key: folder });
    if (lock) return { folder, number, lock };
  }
}
