/// <reference path="./sqlite.d.ts" />
import { once, TasklaneError } from '@tasklane/base';

// The part of better-sqlite3 that is used, so that the library's users need no types for it.

/** Opens SQLite files. */
export type Driver = new (
  path: string,
  options?: { readonly?: boolean; timeout?: number },
) => Connection;

/** One open SQLite file. */
export interface Connection {
  readonly inTransaction: boolean;
  prepare(text: string): Statement;
  exec(text: string): unknown;
  pragma(text: string): unknown;
  transaction<T>(work: () => T): { (): T; immediate(): T };
  close(): unknown;
}

/** A prepared statement. */
export interface Statement {
  run(...values: unknown[]): { changes: number; lastInsertRowid: number | bigint };
  get(...values: unknown[]): unknown;
  all(...values: unknown[]): unknown[];
  iterate(...values: unknown[]): IterableIterator<unknown>;
  pluck(onlyFirstColumn: boolean): Statement;
}

/** Loads better-sqlite3. 13 crashes on Node 20, which lacks Node-API 10, and 12 on Node 24. */
export const loadDriver = once(async (): Promise<Driver> => {
  try {
    const { default: driver } = await (Number(process.versions.napi) >= 10
      ? import('better-sqlite3')
      : import('better-sqlite3-node20'));
    // The addon itself loads with the first connection.
    new driver(':memory:').close();
    return driver;
  } catch (cause) {
    throw new TasklaneError(
      'sqlite_missing',
      `SQLite is not installed for Node ${process.version}. Use Node 22 or later, or install Tasklane again with this version of Node, install scripts allowed and a C++ compiler.`,
      { cause },
    );
  }
});
