import { existsSync, renameSync, rmSync } from 'node:fs';
import type { Place } from '../database/connect.ts';
import type { Driver } from '../database/driver.ts';
import { corruptStore } from '../database/failures.ts';
import { migrate } from '../database/migrations.ts';
import { Sql } from '../database/sql.ts';
import { prefixFor } from '../project/prefix.ts';
import { indexAllText } from '../tasks/search.ts';
import { takeId } from '../tasks/write.ts';
import { matchAuthors, type Stamped } from './comment-authors.ts';

/** Children first, which is the order for dropping them. */
const TABLES = ['task_history', 'task_links', 'task_comments', 'tasks', 'projects'];
const TIME = (column: string) =>
  `coalesce(strftime('%Y-%m-%dT%H:%M:%fZ', ${column}), ${column}, '')`;
const OF_A_TASK = 'task_id IN (SELECT key FROM tasks)';

/** Whether a file without a format number is a claude-task-mcp store. */
export function isOldStore(sql: Sql): boolean {
  return (
    columnsOf(sql, 'projects').includes('prefix') && columnsOf(sql, 'tasks').includes('task_number')
  );
}

/** Throws unless the whole file is sound: an upgrade must not rewrite a damaged one. */
export function checkOldStore(sql: Sql, path: string): void {
  if (sql.column('PRAGMA quick_check(1)')[0] !== 'ok') throw corruptStore(path);
}

/** Backs up a claude-task-mcp store and rewrites it as format 1, inside the caller's transaction. */
export function upgradeOldStore(driver: Driver, sql: Sql, { root, path }: Place): void {
  backUp(driver, path);
  const present = TABLES.filter((table) => columnsOf(sql, table).length > 0);
  for (const table of present) sql.run(`ALTER TABLE ${table} RENAME TO old_${table}`);
  migrate(sql.connection, 0, 1);

  // A moved repository has a project for each place where it has been.
  sql.run(
    `INSERT INTO project (key, prefix, last_number) VALUES (1,
       coalesce((SELECT prefix FROM old_projects ORDER BY path = ? DESC, id DESC LIMIT 1), ?),
       coalesce((SELECT max(task_number) FROM old_tasks), 0))`,
    ...[root, prefixFor(root)],
  );
  const renamed = copyTasks(sql);
  if (present.includes('task_history')) copyHistory(sql);
  if (present.includes('task_comments')) copyComments(sql);
  if (present.includes('task_links')) copyLinks(sql);
  for (const names of renamed) {
    sql.run(
      `INSERT INTO history (task, actor, at, event, field, old_value, new_value)
       VALUES (@key, 'upgrade', ${TIME(`'now'`)}, 'field_changed', 'id', @old, @id)`,
      names,
    );
  }
  indexAllText(sql);
  for (const table of present) sql.run(`DROP TABLE old_${table}`);
}

/** Through SQLite, since the rows may all be in the `-wal` file. The caller holds off writers. */
function backUp(driver: Driver, path: string): void {
  let backup = `${path}.backup`;
  for (let copy = 2; existsSync(backup); copy++) backup = `${path}.backup-${copy}`;
  const partial = `${backup}.partial`;
  rmSync(partial, { force: true });
  const reader = new driver(path, { readonly: true });
  try {
    new Sql(reader).run('VACUUM INTO ?', partial);
  } finally {
    reader.close();
  }
  renameSync(partial, backup);
}

/** Returns the tasks that needed a new id, because two projects with one prefix had given it out. */
function copyTasks(sql: Sql): { key: number; old: string; id: string }[] {
  const columns = columnsOf(sql, 'old_tasks');
  const optional = (name: string) => (columns.includes(name) ? `nullif(${name}, '')` : 'NULL');
  const copy = `INSERT INTO tasks (key, rank, id, title, description, type, priority, stage,
      estimate, assignee, due_date, created_at, updated_at)
    SELECT id, id, @id, coalesce(title, ''), ${optional('description')}, type,
      coalesce(priority, 'medium'), coalesce(stage, 'ideation'), ${optional('estimate')},
      ${optional('assignee')}, ${optional('due_date')}, ${TIME('created_at')}, ${TIME('updated_at')}
    FROM old_tasks WHERE id = @key`;
  const rows = sql.all<{ key: number; old: string }>(
    'SELECT id AS key, task_id AS old FROM old_tasks ORDER BY id',
  );
  return rows.flatMap(({ key, old }) => {
    const id = sql.get('SELECT 1 FROM tasks WHERE id = ?', old) ? takeId({ sql }) : old;
    sql.run(copy, { key, id });
    return id === old ? [] : [{ key, old, id }];
  });
}

function copyHistory(sql: Sql): void {
  sql.run(
    `INSERT INTO history (key, task, actor, at, event, field, old_value, new_value)
     SELECT id, task_id, actor, ${TIME('created_at')}, event_type, field, old_value, new_value
     FROM old_task_history WHERE ${OF_A_TASK}`,
  );
}

function copyComments(sql: Sql): void {
  sql.run(
    `INSERT INTO comments (key, task, at, body)
     SELECT id, task_id, ${TIME('created_at')}, coalesce(body, '') FROM old_task_comments WHERE ${OF_A_TASK}`,
  );
  for (const task of sql.column<number>('SELECT DISTINCT task FROM comments')) {
    const comments = sql.all<Stamped & { key: number }>(
      'SELECT key, at FROM comments WHERE task = ? ORDER BY key',
      task,
    );
    const events = sql.all<Stamped & { actor: string | null }>(
      `SELECT actor, at FROM history WHERE task = ? AND event = 'comment_added' ORDER BY key`,
      task,
    );
    for (const [{ key }, { actor }] of matchAuthors(comments, events)) {
      sql.run('UPDATE comments SET author = ? WHERE key = ?', actor, key);
    }
  }
}

function copyLinks(sql: Sql): void {
  sql.run(
    `INSERT OR IGNORE INTO links (source, type, target)
     SELECT iif(turned, to_task_id, from_task_id), iif(turned, 'blocks', link_type), iif(turned, from_task_id, to_task_id)
     FROM (SELECT *, link_type IN ('depends-on', 'blocked-by') AS turned FROM old_task_links)
     WHERE from_task_id IN (SELECT key FROM tasks) AND to_task_id IN (SELECT key FROM tasks)`,
  );
}

function columnsOf(sql: Sql, table: string): string[] {
  return sql.column('SELECT name FROM pragma_table_info(?)', table);
}
