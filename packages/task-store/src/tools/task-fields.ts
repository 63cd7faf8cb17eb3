import type { Arguments } from '@tasklane/mcp-kit';
import * as z from 'zod';
import {
  TASK_PRIORITIES,
  TASK_STAGES,
  TASK_TYPES,
  type TaskChanges,
  type TaskQuery,
} from '../tasks/types.ts';

const text = z.string().optional();
/** `""` clears a list as it does any other optional field. */
const list = z.preprocess((value) => (value === '' ? [] : value), z.array(z.string())).optional();

/** A task's fields, as the tools and the commands name them. */
export const taskFields = {
  title: text,
  type: z.enum(TASK_TYPES).optional(),
  description: text,
  priority: z.enum(TASK_PRIORITIES).optional(),
  stage: z.enum(TASK_STAGES).optional(),
  estimate: text,
  assignee: text,
  due_date: text.describe('YYYY-MM-DD'),
  parent_id: text,
  depends_on: list.describe('Ids of the tasks it waits for'),
  tags: list,
};

/** A list's filters, as the tools and the commands name them. */
export const filterFields = {
  stage: taskFields.stage,
  type: taskFields.type,
  priority: taskFields.priority,
  assignee: text,
  tag: text,
  parent_id: text,
  ready: z.boolean().optional().describe('Planned, with no open blocker or subtask'),
  archived: z.boolean().optional(),
  query: text.describe('Words in titles, descriptions or comments'),
  limit: z.int().min(1).default(50),
  cursor: text,
};

/** The fields under the library's names. */
export function toChanges(fields: Arguments<typeof taskFields>): TaskChanges {
  const { due_date: dueDate, parent_id: parentId, depends_on, tags, ...same } = fields;
  return { ...same, dueDate, parentId, dependsOn: itemsOf(depends_on), tags: itemsOf(tags) };
}

/** The filters under the library's names. */
export function toQuery({
  parent_id: parentId,
  ...same
}: Arguments<typeof filterFields>): TaskQuery {
  return { ...same, parentId };
}

// People and models write a list as `ui, api`, which arrives as one item.
function itemsOf(list: string[] | undefined): string[] | undefined {
  return list?.length === 1 ? list[0]?.split(',').map((item) => item.trim()) : list;
}
