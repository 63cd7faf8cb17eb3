import type { Sql } from '../database/sql.ts';
import { isoDate, oneOf } from './fields.ts';
import { keyOf } from './rows.ts';
import { foldTag, parseSearch, touchesLateComments } from './search.ts';
import { TASK_PRIORITIES, TASK_STAGES, TASK_TYPES, type TaskFilter } from './types.ts';

/** A filter as SQL over a table named `t`. */
export interface Conditions {
  /** Tests that `tallies` can answer as well as `tasks`. The first is whether it is archived. */
  facets: string[];
  /** Tests that need the task's own row. */
  others: string[];
  /** What the full-text index must match, if anything. It is bound as `@match`. */
  match: string;
  values: Record<string, string | number>;
}

/** Checks a filter, and turns it into SQL. */
export function toConditions(sql: Sql, filter: TaskFilter): Conditions {
  const { stage, type, priority, assignee, tag, parentId, ready, blocked, dueFrom, dueTo } = filter;
  const { phrases, literals } = parseSearch(filter.query ?? '');
  const isSpread = touchesLateComments(sql, phrases);
  const match = isSpread ? '' : phrases.join(' ');
  const values: Conditions['values'] = { match };
  const bind = (value: string | number) => {
    const name = `value${Object.keys(values).length}`;
    values[name] = value;
    return `@${name}`;
  };
  const facets = [
    `t.hidden = ${filter.archived ? 1 : 0}`,
    stage && `t.stage = ${bind(oneOf('stage', stage, TASK_STAGES))}`,
    type && `t.type = ${bind(oneOf('type', type, TASK_TYPES))}`,
    priority && `t.priority = ${bind(oneOf('priority', priority, TASK_PRIORITIES))}`,
    ready !== undefined && `t.ready = ${ready ? 1 : 0}`,
    blocked !== undefined && `t.blocked = ${blocked ? 1 : 0}`,
  ];
  const others = [
    assignee && `t.assignee = ${bind(assignee.trim())} COLLATE NOCASE`,
    tag && `t.key IN (SELECT task FROM search_tags WHERE tag = ${bind(foldTag(tag))})`,
    parentId && `t.parent = ${bind(keyOf(sql, parentId))}`,
    // `~` sorts after a time of day, and `:` after any date but before words such as `tomorrow`.
    (dueFrom || dueTo) &&
      `t.due_date BETWEEN ${bind(dueFrom ? isoDate(dueFrom) : '0')} AND ${bind(dueTo ? `${isoDate(dueTo)}~` : ':')}`,
    ...(isSpread ? phrases.map((phrase) => matchesAnywhere(bind(phrase))) : []),
    ...literals.map((literal) => holds(bind(literal))),
  ];
  return { facets: facets.filter(isTest), others: others.filter(isTest), match, values };
}

function matchesAnywhere(phrase: string): string {
  return `t.key IN (SELECT rowid FROM search WHERE search MATCH ${phrase} UNION ALL SELECT task
    FROM search_comments s CROSS JOIN comments ON key = s.rowid WHERE search_comments MATCH ${phrase})`;
}

function holds(text: string): string {
  return `(instr(t.title, ${text}) OR instr(t.description, ${text}) OR instr(t.context, ${text})
    OR t.key IN (SELECT task FROM comments WHERE instr(body, ${text})))`;
}

function isTest(test: string | false | undefined): test is string {
  return Boolean(test);
}
