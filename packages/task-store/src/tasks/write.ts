import { clip } from '@tasklane/base';
import type { Sql } from '../database/sql.ts';
import { formatId } from '../project/prefix.ts';
import { type Change, record, touch } from './change.ts';
import { release, resumeClaim } from './claims.ts';
import { type Columns, invalid, requiredText, toColumns } from './fields.ts';
import { addLink, dropBlockers } from './links.ts';
import { keyOf } from './rows.ts';
import { indexComment, indexTags, indexText } from './search.ts';
import { refuseDeepNesting, setParent } from './subtasks.ts';
import type { NewTask, TaskChanges, TaskComment } from './types.ts';

const DEFAULTS: Required<Omit<Columns, 'title'>> = {
  type: 'feat',
  priority: 'medium',
  stage: 'ideation',
  description: null,
  context: null,
  estimate: null,
  assignee: null,
  due_date: null,
  tags: '[]',
  archived: 0,
};
const NAMES = ['title', ...Object.keys(DEFAULTS)];
const INSERT = `INSERT INTO tasks (key, rank, id, parent, created_at, updated_at, ${NAMES.join()})
  VALUES (@key, @key, @id, @parent, @at, @at, ${NAMES.map((name) => `@${name}`).join()})`;
const SELECT = `SELECT ${NAMES.join()} FROM tasks WHERE key = ?`;
const SEARCHED = ['title', 'description', 'context'];

/** Creates a task, and returns its row key. */
export function createTask(change: Change, task: NewTask): number {
  const { sql, at } = change;
  const columns = { ...DEFAULTS, ...toColumns({ ...task, title: task.title ?? '' }) };
  const parent = task.parentId ? keyOf(sql, task.parentId) : null;
  const blockers = keysOf(sql, task.dependsOn) ?? [];
  if (parent !== null) refuseDeepNesting(sql, parent);

  const key = sql.number('SELECT max(key) FROM tasks') + 1;
  sql.run(INSERT, { ...columns, key, id: takeId(change), parent, at });
  record(change, key, 'created');
  indexText(sql, key);
  indexTags(sql, key, '[]', columns.tags);
  for (const blocker of blockers) addLink(change, key, 'depends-on', blocker);
  return key;
}

/** Gives out the project's next id. */
export function takeId({ sql }: Pick<Change, 'sql'>): string {
  sql.run('UPDATE project SET last_number = last_number + 1');
  const [prefix = ''] = sql.column<string>('SELECT prefix FROM project');
  return formatId(prefix, sql.number('SELECT last_number FROM project'));
}

/** Applies changes to a task. A field that already has its value leaves no history. */
export function updateTask(change: Change, key: number, changes: TaskChanges): void {
  const { sql } = change;
  const columns = toColumns(changes);
  const { parentId, dependsOn } = changes;
  if (Object.keys(columns).length === 0 && parentId === undefined && dependsOn === undefined) {
    throw invalid('There is nothing to update. Give at least one field.');
  }
  resumeClaim(change, key);
  setColumns(change, key, columns);
  const blockers = keysOf(sql, dependsOn);
  if (blockers) dropBlockers(change, key, blockers);
  if (parentId !== undefined) setParent(change, key, parentId ? keyOf(sql, parentId) : null);
  for (const blocker of blockers ?? []) addLink(change, key, 'depends-on', blocker);
}

/** Adds a comment to a task. */
export function addComment(change: Change, key: number, text: string): TaskComment {
  const { sql, actor, at } = change;
  const body = requiredText('comment', text);
  const comment = sql.insert(
    'INSERT INTO comments (task, author, at, body) VALUES (?, ?, ?, ?)',
    key,
    actor,
    at,
    body,
  );
  record(change, key, 'comment_added', { to: clip(body, 100) });
  touch(change, key);
  resumeClaim(change, key);
  indexComment(sql, key, { key: comment, body });
  return { author: actor, at, body };
}

function setColumns(change: Change, key: number, columns: Columns): void {
  const { sql, at } = change;
  const before = sql.get<Record<string, string | number | null>>(SELECT, key) ?? {};
  const changed = Object.entries(columns).filter(([name, value]) => before[name] !== value);
  if (changed.length === 0) return;
  const assignments = changed.map(([name]) => `${name} = ?`).join();
  const values = changed.map(([, value]) => value);
  sql.run(`UPDATE tasks SET ${assignments}, updated_at = ? WHERE key = ?`, ...values, at, key);
  for (const [field, value] of changed) {
    const event = field === 'stage' ? 'stage_changed' : 'field_changed';
    record(change, key, event, { field, from: asText(before[field]), to: asText(value) });
    if (field === 'stage') release(sql, key);
    if (field === 'tags') indexTags(sql, key, String(before.tags), value);
  }
  if (changed.some(([name]) => SEARCHED.includes(name))) indexText(sql, key);
}

function keysOf(sql: Sql, ids: string[] | undefined): number[] | undefined {
  return ids?.filter(Boolean).map((id) => keyOf(sql, id));
}

function asText(value: string | number | null = null): string | null {
  return typeof value === 'number' ? String(value === 1) : value;
}
