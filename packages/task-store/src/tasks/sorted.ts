import type { Sql } from '../database/sql.ts';
import { invalid, oneOf } from './fields.ts';
import { toConditions } from './filter.ts';
import { isTallied, scan, stagesOf } from './list.ts';
import { selectSummaries } from './rows.ts';
import { TASK_STAGES, type TaskFilter, type TaskSummary } from './types.ts';

/** What tasks can be sorted by. `next` puts ready tasks first, as `nextTask` would give them. */
export const TASK_SORT_KEYS = [
  'id',
  'title',
  'stage',
  'type',
  'priority',
  'assignee',
  'due',
  'updated',
  'next',
] as const;

/** An order, and which part of it to give. */
export interface TaskSorting {
  by: (typeof TASK_SORT_KEYS)[number];
  descending?: boolean | undefined;
  limit: number;
  offset?: number | undefined;
}

const TERMS: Record<TaskSorting['by'], string[]> = {
  id: [],
  title: ['t.title COLLATE NOCASE'],
  stage: [`instr('${TASK_STAGES.join()}', t.stage)`],
  type: ['t.type'],
  priority: ['t.urgency'],
  assignee: ['t.assignee COLLATE NOCASE'],
  due: ['t.due_date'],
  updated: ['t.updated_at'],
  next: ['NOT t.ready', 't.blocked', 't.urgency', 't.rank'],
};

/** A part of the tasks that match, in the given order, with their true total. Blanks come last. */
export function sortedTasks(
  sql: Sql,
  filter: TaskFilter,
  { by, descending, limit, offset = 0 }: TaskSorting,
): { total: number; tasks: TaskSummary[] } {
  if (![limit, offset].every((count) => Number.isSafeInteger(count) && count >= 0)) {
    throw invalid('The limit and the offset must be whole numbers from 0.');
  }
  const order = [...TERMS[oneOf('sort key', by, TASK_SORT_KEYS)], 't.key']
    .map((term) => `${term} ${descending ? 'DESC' : 'ASC'} NULLS LAST`)
    .join();
  const conditions = toConditions(sql, filter);
  const { facets, values } = conditions;
  const from = isTallied(conditions)
    ? `FROM tasks t WHERE ${facets.join(' AND ')}`
    : scan(conditions);
  const total = stagesOf(sql, conditions).reduce((sum, { count }) => sum + count, 0);
  const page = `SELECT t.key ${from} ORDER BY ${order} LIMIT +@limit OFFSET +@offset`;
  const rows = `FROM tasks t WHERE key IN (${page}) ORDER BY ${order}`;
  return {
    total,
    tasks: total > 0 ? selectSummaries(sql, rows, { ...values, limit, offset }) : [],
  };
}

/** Who has tasks, in order of name. At most 200. */
export function assignees(sql: Sql): string[] {
  return sql.column(
    `SELECT DISTINCT assignee COLLATE NOCASE FROM tasks
     WHERE hidden = 0 AND assignee IS NOT NULL ORDER BY 1 LIMIT 200`,
  );
}
