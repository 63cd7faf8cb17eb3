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

const treeBelow = (roots: string) => `(WITH RECURSIVE tree (key) AS
  (${roots} UNION SELECT c.key FROM tasks c JOIN tree ON c.parent = tree.key) SELECT key FROM tree)`;
const UNDER_PARENT = ` AND +t.key IN ${treeBelow('SELECT key FROM tasks WHERE parent = @parent')}`;
const NOT_RUNNING = ` AND t.key NOT IN ${treeBelow('SELECT value FROM json_each(@running)')}`;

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
  const count = (test: string) =>
    parent === undefined
      ? sql.number(`SELECT sum(tasks) FROM tallies WHERE hidden = 0 AND ${test}`)
      : sql.number(`SELECT count(*) FROM tasks t WHERE hidden = 0 AND ${test} ${UNDER_PARENT}`, {
          parent,
        });
  return {
    unplanned: count(`stage IN ('ideation', 'design', 'refinement', 'estimated')`),
    blocked: count(`stage = 'planned' AND blocked`),
    awaitingSubtasks: count(`stage = 'planned' AND NOT blocked AND NOT ready`),
    inProgress: count(`stage = 'in-progress'`),
    inLiveRun: count('ready = 1'),
  };
}
