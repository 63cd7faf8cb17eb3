import { FORMAT } from '../database/migrations.ts';
import type { Sql } from '../database/sql.ts';
import { dataTables, EXPORT_NAME } from './tables.ts';

/** Writes the whole store as JSON Lines: a header, a line for each row, and a count of the rows. */
export function exportStore(sql: Sql, writeLine: (line: string) => void): void {
  writeLine(JSON.stringify({ format: EXPORT_NAME, version: FORMAT }));
  let rows = 0;
  for (const [table, columns] of dataTables(sql)) {
    const order = sql.column<string>(
      'SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk',
      table,
    );
    const query = `SELECT "${columns.join('", "')}" FROM "${table}" ORDER BY ${order.join() || 'rowid'}`;
    for (const row of sql.connection.prepare(query).iterate()) {
      writeLine(JSON.stringify({ table, row }));
      rows++;
    }
  }
  writeLine(JSON.stringify({ rows }));
}
