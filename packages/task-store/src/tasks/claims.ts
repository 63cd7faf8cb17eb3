import type { Sql } from '../database/sql.ts';
import type { Change } from './change.ts';
import type { TaskDetails } from './types.ts';

/** Extends every claim of the change's holder. */
export function renewLease({ sql, holder, leaseEnd }: Change): void {
  sql.run('UPDATE leases SET expires_at = ? WHERE holder = ?', leaseEnd, holder);
}

/** Gives a task to the change's holder. */
export function claim(change: Change, task: number): void {
  const { sql, actor, holder, leaseEnd } = change;
  release(sql, task);
  sql.run('INSERT INTO claims (task, actor, holder) VALUES (?, ?, ?)', task, actor, holder);
  sql.run('INSERT OR IGNORE INTO leases (holder, expires_at) VALUES (?, ?)', holder, leaseEnd);
}

/** An unnamed actor whose server has restarted keeps its claim by writing to the task. */
export function resumeClaim(change: Change, task: number): void {
  const { sql, actor, holder } = change;
  const query = 'SELECT 1 FROM claims WHERE task = ? AND actor = ? AND holder != ?';
  if (sql.get(query, task, actor, holder)) claim(change, task);
}

/** Ends the claim on a task, if it has one. */
export function release(sql: Sql, task: number): void {
  const [holder] = sql.column<string>('SELECT holder FROM claims WHERE task = ?', task);
  if (holder === undefined) return;
  sql.run('DELETE FROM claims WHERE task = ?', task);
  sql.run(
    'DELETE FROM leases WHERE holder = @holder AND NOT EXISTS (SELECT 1 FROM claims WHERE holder = @holder)',
    { holder },
  );
}

/** Who has claimed a task, and until when. */
export function claimOn(sql: Sql, task: number): TaskDetails['claim'] {
  const query =
    'SELECT actor, expires_at AS expiresAt FROM claims JOIN leases USING (holder) WHERE task = ?';
  return sql.get<TaskDetails['claim']>(query, task) ?? null;
}
