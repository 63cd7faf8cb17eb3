import { explain } from '@tasklane/base';
import { type Call, defineTool, fitItems, REPLY_BUDGET } from '@tasklane/mcp-kit';
import * as z from 'zod';
import type { DashboardHost } from '../dashboard/index.ts';
import { dashboardLink } from '../dashboard/link.ts';
import type { TaskStores } from '../task-stores.ts';
import { TASK_LINK_TYPES, TASK_TYPES, type TaskDetails } from '../tasks/types.ts';
import { describeNotReady, describeTask, taskRow } from '../text/task-text.ts';
import { filterFields, taskFields, toChanges, toQuery } from './task-fields.ts';

/** More rows than this never fit in a reply. */
const MAX_ROWS = 1000;
const SECTION = { limit: 100 };
const MAX_TEXT = 6000;

/** What the tracker's tools work with. */
export interface Tracker {
  stores: TaskStores;
  host: DashboardHost | undefined;
}

const reading = { project_path: z.string().optional() };
const writing = { ...reading, actor: z.string().optional() };
const task_id = z.string();

const createTask = defineTool({
  name: 'create_task',
  description:
    'Create a task. Defaults: priority medium, stage ideation. Only planned tasks are offered by next_task.',
  effect: 'write',
  input: { ...taskFields, title: z.string(), type: z.enum(TASK_TYPES), ...writing },
  async run({ project_path, actor, ...fields }, { stores }: Tracker, call) {
    const store = await stores.open(call.project(project_path));
    const task = store.createTask({ ...toChanges(fields), title: fields.title }, { actor });
    return `Created task ${task.id}\n${taskRow(task)}`;
  },
});

const getTask = defineTool({
  name: 'get_task',
  description: 'Show a task with its links, subtasks, comments and history.',
  effect: 'read',
  input: { task_id, ...reading },
  async run({ task_id, project_path }, { stores }: Tracker, call) {
    const store = await stores.open(call.project(project_path));
    return show(store.getTask(task_id, SECTION), call);
  },
});

const updateTask = defineTool({
  name: 'update_task',
  description:
    'Change a task. "" clears an optional field; tags and depends_on replace the old lists.',
  effect: 'write',
  input: { task_id, ...taskFields, archived: z.boolean().optional(), ...writing },
  async run({ task_id, project_path, actor, archived, ...fields }, { stores }: Tracker, call) {
    const store = await stores.open(call.project(project_path));
    const task = store.updateTask(task_id, { ...toChanges(fields), archived }, { actor });
    return `Updated ${task.id}\n${taskRow(task)}${task.archived ? ' (archived)' : ''}`;
  },
});

const listTasks = defineTool({
  name: 'list_tasks',
  description: 'List or search tasks, in number order.',
  effect: 'read',
  input: { ...filterFields, ...reading },
  async run({ project_path, ...filter }, { stores }: Tracker, call) {
    const store = await stores.open(call.project(project_path));
    const page = store.listTasks({ ...toQuery(filter), limit: Math.min(filter.limit, MAX_ROWS) });
    if (page.total === 0) return 'No tasks found.';
    const rows = fitItems(page.tasks.map(taskRow), String);
    const cursor = rows.length < page.tasks.length ? page.tasks[rows.length - 1]?.id : page.cursor;
    const more = cursor
      ? [`Showing ${rows.length}. For the next page, repeat with cursor "${cursor}".`]
      : [];
    return [`${page.total} task(s):`, ...rows, ...more].join('\n');
  },
});

const addComment = defineTool({
  name: 'add_comment',
  description: 'Comment on a task: progress, a decision or a blocker.',
  effect: 'write',
  input: { task_id, body: z.string(), ...writing },
  async run({ task_id, body, project_path, actor }, { stores }: Tracker, call) {
    const store = await stores.open(call.project(project_path));
    const { at } = store.addComment(task_id, body, { actor });
    return `Comment added to ${store.findTask(task_id)?.id} at ${at}`;
  },
});

const linkTasks = defineTool({
  name: 'link_tasks',
  description: 'Link two tasks, read as "from blocks to". With remove, unlink them.',
  effect: 'write',
  input: {
    from_task_id: task_id,
    to_task_id: task_id,
    link_type: z.enum(TASK_LINK_TYPES),
    remove: z.boolean().optional(),
    ...writing,
  },
  valueAliases: { 'blocked-by': 'depends-on' },
  async run({ from_task_id, to_task_id, link_type, remove, ...args }, { stores }: Tracker, call) {
    const store = await stores.open(call.project(args.project_path));
    const changed = store[remove ? 'unlinkTasks' : 'linkTasks'](
      from_task_id,
      link_type,
      to_task_id,
      args,
    );
    const [from, to] = [store.findTask(from_task_id), store.findTask(to_task_id)];
    const link = `${from?.id} ${link_type} ${to?.id}`;
    if (remove)
      return changed
        ? `Unlinked: ${link}`
        : `There was no link ${link}. get_task shows a task's links.`;
    if (link_type === 'relates-to') return `Linked: ${link}\nNeither waits for the other.`;
    const [blocker, waiter] = link_type === 'blocks' ? [from, to] : [to, from];
    const finished = blocker?.done ? 'done' : blocker?.archived && 'archived';
    return finished
      ? `Linked: ${link}\n${waiter?.id} need not wait: ${blocker?.id} is ${finished}.`
      : `Linked: ${link}\n${waiter?.id} now waits for ${blocker?.id}.`;
  },
});

const getProjectInfo = defineTool({
  name: 'get_project_info',
  description: "Show the project's name, id prefix, path, totals by stage and dashboard link.",
  effect: 'read',
  input: reading,
  async run({ project_path }, { stores, host }: Tracker, call) {
    const store = await stores.open(call.project(project_path));
    const { name, prefix, path, total, stageCounts } = store.projectInfo();
    const link =
      host && (await dashboardLink(host, path).catch((error) => `none. ${explain(error)}`));
    const stages = Object.entries(stageCounts).map(([stage, count]) => `  ${stage}: ${count}`);
    return [
      `Project: ${name}`,
      `Prefix: ${prefix}`,
      `Path: ${path}`,
      `Total tasks: ${total}`,
      ...stages,
      ...(link ? [`Dashboard: ${link}`] : []),
    ].join('\n');
  },
});

const nextTask = defineTool({
  name: 'next_task',
  description:
    'Show the best ready task. With claim, also move it to in-progress so that no other agent gets it.',
  effect: 'write',
  input: { claim: z.boolean().optional(), parent_id: z.string().optional(), ...writing },
  async run({ claim, parent_id, project_path, actor }, { stores }: Tracker, call) {
    const store = await stores.open(call.project(project_path));
    const next = store.nextTask({ claim, parentId: parent_id, actor, ...SECTION });
    return next.task ? show(next.task, call) : describeNotReady(next.notReady);
  },
});

/** The tracker's tools, in the order that they are listed. */
export const trackerTools = [
  createTask,
  getTask,
  updateTask,
  listTasks,
  addComment,
  linkTasks,
  getProjectInfo,
  nextTask,
];

/** A task within the size of a reply. A long text is cut, and names a file that holds it whole. */
async function show(task: TaskDetails, call: Call): Promise<string> {
  const whole = describeTask(task);
  if (whole.length <= REPLY_BUDGET) return whole;
  const fit = async (text: string | null) => text && call.fit(text, MAX_TEXT);
  const comments = task.comments.map(async (comment) => ({
    ...comment,
    body: await call.fit(comment.body, MAX_TEXT),
  }));
  return describeTask(
    {
      ...task,
      description: await fit(task.description),
      context: await fit(task.context),
      comments: await Promise.all(comments),
    },
    (rows, budget) => fitItems(rows, String, budget),
  );
}
