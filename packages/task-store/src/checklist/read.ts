import type { Sql } from '../database/sql.ts';
import { commentsOn, resourcesOf } from '../tasks/details.ts';
import { idAt, taskAt } from '../tasks/rows.ts';
import type { ChecklistItem, ChecklistProgress, ChecklistState } from './types.ts';

/** The title of a checklist that has no goal yet. */
export const UNTITLED = 'Untitled checklist';
/** How many items before the current one a window starts. */
const LOOK_BACK = 10;
const ITEMS = 'FROM tasks WHERE parent = ? AND archived = 0';

/** The row key of the current checklist's goal. */
export function currentGoal(sql: Sql): number | undefined {
  return sql.column<number>(
    'SELECT t.key FROM project JOIN tasks t ON t.key = checklist WHERE NOT hidden',
  )[0];
}

/** How many items a checklist has. */
export function lengthOf(sql: Sql, goal: number | undefined): number {
  return sql.number('SELECT subtasks FROM tasks WHERE key = ?', goal);
}

/** The row keys of `count` items, starting at an index. */
export function itemKeys(sql: Sql, goal: number, from: number, count: number): number[] {
  return sql.column(`SELECT key ${ITEMS} ORDER BY rank LIMIT +? OFFSET ?`, goal, count, from);
}

/** The totals and the first open item. */
export function progressOf(sql: Sql, goal: number | undefined): ChecklistProgress {
  if (goal === undefined) return { id: null, completed: 0, total: 0, percentage: 0, current: null };
  const total = lengthOf(sql, goal);
  const completed = total - sql.number('SELECT open_subtasks FROM tasks WHERE key = ?', goal);
  const firstOpen = sql.number(
    `SELECT count(*) ${ITEMS} AND rank < (SELECT rank ${ITEMS} AND NOT done ORDER BY rank LIMIT 1)`,
    ...[goal, goal],
  );
  const [current = null] = completed < total ? itemsOf(sql, goal, firstOpen, 1) : [];
  const percentage = total === 0 ? 0 : Math.round((completed / total) * 100);
  return { id: idAt(sql, goal), completed, total, percentage, current };
}

/** The current checklist, with at most `maxItems` items around the first open one. */
export function readChecklist(sql: Sql, maxItems = Number.MAX_SAFE_INTEGER): ChecklistState {
  const goal = currentGoal(sql);
  const progress = progressOf(sql, goal);
  const task = goal === undefined ? undefined : taskAt(sql, goal);
  const { total, current } = progress;
  const lookBack = Math.min(LOOK_BACK, Math.floor(maxItems / 2));
  const from = Math.max(0, Math.min((current?.index ?? total) - lookBack, total - maxItems));
  return {
    ...progress,
    goal: task?.description ?? (task && task.title !== UNTITLED ? task.title : ''),
    context: task?.context ?? '',
    tags: task?.tags ?? [],
    priority: task?.priority ?? null,
    estimate: task?.estimate ?? null,
    createdAt: task?.createdAt ?? null,
    updatedAt: task?.updatedAt ?? null,
    items: goal === undefined ? [] : itemsOf(sql, goal, from, maxItems),
    notes: goal === undefined ? [] : commentsOn(sql, goal),
    resources: goal === undefined ? [] : resourcesOf(sql, goal),
  };
}

function itemsOf(sql: Sql, goal: number, from: number, count: number): ChecklistItem[] {
  const rows = sql.column<string>(
    `SELECT json_array(id, title, coalesce(description, ''), coalesce(context, ''), done)
     ${ITEMS} ORDER BY rank LIMIT +? OFFSET ?`,
    ...[goal, count, from],
  );
  return rows.map((row, offset) => {
    const [id, title, description, context, done] = JSON.parse(row);
    return { index: from + offset, id, title, description, context, done: done === 1 };
  });
}
