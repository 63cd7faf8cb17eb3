import type { Sql } from '../database/sql.ts';
import { isoDate, oneOf } from './fields.ts';
import { keyOf } from './rows.ts';
import { foldTag, parseSearch } from './search.ts';
import { TASK_PRIORITIES, TASK_STAGES, TASK_TYPES, type TaskFilter } from './types.ts';

/** A filter as SQL over the table `tasks t`. */
export interface Conditions {
  /** Each holds one `?`. The first chooses between archived tasks and the others. */
  tests: string[];
  values: (string | number)[];
  /** What the full-text index must match, if anything. It is not among `tests`. */
  match: string;
}

const HOLDS_LITERAL = `instr(concat_ws(' ', t.title, t.description, t.context,
  (SELECT group_concat(body, ' ') FROM comments WHERE task = t.key)), ?)`;

/** Checks a filter, and turns it into SQL. */
export function toConditions(sql: Sql, filter: TaskFilter): Conditions {
  const { stage, type, priority, assignee, tag, parentId, ready, blocked, dueFrom, dueTo } = filter;
  const { match, literals } = parseSearch(filter.query ?? '');
  const conditions: Conditions = { tests: [], values: [], match };
  const add = (test: string, value: string | number) => {
    conditions.tests.push(test);
    conditions.values.push(value);
  };
  add('t.hidden = ?', Number(filter.archived === true));
  if (stage) add('t.stage = ?', oneOf('stage', stage, TASK_STAGES));
  if (type) add('t.type = ?', oneOf('type', type, TASK_TYPES));
  if (priority) add('t.priority = ?', oneOf('priority', priority, TASK_PRIORITIES));
  if (assignee) add('t.assignee = ? COLLATE NOCASE', assignee.trim());
  if (tag) add('t.key IN (SELECT task FROM search_tags WHERE tag = ?)', foldTag(tag));
  if (parentId) add('t.parent = ?', keyOf(sql, parentId));
  if (ready !== undefined) add('t.ready = ?', Number(ready));
  if (blocked !== undefined) add('t.blocked = ?', Number(blocked));
  if (dueFrom) add('t.due_date >= ?', isoDate(dueFrom));
  // A due date may have a time after it, and `~` sorts after any.
  if (dueTo) add('t.due_date < ?', `${isoDate(dueTo)}~`);
  for (const literal of literals) add(HOLDS_LITERAL, literal);
  return conditions;
}
