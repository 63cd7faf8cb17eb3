import { statSync } from 'node:fs';
import { connect, connectEmpty, type Place } from './connect.ts';
import type { Driver } from './driver.ts';
import { explainFailure, newerStore } from './failures.ts';
import { FORMAT } from './migrations.ts';
import type { Sql } from './sql.ts';

/** A project's SQLite file, which need not exist yet. */
export class Database {
  readonly driver: Driver;
  readonly place: Place;
  /** `inode` is undefined while an empty store in memory stands in for the file. */
  #open: { sql: Sql; inode: bigint | undefined } | undefined;
  #connections = 0;
  readonly #onOpen: (() => void) | undefined;

  /** `onOpen` hears each time that the file is opened. */
  constructor(driver: Driver, place: Place, onOpen?: () => void) {
    this.#onOpen = onOpen;
    this.driver = driver;
    this.place = place;
  }

  /** Whether the file exists. */
  get exists(): boolean {
    return this.#inode() !== undefined;
  }

  /** Runs `work` on one snapshot. */
  read<T>(work: (sql: Sql) => T): T {
    return this.#transact('BEGIN', false, work);
  }

  /** Runs `work` as one change to stored tasks. Without a store, it finds no task and makes no file. */
  change<T>(work: (sql: Sql) => T): T {
    return this.#transact('BEGIN IMMEDIATE', false, work);
  }

  /** Runs `work` as one change, making the file if there is none. */
  add<T>(work: (sql: Sql) => T): T {
    return this.#transact('BEGIN IMMEDIATE', true, work);
  }

  /** Tries a first write in memory, so that one that is refused leaves no new store behind. */
  rehearse(work: (sql: Sql) => unknown): void {
    if (this.#open?.inode !== undefined || this.exists) return;
    const sql = connectEmpty(this.driver, this.place);
    try {
      sql.connection.transaction(() => work(sql))();
    } finally {
      sql.connection.close();
    }
  }

  /** A value that differs after any process has changed the store. */
  revision(): string {
    return this.read((sql) => {
      const others = sql.number('PRAGMA data_version');
      return `${this.#connections}.${others}.${sql.number('SELECT total_changes()')}`;
    });
  }

  /** Closes the file. The next use opens it again. */
  close(): void {
    this.#open?.sql.connection.close();
    this.#open = undefined;
  }

  #transact<T>(begin: string, creates: boolean, work: (sql: Sql) => T): T {
    try {
      const outer = this.#open?.sql;
      if (outer?.connection.inTransaction) return outer.connection.transaction(() => work(outer))();
      const sql = this.#connect(creates);
      sql.run(begin);
      try {
        // A newer release may have upgraded the file while this one had it open.
        const format = sql.number('PRAGMA user_version');
        if (format > FORMAT) throw newerStore(this.place.path, format);
        const result = work(sql);
        sql.run('COMMIT');
        return result;
      } finally {
        if (sql.connection.inTransaction) sql.run('ROLLBACK');
      }
    } catch (error) {
      throw explainFailure(error, this.place.path);
    }
  }

  #connect(creates: boolean): Sql {
    // After `git clean` or a restored backup, writes to the old handle would reach nobody.
    const inode = this.#inode();
    const onDisk = creates || inode !== undefined;
    if (this.#open && this.#open.inode === inode && onDisk === (inode !== undefined)) {
      return this.#open.sql;
    }
    this.close();
    const sql = (onDisk ? connect : connectEmpty)(this.driver, this.place);
    this.#open = { sql, inode: onDisk ? this.#inode() : undefined };
    this.#connections++;
    if (onDisk) this.#onOpen?.();
    return sql;
  }

  #inode(): bigint | undefined {
    return statSync(this.place.path, { bigint: true, throwIfNoEntry: false })?.ino;
  }
}
