import type { Sql } from '../database/sql.ts';
import type { TaskEvent } from './types.ts';

/** One write transaction: who makes it, and when. */
export interface Change {
  sql: Sql;
  actor: string;
  at: string;
  /** Who holds the claims that it makes: the named actor, else this one process. */
  holder: string;
  /** When those claims lapse. */
  leaseEnd: string;
}

/** Adds an entry to a task's history. */
export function record(
  { sql, actor, at }: Change,
  task: number,
  event: TaskEvent['event'],
  { field, from, to }: { field?: string; from?: string | null; to?: string | null } = {},
): void {
  sql.run(
    `INSERT INTO history (task, actor, at, event, field, old_value, new_value)
     VALUES (?, ?, ?, ?, ?, ?, ?)`,
    ...[task, actor, at, event, field, from, to],
  );
}

/** Marks a task as changed now. */
export function touch({ sql, at }: Change, task: number): void {
  sql.run('UPDATE tasks SET updated_at = ? WHERE key = ?', at, task);
}
