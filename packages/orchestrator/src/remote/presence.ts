import type { ChainableCommander, Redis } from 'ioredis';

/** The start of every key that Tasklane keeps in Redis. */
export const KEY_PREFIX = 'tasklane';
const LEASE_MS = 60_000;
const ABSENT_MS = 10_000;

/** What a coordinator wants of a job: that it goes on, or that it stops and hands in what it has. */
export type Wish = 'go' | 'stop';

/** A coordinator's wishes by job id, and under `run`, its run's id. Empty if it has gone silent. */
export type Lease = Record<string, string>;

/** Who is there: the workers of one queue, and the runs that still want their jobs. */
export class Presence {
  readonly #redis: Redis;
  readonly #prefix: string;

  constructor(redis: Redis, queue: string) {
    this.#redis = redis;
    this.#prefix = `${KEY_PREFIX}:${queue}-presence`;
  }

  /** Replaces an owner's lease. BullMQ itself can cancel a job only from inside its worker. */
  async renew(owner: string, lease: Lease): Promise<void> {
    const key = `${this.#prefix}:lease:${owner}`;
    await transact(this.#redis.multi().del(key).hset(key, lease).pexpire(key, LEASE_MS));
  }

  /** An owner's lease. */
  lease(owner: string): Promise<Lease> {
    return this.#redis.hgetall(`${this.#prefix}:lease:${owner}`);
  }

  /** Says that a worker is there. */
  async attend(id: string, lanes: number): Promise<void> {
    const [key, now] = [`${this.#prefix}:workers`, await this.now()];
    await transact(
      this.#redis
        .multi()
        .zadd(key, now, `${lanes} ${id}`)
        .zremrangebyscore(key, 0, now - ABSENT_MS)
        .pexpire(key, ABSENT_MS),
    );
  }

  /** Says that it has gone. */
  async leave(id: string, lanes: number): Promise<void> {
    await this.#redis.zrem(`${this.#prefix}:workers`, `${lanes} ${id}`);
  }

  /** How many lanes the workers that are there have in all. */
  async lanes(): Promise<number> {
    const since = (await this.now()) - ABSENT_MS;
    const workers = await this.#redis.zrangebyscore(`${this.#prefix}:workers`, since, '+inf');
    return workers.reduce((sum, worker) => sum + Number.parseInt(worker, 10), 0);
  }

  /** The server's clock, since the machines' own may disagree. */
  async now(): Promise<number> {
    const [seconds, microseconds] = await this.#redis.time();
    return Number(seconds) * 1000 + Math.floor(Number(microseconds) / 1000);
  }
}

/** A refused transaction says only that it was discarded. Its first refused command says why. */
function transact(commands: ChainableCommander): Promise<unknown> {
  return commands.exec().catch((error: { previousErrors?: Error[] }) => {
    throw error.previousErrors?.[0] ?? error;
  });
}
