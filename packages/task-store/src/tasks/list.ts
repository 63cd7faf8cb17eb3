import type { Sql } from '../database/sql.ts';
import { invalid } from './fields.ts';
import { type Conditions, toConditions } from './filter.ts';
import { keyOf, selectSummaries } from './rows.ts';
import {
  TASK_STAGES,
  type TaskFilter,
  type TaskPage,
  type TaskQuery,
  type TaskStage,
} from './types.ts';

const DEFAULT_LIMIT = 50;

/** One page of the tasks that match, with their true total. */
export function listTasks(sql: Sql, query: TaskQuery): TaskPage {
  const { limit = DEFAULT_LIMIT, cursor, newestFirst } = query;
  if (!Number.isSafeInteger(limit) || limit < 1) {
    throw invalid(`The limit is ${limit}. Use a whole number from 1.`);
  }
  const conditions = toConditions(sql, query);
  const [from, values] = selection(conditions);
  const total = sql.number(`SELECT count(*) ${from}`, ...values);
  const [beyond, direction, edge] = newestFirst
    ? ['<', 'DESC', Number.MAX_SAFE_INTEGER]
    : ['>', 'ASC', 0];
  const rows = selectSummaries(
    sql,
    `FROM tasks t WHERE key IN (SELECT t.key ${from} AND t.key ${beyond} ? ORDER BY t.key ${direction} LIMIT ?)
     ORDER BY key ${direction}`,
    ...[...values, cursor ? keyOf(sql, cursor) : edge, limit + 1],
  );
  const tasks = rows.slice(0, limit);
  return { total, tasks, cursor: rows.length > limit ? (tasks.at(-1)?.id ?? null) : null };
}

/** How many of the tasks that match are in each stage. */
export function countByStage(sql: Sql, filter: TaskFilter): Record<TaskStage, number> {
  const [from, values] = selection(toConditions(sql, filter));
  const rows = sql.all<{ stage: string; count: number }>(
    `SELECT t.stage, count(*) AS count ${from} GROUP BY t.stage`,
    ...values,
  );
  return Object.fromEntries([
    ...TASK_STAGES.map((stage) => [stage, 0]),
    ...rows.map(({ stage, count }) => [stage, count]),
  ]);
}

function selection({ tests, values, match }: Conditions): [string, unknown[]] {
  const where = tests.join(' AND ');
  return match
    ? [
        `FROM search CROSS JOIN tasks t ON t.key = search.rowid WHERE search MATCH ? AND ${where}`,
        [match, ...values],
      ]
    : [`FROM tasks t WHERE ${where}`, values];
}
