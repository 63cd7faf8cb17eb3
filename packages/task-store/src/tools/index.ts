import { defineToolset, type Toolset } from '@tasklane/mcp-kit';
import type { DashboardHost } from '../dashboard/index.ts';
import type { TaskStores } from '../task-stores.ts';
import { deskTools } from './checklist.ts';
import { ChecklistDesk } from './checklist-desk.ts';
import { resumeWork } from './prompts.ts';
import { trackerTools } from './tracker.ts';

const trackerToolset = defineToolset({
  instructions:
    'Tracker: when you start, list_tasks in-progress, or take one with next_task and claim. Move a task to in-progress, then complete, then deployed once merged. Put its id in commits: "feat: add login page [MAP-0012]". Comment on progress, decisions, changes of approach and blockers. Link what blocks what. Give your name as actor.',
  tools: trackerTools,
  prompts: [resumeWork],
});

/** The tracker: the toolset `task-store`. Given a host, `get_project_info` links to its dashboard. */
export function taskStoreTools(stores: TaskStores, host?: DashboardHost): Toolset {
  return trackerToolset({ stores, host });
}

const deskToolset = defineToolset({
  instructions:
    'Checklist: split a big job with initialize_task, read get_current_task_details before each item, and mark_task_done after it. Indexes start at 0. It lasts across conversations.',
  tools: deskTools,
});

/** The checklist: the toolset `checklist`. */
export function checklistTools(stores: TaskStores): Toolset {
  return deskToolset(new ChecklistDesk(stores));
}
