import { RUN_TABLES } from '../runs/tables.ts';
import { TASK_TABLES } from '../tasks/tables.ts';
import { TASK_TRIGGERS } from '../tasks/triggers.ts';
import type { Connection } from './driver.ts';

/** Marks a SQLite file as ours: "TLAN". */
export const APPLICATION_ID = 0x544c414e;

/** Entry N takes format N to N + 1. A released entry never changes. */
const MIGRATIONS = [TASK_TABLES + TASK_TRIGGERS + RUN_TABLES];

/** The format that this release writes, kept in SQLite's `user_version`. */
export const FORMAT = MIGRATIONS.length;

/** Brings a store from one format to a later one, inside the caller's transaction. */
export function migrate(connection: Connection, from: number, to = FORMAT): void {
  for (const step of MIGRATIONS.slice(from, to)) connection.exec(step);
  connection.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${to}`);
}
