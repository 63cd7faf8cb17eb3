import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { errorCode } from '@tasklane/base';
import { prefixFor } from '../project/prefix.ts';
import { checkOldStore, isOldStore, upgradeOldStore } from '../transfer/claude-task-mcp.ts';
import type { Connection, Driver } from './driver.ts';
import { BUSY_TIMEOUT_MS, corruptStore, newerStore } from './failures.ts';
import { APPLICATION_ID, FORMAT, migrate } from './migrations.ts';
import { Sql } from './sql.ts';

/** Where a store is. */
export interface Place {
  /** The project's folder. */
  root: string;
  /** The SQLite file. */
  path: string;
}

/** Opens a store's file, making or upgrading it as needed. */
export function connect(driver: Driver, place: Place): Sql {
  const { path } = place;
  mkdirSync(dirname(path), { recursive: true });
  // SQLite would open it for reading, and leave files beside it that nobody can write.
  if (existsSync(path)) for (const part of [dirname(path), path]) accessSync(part, constants.W_OK);
  // Closing a writable connection folds the log into the file, and a refused file must not change.
  if (existsSync(`${path}-wal`)) {
    const probe = new driver(path, { readonly: true, timeout: BUSY_TIMEOUT_MS });
    try {
      formatOf(new Sql(probe), path);
    } finally {
      probe.close();
    }
  }
  const connection = new driver(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    const sql = new Sql(connection);
    const format = formatOf(sql, path);
    ignoreInGit(dirname(path));
    useWriteAheadLog(connection);
    configure(connection);
    if (format !== FORMAT) connection.transaction(() => upgrade(driver, sql, place)).immediate();
    return sql;
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** An empty store in memory, which answers for a project that has none yet. */
export function connectEmpty(driver: Driver, { root }: Place): Sql {
  const sql = new Sql(new driver(':memory:'));
  configure(sql.connection);
  create(sql, root);
  return sql;
}

/** A store's format: 0 for an empty file, `old` for claude-task-mcp's. Throws for any other file. */
function formatOf(sql: Sql, path: string): number | 'old' {
  // One snapshot, since another process may be making or upgrading the store.
  return sql.connection.transaction(() => {
    const format = sql.number('PRAGMA user_version');
    if (format > FORMAT) throw newerStore(path, format);
    if (sql.number('PRAGMA application_id') === APPLICATION_ID) return format;
    if (format === 0 && !sql.get('SELECT 1 FROM sqlite_schema')) return 0;
    if (format !== 0 || !isOldStore(sql)) throw corruptStore(path);
    checkOldStore(sql, path);
    return 'old';
  })();
}

function upgrade(driver: Driver, sql: Sql, place: Place): void {
  // Another process may have done it while this one waited.
  const format = formatOf(sql, place.path);
  if (format === 'old') upgradeOldStore(driver, sql, place);
  if (format === 0) create(sql, place.root);
  else migrate(sql.connection, format === 'old' ? 1 : format);
}

function create(sql: Sql, root: string): void {
  migrate(sql.connection, 0);
  sql.run('INSERT INTO project (key, prefix) VALUES (1, ?)', prefixFor(root));
}

function ignoreInGit(folder: string): void {
  const file = join(folder, '.gitignore');
  if (!statSync(file, { throwIfNoEntry: false })?.size) writeFileSync(file, '*\n');
}

function useWriteAheadLog(connection: Connection): void {
  // When two processes switch a new file at once, SQLite fails one without waiting.
  const deadline = performance.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      connection.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (!errorCode(error)?.startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
    }
  }
}

function configure(connection: Connection): void {
  connection.exec(`PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;
    PRAGMA recursive_triggers = ON; PRAGMA temp_store = MEMORY;
    PRAGMA journal_size_limit = ${16 * 2 ** 20}`);
}
