import { TasklaneError } from '@tasklane/base';
import type { Sql } from '../database/sql.ts';
import { quote } from './fields.ts';
import type { StoredTask, TaskSummary } from './types.ts';

// SQLite builds the JSON: one string crosses into JavaScript far faster than 18 columns.
const flag = (column: string) => `json(iif(t.${column}, 'true', 'false'))`;
const SUMMARY_FIELDS = `'id', t.id, 'title', t.title, 'type', t.type, 'priority', t.priority,
  'stage', t.stage, 'estimate', t.estimate, 'assignee', t.assignee, 'dueDate', t.due_date,
  'tags', json(t.tags), 'parentId', (SELECT id FROM tasks WHERE key = t.parent),
  'archived', ${flag('hidden')}, 'done', ${flag('done')}, 'ready', ${flag('ready')},
  'blocked', ${flag('blocked')}, 'subtaskCount', t.subtasks,
  'subtasksDone', t.subtasks - t.open_subtasks, 'createdAt', t.created_at, 'updatedAt', t.updated_at`;
const SELECT_SUMMARY = `SELECT json_object(${SUMMARY_FIELDS}) `;
const SELECT_TASK = `SELECT json_object(${SUMMARY_FIELDS},
  'description', t.description, 'context', t.context) `;

/** The tasks that `from` selects under the name `t`, without their long texts. */
export function selectSummaries(sql: Sql, from: string, ...values: unknown[]): TaskSummary[] {
  return sql.column<string>(SELECT_SUMMARY + from, ...values).map((row) => JSON.parse(row));
}

/** The tasks that `from` selects under the name `t`. */
export function selectTasks(sql: Sql, from: string, ...values: unknown[]): StoredTask[] {
  return sql.column<string>(SELECT_TASK + from, ...values).map((row) => JSON.parse(row));
}

/** The task with a row key that is known to exist. */
export function taskAt(sql: Sql, key: number): StoredTask {
  const [task] = selectTasks(sql, 'FROM tasks t WHERE key = ?', key);
  if (!task) throw new Error(`No task has the key ${key}`);
  return task;
}

/** The id of the task with a row key. */
export function idAt(sql: Sql, key: number | null): string | null {
  return sql.column<string>('SELECT id FROM tasks WHERE key = ?', key)[0] ?? null;
}

/** The row key of a task, by its id in any letter case. */
export function findKey(sql: Sql, id: string): number | undefined {
  const text = id.trim();
  // SQLite folds only ASCII letters.
  return sql.column<number>(
    'SELECT key FROM tasks WHERE id IN (?, ?)',
    text,
    text.toUpperCase(),
  )[0];
}

/** The row key of a task that must exist. */
export function keyOf(sql: Sql, id: string): number {
  const key = findKey(sql, id);
  if (key !== undefined) return key;
  const [newest] = sql.column<string>('SELECT id FROM tasks ORDER BY key DESC LIMIT 1');
  const hint = newest
    ? `The newest task is ${newest}; list the tasks to find the right id.`
    : 'This project has no tasks yet; check that it is the project you mean.';
  throw new TasklaneError('task_not_found', `Task ${quote(id)} was not found. ${hint}`);
}
