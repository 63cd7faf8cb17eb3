import { Hono } from 'hono';
import * as z from 'zod';
import { TASK_SORT_KEYS } from '../../tasks/sorted.ts';
import { readFilter, readQuery, type WithStore } from './input.ts';
import { attemptLog, runRow, runView, taskView } from './run-views.ts';
import { allTasks, boardColumns, calendarDays, findTasks } from './views.ts';

const count = z.coerce.number().int().min(0);
const Board = z.object({
  /** A stage's name, once for each further page of its column. */
  more: z.string().default(''),
  pin: z.string().optional(),
});
const List = z.object({
  sort: z.enum(TASK_SORT_KEYS).default('id'),
  order: z.enum(['asc', 'desc']).default('asc'),
  limit: count.default(50),
  offset: count.default(0),
});
const Days = z.object({ from: z.iso.date(), to: z.iso.date() });
const All = z.object({ limit: count.default(Number.MAX_SAFE_INTEGER - 1) });

/** The routes that read. */
export const reads = new Hono<WithStore>()
  .get('/tasks', (c) => c.json(allTasks(c.var.store, { ...readFilter(c), ...readQuery(c, All) })))
  .get('/tasks/:id', (c) => c.json(taskView(c.var.store, c.req.param('id'))))
  .get('/board', (c) => {
    const { more, pin } = readQuery(c, Board);
    return c.json(boardColumns(c.var.store, readFilter(c), more.split(','), pin));
  })
  .get('/list', (c) => {
    const { sort, order, ...page } = readQuery(c, List);
    const sorting = { by: sort, descending: order === 'desc', ...page };
    return c.json(findTasks(c.var.store, readFilter(c), sorting));
  })
  .get('/calendar', (c) => c.json(calendarDays(c.var.store, readFilter(c), readQuery(c, Days))))
  .get('/runs', (c) => c.json(c.var.store.runs.list().map((run) => runRow(c.var.store, run))))
  .get('/runs/:id{[0-9]+}', (c) => c.json(runView(c.var.store, Number(c.req.param('id')))))
  .get('/attempts/:id{[0-9]+}', (c) => c.json(attemptLog(c.var.store, Number(c.req.param('id')))));
