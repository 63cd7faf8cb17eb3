import type { Sql } from '../database/sql.ts';
import { claimOn } from './claims.ts';
import { linksOf } from './links.ts';
import { selectSummaries, taskAt } from './rows.ts';
import { FROM_SUBTASKS } from './subtasks.ts';
import type { TaskComment, TaskDetails, TaskEvent, TaskResource } from './types.ts';

/** A task with everything that is attached to it. */
export function detailsOf(sql: Sql, key: number): TaskDetails {
  return {
    ...taskAt(sql, key),
    claim: claimOn(sql, key),
    links: linksOf(sql, key),
    subtasks: selectSummaries(sql, FROM_SUBTASKS, key),
    comments: commentsOn(sql, key),
    resources: resourcesOf(sql, key),
    history: sql.all<TaskEvent>(
      `SELECT event, actor, at, field, old_value AS oldValue, new_value AS newValue
       FROM history WHERE task = ? ORDER BY key`,
      key,
    ),
  };
}

/** A task's comments, oldest first. */
export function commentsOn(sql: Sql, key: number): TaskComment[] {
  return sql.all('SELECT author, at, body FROM comments WHERE task = ? ORDER BY key', key);
}

/** A task's resources, oldest first. */
export function resourcesOf(sql: Sql, key: number): TaskResource[] {
  return sql.all('SELECT name, url, description FROM resources WHERE task = ? ORDER BY key', key);
}
