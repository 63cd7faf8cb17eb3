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
  const edge = cursor ? keyOf(sql, cursor) : newestFirst ? Number.MAX_SAFE_INTEGER : 0;
  const [beyond, direction] = newestFirst ? ['<', 'DESC'] : ['>', 'ASC'];
  const page: Pager = (key, from, values) =>
    sql.column(
      `SELECT ${key} ${from} AND ${key} ${beyond} @edge ORDER BY ${key} ${direction} LIMIT +@limit`,
      {
        ...values,
        // A number would be bound as a real, by which the full-text index can't seek.
        edge: BigInt(edge),
        limit: limit + 1,
      },
    );
  const { total, keys } = (isTallied(conditions) ? findByStage : findByScan)(sql, conditions, page);
  const shown = keys.sort((a, b) => (newestFirst ? b - a : a - b)).slice(0, limit);
  const tasks = selectSummaries(
    sql,
    'FROM json_each(?) k CROSS JOIN tasks t ON t.key = k.value',
    JSON.stringify(shown),
  );
  return { total, tasks, cursor: keys.length > limit ? (tasks.at(-1)?.id ?? null) : null };
}

/** How many of the tasks that match are in each stage. */
export function countByStage(sql: Sql, filter: TaskFilter): Record<TaskStage, number> {
  return Object.fromEntries([
    ...TASK_STAGES.map((stage) => [stage, 0]),
    ...stagesOf(sql, toConditions(sql, filter)).map(({ stage, count }) => [stage, count]),
  ]);
}

/** Gives the row keys of one page, and of one task more if there is one. */
type Pager = (key: string, from: string, values: object) => number[];

/** Whether the tallies can count what the conditions select. */
export function isTallied({ others, match }: Conditions): boolean {
  return others.length === 0 && match === '';
}

/** How many tasks the conditions select in each stage that has any. */
export function stagesOf(sql: Sql, conditions: Conditions): { stage: string; count: number }[] {
  const counted = isTallied(conditions)
    ? `sum(tasks) AS count FROM tallies t WHERE ${conditions.facets.join(' AND ')}`
    : `count(*) AS count ${scan(conditions)}`;
  return sql.all(`SELECT t.stage, ${counted} GROUP BY t.stage HAVING count > 0`, conditions.values);
}

/** The index holds each stage in number order, so a page is among the first few of each. */
function findByStage(sql: Sql, conditions: Conditions, page: Pager) {
  const stages = stagesOf(sql, conditions);
  const from = `FROM tasks t INDEXED BY tasks_by_stage WHERE ${conditions.facets.join(' AND ')} AND t.stage = @stage`;
  return {
    total: stages.reduce((sum, { count }) => sum + count, 0),
    keys: stages.flatMap(({ stage }) => page('t.key', from, { ...conditions.values, stage })),
  };
}

function findByScan(sql: Sql, conditions: Conditions, page: Pager) {
  const { match, values } = conditions;
  const from = scan(conditions);
  const total = sql.number(`SELECT count(*) ${searchAlone(sql, conditions) ?? from}`, values);
  return { total, keys: total === 0 ? [] : page(match ? 'search.rowid' : 't.key', from, values) };
}

/** A search without a filter is counted in the full-text index, without a look at any task. */
function searchAlone(sql: Sql, { match, facets, others }: Conditions): string | undefined {
  if (!match || others.length > 0 || facets.join() !== 't.hidden = 0') return undefined;
  const archived = 'SELECT key FROM tasks WHERE hidden = 1';
  return `FROM search WHERE search MATCH @match${sql.get(archived) ? ` AND +rowid NOT IN (${archived})` : ''}`;
}

/** The `FROM` and `WHERE` that select by the conditions, under the name `t`. */
export function scan({ facets, others, match }: Conditions): string {
  // The `+` keeps SQLite off the stage index: any of the other tests narrows far more.
  const where = [...facets.map((test) => `+${test}`), ...others].join(' AND ');
  return match
    ? `FROM search CROSS JOIN tasks t ON t.key = search.rowid WHERE search MATCH @match AND ${where}`
    : `FROM tasks t WHERE ${where}`;
}
