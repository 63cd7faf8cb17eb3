import type { Sql } from '../database/sql.ts';
import { type Change, record, touch } from './change.ts';
import { endOf, refuseCycle, startOf } from './cycles.ts';
import { invalid, oneOf } from './fields.ts';
import { idAt } from './rows.ts';
import { TASK_LINK_TYPES, type TaskLink, type TaskLinkType } from './types.ts';

const SEEN_FROM_OTHER = {
  blocks: 'depends-on',
  'depends-on': 'blocks',
  'relates-to': 'relates-to',
};
const IS_LINK = `(source = @source AND type = @type AND target = @target)
  OR (@type = 'relates-to' AND source = @target AND type = @type AND target = @source)`;

/** A link as it is stored: `depends-on` is `blocks`, seen from the other side. */
function storedLink(from: number, type: string, to: number) {
  return type === 'depends-on'
    ? { source: to, type: 'blocks', target: from }
    : { source: from, type, target: to };
}

/** Links two tasks. Returns false if they were linked that way already. */
export function addLink(change: Change, from: number, type: TaskLinkType, to: number): boolean {
  const { sql } = change;
  const link = storedLink(from, oneOf('link type', type, TASK_LINK_TYPES), to);
  if (from === to) throw invalid(`${idAt(sql, from)} can't be linked to itself. Name two tasks.`);
  if (sql.get(`SELECT 1 FROM links WHERE ${IS_LINK}`, link)) return false;
  if (link.type === 'blocks') refuseCycle(sql, startOf(link.target), endOf(link.source));
  sql.run('INSERT INTO links (source, type, target) VALUES (@source, @type, @target)', link);
  recordOnBoth(change, 'link_added', from, type, to);
  return true;
}

/** Removes a link. Returns false if there was none. */
export function removeLink(change: Change, from: number, type: TaskLinkType, to: number): boolean {
  const link = storedLink(from, oneOf('link type', type, TASK_LINK_TYPES), to);
  if (change.sql.run(`DELETE FROM links WHERE ${IS_LINK}`, link) === 0) return false;
  recordOnBoth(change, 'link_removed', from, type, to);
  return true;
}

/** Removes the task's blockers that are not among `keep`. */
export function dropBlockers(change: Change, task: number, keep: number[]): void {
  const kept = new Set(keep);
  const query = `SELECT source FROM links WHERE target = ? AND type = 'blocks'`;
  for (const blocker of change.sql.column<number>(query, task)) {
    if (!kept.has(blocker)) removeLink(change, task, 'depends-on', blocker);
  }
}

/** A task's links, those that it waits for first. */
export function linksOf(sql: Sql, task: number, limit: number): TaskLink[] {
  const rows = sql.all<Omit<TaskLink, 'open'> & { open: number }>(
    `SELECT iif(l.type = 'blocks', 'depends-on', l.type) AS type, id, title, stage, open
       FROM links l JOIN tasks ON key = source WHERE target = @task
     UNION ALL SELECT l.type, id, title, stage, open
       FROM links l JOIN tasks ON key = target WHERE source = @task AND target != source
     LIMIT +@limit`,
    { task, limit },
  );
  return rows.map((row) => ({ ...row, open: row.open === 1 }));
}

function recordOnBoth(
  change: Change,
  event: 'link_added' | 'link_removed',
  from: number,
  type: TaskLinkType,
  to: number,
): void {
  record(change, from, event, { field: type, to: idAt(change.sql, to) });
  record(change, to, event, { field: SEEN_FROM_OTHER[type], to: idAt(change.sql, from) });
  touch(change, from);
  touch(change, to);
}
