import type { Sql } from '../database/sql.ts';

/** The first line of an export has this as its `format`. */
export const EXPORT_NAME = 'tasklane-export';

/** What triggers keep up to date, and so work out again on import. */
const DERIVED = [
  'open_blockers',
  'subtasks',
  'open_subtasks',
  'parent_blocked',
  'parent_hidden',
  'link_count',
];

/** The tables that hold data, with their columns. Each comes after those that it refers to. */
export function dataTables(sql: Sql): Map<string, string[]> {
  const names = sql.column<string>(
    `SELECT name FROM sqlite_schema WHERE type = 'table'
       AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'search*' AND name != 'tallies'
     ORDER BY name != 'tasks', rowid`,
  );
  return new Map(
    names.map((table) => {
      const columns = sql.column<string>('SELECT name FROM pragma_table_info(?)', table);
      return [table, columns.filter((name) => table !== 'tasks' || !DERIVED.includes(name))];
    }),
  );
}
