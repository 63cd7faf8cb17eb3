import { type Arguments, defineTool } from '@tasklane/mcp-kit';
import * as z from 'zod';
import type { ChecklistFields, NewChecklistItem } from '../checklist/types.ts';
import { TASK_PRIORITIES } from '../tasks/types.ts';
import type { ChecklistDesk } from './checklist-desk.ts';
import { detail, summarize } from './checklist-views.ts';

const text = z.string().optional();
const index = z.int().min(0);
const project_path = text;
const item = {
  task: z.string(),
  detailed_description: text,
  context_and_plan: text,
  done: z.boolean().optional(),
};
const metadata = {
  tags: z.array(z.string()).optional(),
  priority: z.enum(TASK_PRIORITIES).optional(),
  estimated_completion_time: text,
};

const initializeTask = defineTool({
  name: 'initialize_task',
  description: 'Start a checklist for a goal. Archives the previous one.',
  effect: 'write',
  input: {
    task_description: z.string(),
    context_for_all_tasks: text,
    initial_checklist: z.array(z.object(item)).optional(),
    metadata: z.object(metadata).optional(),
    project_path,
  },
  run(args, desk: ChecklistDesk, call) {
    const checklist = {
      ...toMetadata(args.metadata ?? {}),
      goal: args.task_description,
      context: args.context_for_all_tasks,
      items: args.initial_checklist?.map(toItem),
    };
    return desk.change(
      call,
      'Checklist started.',
      (list) => list.start(checklist),
      args.project_path,
    );
  },
});

const updateTaskDescription = defineTool({
  name: 'update_task_description',
  description: "Replace the checklist's goal.",
  effect: 'write',
  input: { task_description: z.string() },
  run: ({ task_description: goal }, desk: ChecklistDesk, call) =>
    desk.change(call, 'Goal updated.', (list) => list.update({ goal })),
});

const updateContext = defineTool({
  name: 'update_context',
  description: 'Replace the context that all checklist items share.',
  effect: 'write',
  input: { context_for_all_tasks: z.string() },
  run: ({ context_for_all_tasks: context }, desk: ChecklistDesk, call) =>
    desk.change(call, 'Context updated.', (list) => list.update({ context })),
});

const addChecklistItem = defineTool({
  name: 'add_checklist_item',
  description: 'Add a checklist item, at position or at the end.',
  effect: 'write',
  input: { ...item, position: index.optional() },
  run: (args, desk: ChecklistDesk, call) =>
    desk.change(call, 'Item added.', (list) => list.addItem(toItem(args), args.position)),
});

const updateChecklistItem = defineTool({
  name: 'update_checklist_item',
  description: 'Change a checklist item.',
  effect: 'write',
  input: { index, ...item, task: text },
  run: ({ index, task, ...rest }, desk: ChecklistDesk, call) =>
    desk.change(call, 'Item updated.', (list) =>
      list.updateItem(index, { ...toItem({ ...rest, task: '' }), title: task }),
    ),
});

const markTaskDone = defineTool({
  name: 'mark_task_done',
  description: 'Tick a checklist item.',
  effect: 'write',
  input: { index },
  run: ({ index }, desk: ChecklistDesk, call) =>
    desk.change(call, `Item ${index} is done.`, (list) => list.updateItem(index, { done: true })),
});

const markTaskUndone = defineTool({
  name: 'mark_task_undone',
  description: 'Untick a checklist item.',
  effect: 'write',
  input: { index },
  run: ({ index }, desk: ChecklistDesk, call) =>
    desk.change(call, `Item ${index} is open.`, (list) => list.updateItem(index, { done: false })),
});

const removeChecklistItem = defineTool({
  name: 'remove_checklist_item',
  description: 'Archive a checklist item. Later items move up.',
  effect: 'write',
  input: { index },
  run: ({ index }, desk: ChecklistDesk, call) =>
    desk.change(call, 'Item removed.', (list) => list.removeItem(index)),
});

const reorderChecklistItem = defineTool({
  name: 'reorder_checklist_item',
  description: 'Move a checklist item.',
  effect: 'write',
  input: { from_index: index, to_index: index },
  run: ({ from_index, to_index }, desk: ChecklistDesk, call) =>
    desk.change(call, 'Item moved.', (list) => list.moveItem(from_index, to_index)),
});

const addNote = defineTool({
  name: 'add_note',
  description: 'Add a note to the checklist.',
  effect: 'write',
  input: { content: z.string() },
  run: ({ content }, desk: ChecklistDesk, call) =>
    desk.change(call, 'Note added.', (list) => list.addNote(content)),
});

const addResource = defineTool({
  name: 'add_resource',
  description: 'Add a link or file to the checklist.',
  effect: 'write',
  input: { name: z.string(), url: z.string(), description: text },
  run: (resource, desk: ChecklistDesk, call) =>
    desk.change(call, 'Resource added.', (list) => list.addResource(resource)),
});

const updateMetadata = defineTool({
  name: 'update_metadata',
  description: "Change the checklist's metadata. tags replaces the old list.",
  effect: 'write',
  input: metadata,
  run: (args, desk: ChecklistDesk, call) =>
    desk.change(call, 'Metadata updated.', (list) => list.update(toMetadata(args))),
});

const clearTask = defineTool({
  name: 'clear_task',
  description: 'Archive the whole checklist.',
  effect: 'write',
  input: {},
  run: (_args, desk: ChecklistDesk, call) =>
    desk.change(call, 'Checklist cleared.', (list) => list.clear()),
});

const getChecklistSummary = defineTool({
  name: 'get_checklist_summary',
  description: 'Show the checklist and its progress, without context.',
  effect: 'read',
  input: { include_descriptions: z.boolean().optional(), project_path },
  run: (args, desk: ChecklistDesk, call) =>
    desk.answer(call, args.project_path, (list) =>
      summarize(list, args.include_descriptions === true, call),
    ),
});

const getCurrentTaskDetails = defineTool({
  name: 'get_current_task_details',
  description: "Get the checklist with its context, notes and the first open item's plan.",
  effect: 'read',
  input: { project_path },
  run: (args, desk: ChecklistDesk, call) =>
    desk.answer(call, args.project_path, (list) => detail(list, call)),
});

/** The checklist's tools, in the order that they are listed. */
export const deskTools = [
  initializeTask,
  updateTaskDescription,
  updateContext,
  addChecklistItem,
  updateChecklistItem,
  markTaskDone,
  markTaskUndone,
  removeChecklistItem,
  reorderChecklistItem,
  addNote,
  addResource,
  updateMetadata,
  clearTask,
  getChecklistSummary,
  getCurrentTaskDetails,
];

function toItem(args: Arguments<typeof item>): NewChecklistItem {
  const { task, detailed_description, context_and_plan, done } = args;
  return { title: task, description: detailed_description, context: context_and_plan, done };
}

function toMetadata(args: Arguments<typeof metadata>): ChecklistFields {
  return { tags: args.tags, priority: args.priority, estimate: args.estimated_completion_time };
}
