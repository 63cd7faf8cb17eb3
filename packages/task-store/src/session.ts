import type { Database } from './database/database.ts';
import type { Sql } from './database/sql.ts';
import type { Change } from './tasks/change.ts';
import { renewLease } from './tasks/claims.ts';
import { optionalLine } from './tasks/fields.ts';
import type { TaskAuthor } from './tasks/types.ts';

const DEFAULT_ACTOR = 'agent';
const DEFAULT_LEASE_MS = 4 * 3_600_000;

/** How a store behaves. */
export interface TaskStoreOptions {
  /** The actor of a change that names none: `agent` unless given. */
  actor?: string | undefined;
  /** How long a claim lasts after its holder's last write: 4 hours unless given. */
  leaseMs?: number | undefined;
  /** The clock. */
  now?: (() => Date) | undefined;
}

/** One user of a database: it stamps each change with an actor and the time. */
export class Session {
  readonly database: Database;
  readonly now: () => Date;
  readonly #options: TaskStoreOptions;
  // Unnamed agents share an actor. If they shared a lease too, a dead one's would never lapse.
  readonly #unnamed = `process ${process.pid} ${performance.timeOrigin}`;

  constructor(database: Database, options: TaskStoreOptions) {
    this.database = database;
    this.now = options.now ?? (() => new Date());
    this.#options = options;
  }

  /** Changes stored tasks in one transaction. */
  change<T>(author: TaskAuthor, work: (change: Change) => T): T {
    return this.database.change((sql) => work(this.#begin(sql, author)));
  }

  /** Like `change`, but makes the store if there is none. `work` may run twice. */
  add<T>(author: TaskAuthor, work: (change: Change) => T): T {
    const stamped = (sql: Sql) => work(this.#begin(sql, author));
    this.database.rehearse(stamped);
    return this.database.add(stamped);
  }

  #begin(sql: Sql, author: TaskAuthor): Change {
    const named = optionalLine('actor', author.actor) ?? this.#options.actor;
    const now = this.now();
    const change = {
      sql,
      actor: named ?? DEFAULT_ACTOR,
      holder: named ?? this.#unnamed,
      at: now.toISOString(),
      leaseEnd: new Date(+now + (this.#options.leaseMs ?? DEFAULT_LEASE_MS)).toISOString(),
    };
    renewLease(change);
    return change;
  }
}
