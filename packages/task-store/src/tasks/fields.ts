import { clip, TasklaneError } from '@tasklane/base';
import { TASK_PRIORITIES, TASK_STAGES, TASK_TYPES, type TaskChanges } from './types.ts';

/** The most characters in a title, and in any other short field. */
export const MAX_LINE = 10_000;
/** The most characters in a description, context or comment. */
const MAX_TEXT = 1_000_000;
const MAX_TAGS = 100;

/** The columns that a caller sets. Only these names are ever spliced into SQL. */
export interface Columns {
  title?: string;
  type?: string;
  priority?: string;
  stage?: string;
  description?: string | null;
  context?: string | null;
  estimate?: string | null;
  assignee?: string | null;
  due_date?: string | null;
  tags?: string;
  archived?: number;
}

/** Checks the given fields, and turns them into what is stored. */
export function toColumns(changes: TaskChanges): Columns {
  const { title, type, priority, stage, description, context } = changes;
  const { estimate, assignee, dueDate, tags, archived } = changes;
  const columns: Columns = {};
  if (title !== undefined) columns.title = requiredText('title', title, MAX_LINE).trim();
  if (type !== undefined) columns.type = oneOf('type', type, TASK_TYPES);
  if (priority !== undefined) columns.priority = oneOf('priority', priority, TASK_PRIORITIES);
  if (stage !== undefined) columns.stage = oneOf('stage', stage, TASK_STAGES);
  if (description !== undefined) columns.description = optionalText('description', description);
  if (context !== undefined) columns.context = optionalText('context', context);
  if (estimate !== undefined) columns.estimate = optionalLine('estimate', estimate);
  if (assignee !== undefined) columns.assignee = optionalLine('assignee', assignee);
  if (dueDate !== undefined) columns.due_date = dueDate.trim() ? isoDate(dueDate) : null;
  if (tags !== undefined) columns.tags = JSON.stringify(cleanTags(tags));
  if (archived !== undefined) columns.archived = Number(archived);
  return columns;
}

/** The error for a value that can't be stored or searched for. */
export function invalid(message: string): TasklaneError {
  return new TasklaneError('invalid_arguments', message);
}

/** A caller's value, short and quoted, for a message. */
export function quote(value: string): string {
  return JSON.stringify(clip(String(value), 80));
}

/** A value that must be one of `choices`. */
export function oneOf<T extends string>(name: string, value: T, choices: readonly T[]): T {
  if (choices.includes(value)) return value;
  throw invalid(`${quote(value)} is not a ${name}. Use one of: ${choices.join(', ')}.`);
}

/** Text that must hold more than white space. */
export function requiredText(name: string, value: string, max = MAX_TEXT): string {
  const text = optionalText(name, value, max);
  if (text === null) throw invalid(`The ${name} is empty. Give it some text.`);
  return text;
}

/** Text within its limit, or null for a blank. */
export function optionalText(name: string, value = '', max = MAX_TEXT): string | null {
  if (value.length <= max) return value.trim() === '' ? null : value;
  throw invalid(
    `The ${name} has ${value.length} characters, over the limit of ${max}. Shorten it.`,
  );
}

/** A short field without the space around it, or null for a blank. */
export function optionalLine(name: string, value: string | undefined): string | null {
  return optionalText(name, value, MAX_LINE)?.trim() ?? null;
}

/** A day of the calendar as `YYYY-MM-DD`. A time after it is kept. */
export function isoDate(value: string): string {
  const text = value.trim();
  const day = /^\d{4}-\d\d-\d\d(?=$|T[\d:.+Z-]{5,24}$)/.exec(text)?.[0];
  // Date takes 30 February for 2 March, so the day has to survive the round trip.
  if (day && !Number.isNaN(Date.parse(text)) && new Date(day).toJSON()?.startsWith(day))
    return text;
  throw invalid(`${quote(value)} is not a date. Use a day that exists, written as YYYY-MM-DD.`);
}

function cleanTags(tags: string[]): string[] {
  if (tags.length > MAX_TAGS) throw invalid(`A task takes at most ${MAX_TAGS} tags. Use fewer.`);
  return [...new Set(tags.flatMap((tag) => optionalLine('tag', tag) ?? []))];
}
