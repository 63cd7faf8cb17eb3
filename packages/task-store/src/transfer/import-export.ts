import { dirname } from 'node:path';
import { errorCode, parseJson, TasklaneError } from '@tasklane/base';
import * as z from 'zod';
import type { Database } from '../database/database.ts';
import { newerStore } from '../database/failures.ts';
import { FORMAT } from '../database/migrations.ts';
import type { Sql } from '../database/sql.ts';
import { indexAllText, indexTags } from '../tasks/search.ts';
import { MAX_DEPTH } from '../tasks/subtasks.ts';
import { dataTables, EXPORT_NAME } from './tables.ts';

const Header = z.object({ format: z.literal(EXPORT_NAME), version: z.int().positive() });
const Footer = z.object({ rows: z.int() });
const Line = z.object({
  table: z.string(),
  row: z.record(z.string(), z.union([z.string(), z.number(), z.null()])),
});
const Tags = z.array(z.string());

/** Whether text starts as an export does. */
export function isExport(text: string): boolean {
  return Header.safeParse(parseJson(/\S.*/.exec(text)?.[0])).success;
}

/** Reads an export into a store without tasks, whole or not at all. Returns the number of tasks. */
export function importExport(database: Database, text: string, file: string): number {
  const lines = text
    .split(/\r\n?|\n/)
    .flatMap((line, index) => (line.trim() ? [{ line, number: index + 1 }] : []));
  const { version } = Header.parse(parseJson(lines.shift()?.line));
  if (version > FORMAT) throw newerStore(file, version);
  if (Footer.safeParse(parseJson(lines.pop()?.line)).data?.rows !== lines.length) {
    throw damaged(file, 'Its last line does not count its rows, so it was cut short or edited');
  }
  return database.add((sql) => {
    if (sql.get('SELECT 1 FROM tasks')) {
      throw new TasklaneError(
        'store_not_empty',
        `${database.place.root} already has tasks, and their ids would clash with those in ${file}. Import it into another project, or move the folder ${dirname(database.place.path)} away first.`,
      );
    }
    const insert = rowWriter(sql);
    for (const { line, number } of lines) {
      if (!insert.row(line)) throw damaged(file, `Line ${number} is not a row that fits the store`);
    }
    if (!insert.finish())
      throw damaged(file, 'Its tasks do not form a project of parents and subtasks');
    return sql.number('SELECT count(*) FROM tasks');
  });
}

function rowWriter(sql: Sql) {
  const tables = dataTables(sql);
  // A parent can be newer than its subtask, so parents are set once every task is in.
  const parents: [parent: unknown, task: number][] = [];
  sql.run('DELETE FROM project');
  return {
    row(line: string): boolean {
      const { table = '', row = {} } = Line.safeParse(parseJson(line)).data ?? {};
      const names = Object.keys(row);
      if (names.length === 0 || !names.every((name) => tables.get(table)?.includes(name)))
        return false;
      const query = `INSERT INTO "${table}" ("${names.join('", "')}") VALUES (@${names.join(', @')})`;
      if (table !== 'tasks') return fits(() => sql.run(query, row));
      const tags = String(row.tags);
      return (
        Tags.safeParse(parseJson(tags)).success &&
        fits(() => {
          const key = sql.insert(query, { ...row, parent: null });
          if (row.parent) parents.push([row.parent, key]);
          indexTags(sql, key, '[]', tags);
        })
      );
    },
    finish(): boolean {
      indexAllText(sql);
      return (
        parents.every((pair) =>
          fits(() => sql.run('UPDATE tasks SET parent = ? WHERE key = ?', ...pair)),
        ) &&
        countInTrees(sql) === sql.number('SELECT count(*) FROM tasks') &&
        sql.get('SELECT 1 FROM project') !== undefined
      );
    },
  };
}

function countInTrees(sql: Sql): number {
  return sql.number(
    `WITH RECURSIVE down (key, level) AS (SELECT key, 1 FROM tasks WHERE parent IS NULL
       UNION ALL SELECT t.key, level + 1 FROM tasks t JOIN down ON t.parent = down.key WHERE level < ?)
     SELECT count(*) FROM down`,
    MAX_DEPTH,
  );
}

function fits(write: () => unknown): boolean {
  try {
    write();
    return true;
  } catch (error) {
    if (/^SQLITE_(CONSTRAINT|MISMATCH)/.test(errorCode(error) ?? '')) return false;
    throw error;
  }
}

function damaged(file: string, cause: string): TasklaneError {
  return new TasklaneError(
    'invalid_import',
    `${file} can't be imported. ${cause}. Nothing was changed; export it again.`,
  );
}
