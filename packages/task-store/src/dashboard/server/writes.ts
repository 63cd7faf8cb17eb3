import { TasklaneError } from '@tasklane/base';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as z from 'zod';
import { TASK_LINK_TYPES } from '../../tasks/types.ts';
import { CHOICES, readBody, type WithStore } from './input.ts';

const MAX_BODY_MB = 8;

const text = z.string().optional();
const Changes = z.strictObject({
  ...CHOICES,
  title: text,
  description: text,
  context: text,
  estimate: text,
  assignee: text,
  dueDate: text,
  parentId: text,
  tags: z.array(z.string()).optional(),
  archived: z.boolean().optional(),
});
const NewTask = Changes.extend({ title: z.string() });
const Comment = z.strictObject({ body: z.string() });
const Link = z.strictObject({
  type: z.enum(TASK_LINK_TYPES),
  to: z.string(),
  remove: z.boolean().optional(),
});

const limitSize = bodyLimit({
  maxSize: MAX_BODY_MB * 2 ** 20,
  onError() {
    throw new TasklaneError('too_large', `The request is over ${MAX_BODY_MB} MB. Send less.`);
  },
});

/** The routes that write. Each is one call of the library, which keeps the history. */
export function writes(readOnly: boolean) {
  return new Hono<WithStore>()
    .on(['POST', 'PATCH'], '*', limitSize, (c, next) => {
      if (readOnly) {
        throw new TasklaneError(
          'read_only',
          'The dashboard was started with --read-only. Start it without that flag to edit.',
        );
      }
      if (c.var.store.exists) return next();
      throw new TasklaneError(
        'no_store',
        'This project has no store yet, and the dashboard never makes one. Create the first task with your agent, or with "tasklane tasks add".',
      );
    })
    .post('/tasks', async (c) => c.json(c.var.store.createTask(await readBody(c, NewTask)), 201))
    .patch('/tasks/:id', async (c) =>
      c.json(c.var.store.updateTask(c.req.param('id'), await readBody(c, Changes))),
    )
    .post('/tasks/:id/comments', async (c) => {
      const { body } = await readBody(c, Comment);
      return c.json(c.var.store.addComment(c.req.param('id'), body), 201);
    })
    .post('/tasks/:id/links', async (c) => {
      const { type, to, remove } = await readBody(c, Link);
      const change = remove ? 'unlinkTasks' : 'linkTasks';
      return c.json({ changed: c.var.store[change](c.req.param('id'), type, to) });
    });
}
