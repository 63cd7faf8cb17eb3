import type { Context } from 'hono';
import * as z from 'zod';
import type { TaskStore } from '../../task-store.ts';
import { invalid } from '../../tasks/fields.ts';
import { TASK_PRIORITIES, TASK_STAGES, TASK_TYPES } from '../../tasks/types.ts';

/** What a route is given: the store that the request's `path` chose. */
export interface WithStore {
  Variables: { store: TaskStore };
}

/** The fields with a fixed set of values. */
export const CHOICES = {
  stage: z.enum(TASK_STAGES).optional(),
  type: z.enum(TASK_TYPES).optional(),
  priority: z.enum(TASK_PRIORITIES).optional(),
};

const Filter = z.object({
  ...CHOICES,
  assignee: z.string().optional(),
  tag: z.string().optional(),
  parent: z.string().optional(),
  due: z.string().optional(),
  q: z.string().optional(),
  show: z.enum(['ready', 'blocked', 'archived']).optional(),
});

/** The library's filter for a request's query. */
export function readFilter(c: Context) {
  const { q, parent, due, show, ...same } = readQuery(c, Filter);
  return {
    ...same,
    query: q,
    parentId: parent,
    dueFrom: due,
    dueTo: due,
    ...(show && { [show]: true }),
  };
}

/** A request's query. An empty value counts as absent, as forms and bookmarks have them. */
export function readQuery<T>(c: Context, schema: z.ZodType<T>): T {
  const given = Object.entries(c.req.query()).filter(([, value]) => value !== '');
  return check(schema, Object.fromEntries(given));
}

/** A request's JSON body. */
export async function readBody<T>(c: Context, schema: z.ZodType<T>): Promise<T> {
  // No other site can send this type without asking first, and nothing here says yes.
  const isJson = c.req.header('content-type')?.startsWith('application/json');
  const body: unknown = isJson ? await c.req.json().catch(() => undefined) : undefined;
  if (body === undefined) throw invalid('Send JSON, with "Content-Type: application/json".');
  return check(schema, body);
}

function check<T>(schema: z.ZodType<T>, value: unknown): T {
  const { success, data, error } = schema.safeParse(value);
  if (success) return data;
  const faults = error.issues.map(({ path, message }) => [...path, message].join(': '));
  throw invalid(`${faults.join('. ')}.`);
}
