import type { Sql } from '../database/sql.ts';
import { claimOn } from './claims.ts';
import { linksOf } from './links.ts';
import { selectSummaries, taskAt } from './rows.ts';
import { FROM_SUBTASKS } from './subtasks.ts';
import type { TaskComment, TaskDetails, TaskEvent, TaskResource } from './types.ts';

const ALL = -1;

/** A task with what is attached: the first `limit` links and subtasks, the last comments and events. */
export function detailsOf(sql: Sql, key: number, limit = ALL): TaskDetails {
  const history = sql.all<TaskEvent>(
    `SELECT event, actor, at, field, old_value AS oldValue, new_value AS newValue
     FROM history WHERE task = ? ORDER BY key DESC LIMIT +?`,
    ...[key, limit],
  );
  return {
    ...taskAt(sql, key),
    claim: claimOn(sql, key),
    links: linksOf(sql, key, limit),
    subtasks: selectSummaries(sql, `${FROM_SUBTASKS} LIMIT +?`, key, limit),
    comments: commentsOn(sql, key, limit),
    resources: resourcesOf(sql, key),
    history: history.reverse(),
    totals: {
      links: sql.number('SELECT link_count FROM tasks WHERE key = ?', key),
      comments: sql.number('SELECT count(*) FROM comments WHERE task = ?', key),
      history: sql.number('SELECT count(*) FROM history WHERE task = ?', key),
    },
  };
}

/** A task's last `limit` comments, oldest first. */
export function commentsOn(sql: Sql, key: number, limit = ALL): TaskComment[] {
  const query = 'SELECT author, at, body FROM comments WHERE task = ? ORDER BY key DESC LIMIT +?';
  return sql.all<TaskComment>(query, key, limit).reverse();
}

/** A task's resources, oldest first. */
export function resourcesOf(sql: Sql, key: number): TaskResource[] {
  return sql.all('SELECT name, url, description FROM resources WHERE task = ? ORDER BY key', key);
}
