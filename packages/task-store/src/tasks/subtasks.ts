import type { Sql } from '../database/sql.ts';
import { type Change, record, touch } from './change.ts';
import { endOf, refuseCycle, startOf } from './cycles.ts';
import { invalid } from './fields.ts';
import { idAt } from './rows.ts';

/** How many levels a tree of tasks may have. */
export const MAX_DEPTH = 50;

/** Selects a task's subtasks, in order, under the name `t`. */
export const FROM_SUBTASKS = 'FROM tasks t WHERE parent = ? AND archived = 0 ORDER BY rank';

/** Throws unless `levels` more levels fit under `parent`. */
export function refuseDeepNesting(sql: Sql, parent: number, levels = 1): void {
  const above = sql.number(
    `WITH RECURSIVE up (key) AS
       (SELECT ? UNION SELECT parent FROM tasks JOIN up USING (key) WHERE parent IS NOT NULL)
     SELECT count(*) FROM up`,
    parent,
  );
  if (above + levels <= MAX_DEPTH) return;
  throw invalid(`Subtasks nest at most ${MAX_DEPTH} levels deep. Choose a parent nearer the top.`);
}

/** Moves a task, with its subtasks, under another parent or to the top. */
export function setParent(change: Change, task: number, parent: number | null): void {
  const { sql } = change;
  const [before = null] = sql.column<number | null>('SELECT parent FROM tasks WHERE key = ?', task);
  if (before === parent) return;
  if (parent === task)
    throw invalid(`${idAt(sql, task)} can't be its own parent. Name another task.`);
  // The ties to the old parent end here, so they must not count toward a cycle.
  sql.run('UPDATE tasks SET parent = NULL WHERE key = ?', task);
  if (parent !== null) {
    refuseCycle(sql, endOf(parent), endOf(task));
    refuseCycle(sql, startOf(task), startOf(parent));
    refuseDeepNesting(sql, parent, heightOf(sql, task));
    sql.run('UPDATE tasks SET parent = ? WHERE key = ?', parent, task);
  }
  record(change, task, 'field_changed', {
    field: 'parent_id',
    from: idAt(sql, before),
    to: idAt(sql, parent),
  });
  touch(change, task);
}

/** Puts sibling tasks in the given order. They trade ranks, so no other task moves. */
export function arrange(sql: Sql, tasks: number[]): void {
  const ranks = tasks.map((task) => sql.number('SELECT rank FROM tasks WHERE key = ?', task));
  for (const [index, rank] of ranks.toSorted((a, b) => a - b).entries()) {
    if (rank !== ranks[index])
      sql.run('UPDATE tasks SET rank = ? WHERE key = ?', rank, tasks[index]);
  }
}

function heightOf(sql: Sql, task: number): number {
  return sql.number(
    `WITH RECURSIVE down (key, level) AS
       (SELECT ?, 1 UNION ALL SELECT t.key, level + 1 FROM tasks t JOIN down ON t.parent = down.key)
     SELECT max(level) FROM down`,
    task,
  );
}
