import { defineCommand } from '@tasklane/mcp-kit';
import * as z from 'zod';
import { invalid } from '../tasks/fields.ts';
import type { TaskPage } from '../tasks/types.ts';
import { describeNotReady, describeTask, taskRow } from '../text/task-text.ts';
import { filterFields, taskFields, toChanges, toQuery } from '../tools/task-fields.ts';
import { openStore, show, table } from './terminal.ts';

const id = z.string().describe("the task's id");
const reading = { json: z.boolean().optional().describe('print JSON') };
const writing = {
  ...reading,
  actor: z.string().optional().describe('who the history names (default: your user name)'),
};

const list = defineCommand({
  name: 'tasks list',
  description: 'List or search tasks',
  input: { ...filterFields, ...reading },
  async run({ json, ...filter }, terminal) {
    show(terminal, json, (await openStore(terminal)).listTasks(toQuery(filter)), describePage);
  },
});

const showTask = defineCommand({
  name: 'tasks show',
  description: 'Show a task with its links, subtasks, comments and history',
  input: { id, ...reading },
  positionals: ['id'],
  async run({ id, json }, terminal) {
    show(terminal, json, (await openStore(terminal)).getTask(id), describeTask);
  },
});

const add = defineCommand({
  name: 'tasks add',
  description: 'Create a task: a medium feat in ideation, unless you say otherwise',
  input: { ...taskFields, title: z.string().describe('what is to be done'), ...writing },
  positionals: ['title'],
  async run({ json, actor, ...fields }, terminal) {
    const store = await openStore(terminal);
    const task = store.createTask({ ...toChanges(fields), title: fields.title }, { actor });
    show(terminal, json, task, () => `Created task ${taskRow(task)}`);
  },
});

const update = defineCommand({
  name: 'tasks update',
  description: 'Change a task; "" clears a field',
  input: {
    id,
    ...taskFields,
    archive: z.boolean().optional().describe('hide it and its subtasks'),
    restore: z.boolean().optional().describe('bring it back from the archive'),
    ...writing,
  },
  positionals: ['id'],
  async run({ id, json, actor, archive, restore, ...fields }, terminal) {
    if (archive && restore) throw invalid('--archive and --restore undo each other. Give one.');
    const changes = { ...toChanges(fields), archived: restore ? false : archive };
    const task = (await openStore(terminal)).updateTask(id, changes, { actor });
    show(
      terminal,
      json,
      task,
      () => `Updated ${taskRow(task)}${task.archived ? ' (archived)' : ''}`,
    );
  },
});

const comment = defineCommand({
  name: 'tasks comment',
  description: 'Comment on a task',
  input: { id, text: z.array(z.string()).describe('the comment'), ...writing },
  positionals: ['id', 'text'],
  async run({ id, text, json, actor }, terminal) {
    const store = await openStore(terminal);
    const added = store.addComment(id, text.join(' '), { actor });
    show(terminal, json, added, () => `Comment added to ${store.findTask(id)?.id} at ${added.at}`);
  },
});

const next = defineCommand({
  name: 'tasks next',
  description: 'Show the best ready task; exits with 1 if there is none',
  input: {
    claim: z.boolean().optional().describe('move it to in-progress, so that nobody else gets it'),
    parent_id: z.string().optional().describe('look only below this task'),
    ...writing,
  },
  async run({ claim, parent_id, json, actor }, terminal) {
    const found = (await openStore(terminal)).nextTask({ claim, parentId: parent_id, actor });
    show(terminal, json, found, () =>
      found.task ? describeTask(found.task) : describeNotReady(found.notReady),
    );
    return found.task ? 0 : 1;
  },
});

/** `tasks list`, `show`, `add`, `update`, `comment` and `next`. */
export const taskCommands = [list, showTask, add, update, comment, next];

function describePage({ total, tasks, cursor }: TaskPage): string {
  if (tasks.length === 0) return 'No tasks found.';
  if (!cursor) return table(tasks);
  return `${table(tasks)}\n\n${tasks.length} of ${total} tasks. For more, add --cursor ${cursor} or raise --limit.`;
}
