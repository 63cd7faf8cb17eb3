import { clip } from '@tasklane/base';
import type { Sql } from '../database/sql.ts';
import { type Change, record, touch } from '../tasks/change.ts';
import { invalid, MAX_LINE, optionalText, requiredText } from '../tasks/fields.ts';
import { idAt, taskAt } from '../tasks/rows.ts';
import { arrange } from '../tasks/subtasks.ts';
import type { TaskChanges, TaskResource } from '../tasks/types.ts';
import { createTask, updateTask } from '../tasks/write.ts';
import { currentGoal, itemKeys, lengthOf, UNTITLED } from './read.ts';
import type { ChecklistFields, NewChecklist, NewChecklistItem } from './types.ts';

const MAX_GOAL_TITLE = 200;

/** Archives the current checklist, starts another, and returns its goal's row key. */
export function startChecklist(change: Change, { items = [], ...fields }: NewChecklist): number {
  clearChecklist(change);
  // In progress from the start, so that the goal itself is never offered as the next task.
  const goal = createTask(change, {
    ...goalChanges(fields),
    title: titleFor(fields.goal),
    type: 'chore',
    stage: 'in-progress',
  });
  change.sql.run('UPDATE project SET checklist = ?', goal);
  for (const item of items) addItem(change, goal, item);
  return goal;
}

/** Archives the current checklist, if there is one. */
export function clearChecklist(change: Change): void {
  const goal = currentGoal(change.sql);
  // The project still points at it, so restoring the goal brings the checklist back.
  if (goal !== undefined) updateTask(change, goal, { archived: true });
}

/** A checklist's fields as its goal task holds them. A goal too long for a title is the description. */
export function goalChanges({
  goal,
  context,
  tags,
  priority,
  estimate,
}: ChecklistFields): TaskChanges {
  const changes = { context, tags, priority, estimate };
  if (goal === undefined) return changes;
  const title = titleFor(goal);
  return { ...changes, title, description: goal === title && goal !== UNTITLED ? '' : goal };
}

/** Adds an item at `position`, or at the end. */
export function addItem(
  change: Change,
  goal: number,
  item: NewChecklistItem,
  position?: number,
): void {
  const { sql } = change;
  const { title, description, context, done } = item;
  const end = lengthOf(sql, goal);
  const stage = done ? 'complete' : 'planned';
  createTask(change, {
    title,
    description,
    context,
    type: 'chore',
    stage,
    parentId: idAt(sql, goal) ?? '',
  });
  if (position !== undefined && wholeNumber(position) < end) shift(sql, goal, end, position);
}

/** Changes an item. One that is already as done as asked keeps its stage. */
export function updateItem(change: Change, key: number, item: Partial<NewChecklistItem>): void {
  const { title, description, context, done } = item;
  const now = taskAt(change.sql, key);
  const stage = done === now.done ? now.stage : done ? 'complete' : 'planned';
  updateTask(change, key, {
    title,
    description,
    context,
    stage: done === undefined ? undefined : stage,
  });
}

/** Takes an item out and puts it in at `to`, which may be the list's length. */
export function moveItem(change: Change, goal: number, from: number, to: number): void {
  const { sql } = change;
  const key = itemAt(sql, goal, from);
  const length = lengthOf(sql, goal);
  if (wholeNumber(to) > length)
    throw invalid(`Position ${to} is past the end. Use 0 to ${length}.`);
  const target = Math.min(to, length - 1);
  if (target === from) return;
  shift(sql, goal, from, target);
  record(change, key, 'field_changed', {
    field: 'position',
    from: String(from),
    to: String(target),
  });
}

/** The row key of the item at an index. */
export function itemAt(sql: Sql, goal: number, index: number): number {
  const [key] = itemKeys(sql, goal, wholeNumber(index), 1);
  if (key === undefined) throw noSuchItem(index, lengthOf(sql, goal));
  return key;
}

/** The error for an index past the end. */
export function noSuchItem(index: number, length: number): Error {
  const hint =
    length === 0 ? 'The checklist is empty; add an item first.' : `Use 0 to ${length - 1}.`;
  return invalid(`There is no item at index ${index}. ${hint}`);
}

/** Attaches a resource to a task. */
export function addResource(change: Change, task: number, resource: TaskResource): void {
  const name = requiredText('name', resource.name, MAX_LINE);
  const url = requiredText('url', resource.url, MAX_LINE);
  const description = optionalText('description', resource.description ?? '');
  const query = 'INSERT INTO resources (task, name, url, description) VALUES (?, ?, ?, ?)';
  change.sql.run(query, task, name, url, description);
  record(change, task, 'field_changed', { field: 'resource', to: url });
}

/** Completes the goal with its last item, and reopens it with any. */
export function settleGoal(change: Change, goal: number): void {
  const { done, subtaskCount, subtasksDone } = taskAt(change.sql, goal);
  const finished = subtaskCount > 0 && subtasksDone === subtaskCount;
  if (finished === done) touch(change, goal);
  else updateTask(change, goal, { stage: finished ? 'complete' : 'in-progress' });
}

function shift(sql: Sql, goal: number, from: number, to: number): void {
  const keys = itemKeys(sql, goal, Math.min(from, to), Math.abs(to - from) + 1);
  const cut = from < to ? 1 : -1;
  arrange(sql, [...keys.slice(cut), ...keys.slice(0, cut)]);
}

function titleFor(goal = ''): string {
  return clip(/\S.*/.exec(goal)?.[0].trim() ?? UNTITLED, MAX_GOAL_TITLE);
}

function wholeNumber(index: number): number {
  if (Number.isSafeInteger(index) && index >= 0) return index;
  throw invalid(`${index} is not an index. Use a whole number from 0.`);
}
