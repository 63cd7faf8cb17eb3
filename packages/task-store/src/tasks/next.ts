import type { Sql } from '../database/sql.ts';
import { type Change, record } from './change.ts';
import { claim, claimOn } from './claims.ts';
import { updateTask } from './write.ts';

/** Where to look for the next task. */
export interface Scope {
  /** Only below this task. */
  parent: number | undefined;
  /** Not these tasks, nor any below them. */
  running: number[];
}

/** Why no task is ready: how many unfinished tasks there are of each kind. */
export interface TasksNotReady {
  /** Not planned yet. */
  unplanned: number;
  blocked: number;
  awaitingSubtasks: number;
  inProgress: number;
  /** Ready, but part of a live run. */
  inLiveRun: number;
}

/** Some tasks, and those below them that have subtasks. It never visits the many leaves. */
const parentsFrom = (roots: string) => `(WITH RECURSIVE tree (key) AS (${roots} UNION
  SELECT c.key FROM tree CROSS JOIN tasks c INDEXED BY tasks_parents
  WHERE c.parent = tree.key AND c.subtasks > 0) SELECT key FROM tree)`;
const SCOPE = parentsFrom('SELECT @parent');
const RUNNING = 'SELECT value FROM json_each(@running)';
const UNDER_PARENT = ` AND +t.parent IN ${SCOPE}`;
const NOT_RUNNING = ` AND t.key NOT IN (${RUNNING}) AND coalesce(t.parent, 0) NOT IN ${parentsFrom(RUNNING)}`;

/** The best task that is ready, or whose claim has lapsed. */
export function bestTask(sql: Sql, { parent, running }: Scope, now: string): number | undefined {
  const within =
    (parent === undefined ? '' : UNDER_PARENT) + (running.length > 0 ? NOT_RUNNING : '');
  return sql.column<number>(
    `SELECT * FROM (
       SELECT key, urgency, rank FROM tasks t WHERE ready = 1 ${within} ORDER BY urgency, rank LIMIT 1)
     UNION ALL SELECT key, urgency, rank
       FROM leases CROSS JOIN claims USING (holder) CROSS JOIN tasks t ON key = task
       WHERE expires_at <= @now AND open AND NOT blocked AND open_subtasks = 0 ${within}
     ORDER BY urgency, rank LIMIT 1`,
    { parent, running: JSON.stringify(running), now },
  )[0];
}

/** Moves a task to in-progress, held by the change's actor. */
export function claimTask(change: Change, key: number): void {
  const lapsed = claimOn(change.sql, key);
  if (lapsed)
    record(change, key, 'field_changed', { field: 'claim', from: lapsed.actor, to: change.actor });
  updateTask(change, key, { stage: 'in-progress' });
  claim(change, key);
}

/** Counts what stands in the way, given that `bestTask` found nothing. */
export function whyNotReady(sql: Sql, { parent }: Scope): TasksNotReady {
  const below = `(SELECT hidden, stage, ready, blocked, 1 AS tasks FROM tasks WHERE parent IN ${SCOPE})`;
  const kinds = sql.all<{ kind: keyof TasksNotReady; tasks: number }>(
    `SELECT sum(tasks) AS tasks, CASE
       WHEN stage = 'in-progress' THEN 'inProgress' WHEN stage != 'planned' THEN 'unplanned'
       WHEN blocked THEN 'blocked' WHEN ready THEN 'inLiveRun' ELSE 'awaitingSubtasks' END AS kind
     FROM ${parent === undefined ? 'tallies' : below}
     WHERE NOT hidden AND stage NOT IN ('complete', 'deployed') GROUP BY kind`,
    { parent },
  );
  const counts = { unplanned: 0, blocked: 0, awaitingSubtasks: 0, inProgress: 0, inLiveRun: 0 };
  for (const { kind, tasks } of kinds) counts[kind] = tasks;
  return counts;
}
