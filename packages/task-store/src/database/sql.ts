import type { Connection, Statement } from './driver.ts';

const MAX_STATEMENTS = 500;

/**
 * Runs SQL on a connection, preparing each text once. Users' values are bound, never spliced.
 * Write `LIMIT +?`: SQLite compiles a statement with a bare `LIMIT ?` again on every run.
 */
export class Sql {
  readonly connection: Connection;
  readonly #statements = new Map<string, Statement>();

  constructor(connection: Connection) {
    this.connection = connection;
  }

  /** The first row. */
  get<Row>(text: string, ...values: unknown[]): Row | undefined {
    return this.#prepare(text)
      .pluck(false)
      .get(...values) as Row | undefined;
  }

  /** Every row. */
  all<Row>(text: string, ...values: unknown[]): Row[] {
    return this.#prepare(text)
      .pluck(false)
      .all(...values) as Row[];
  }

  /** The first column of every row. */
  column<Value>(text: string, ...values: unknown[]): Value[] {
    return this.#prepare(text)
      .pluck(true)
      .all(...values) as Value[];
  }

  /** The first column of the first row, or 0. */
  number(text: string, ...values: unknown[]): number {
    return this.column<number | null>(text, ...values)[0] ?? 0;
  }

  /** Runs a change, and returns how many rows it touched. */
  run(text: string, ...values: unknown[]): number {
    return this.#prepare(text).run(...values).changes;
  }

  /** Runs an insert, and returns the new row's key. */
  insert(text: string, ...values: unknown[]): number {
    return Number(this.#prepare(text).run(...values).lastInsertRowid);
  }

  #prepare(text: string): Statement {
    let statement = this.#statements.get(text);
    if (!statement) {
      if (this.#statements.size >= MAX_STATEMENTS) this.#statements.clear();
      statement = this.connection.prepare(text);
      this.#statements.set(text, statement);
    }
    return statement;
  }
}
