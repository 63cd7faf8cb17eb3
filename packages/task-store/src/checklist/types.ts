import type { TaskComment, TaskPriority, TaskResource } from '../tasks/types.ts';

/** An item to add to a checklist. */
export interface NewChecklistItem {
  title: string;
  description?: string | undefined;
  context?: string | undefined;
  done?: boolean | undefined;
}

/** What a checklist says about itself. An absent field stays. */
export interface ChecklistFields {
  goal?: string | undefined;
  /** Shared by all items. */
  context?: string | undefined;
  tags?: string[] | undefined;
  priority?: TaskPriority | undefined;
  estimate?: string | undefined;
}

/** A checklist to start. */
export interface NewChecklist extends ChecklistFields {
  items?: NewChecklistItem[] | undefined;
}

/** An item of a checklist: a subtask of its goal. */
export interface ChecklistItem {
  /** Its place, from 0. */
  index: number;
  id: string;
  title: string;
  description: string;
  context: string;
  done: boolean;
}

/** How far a checklist has come. */
export interface ChecklistProgress {
  /** The goal's task id, or null while there is no checklist. */
  id: string | null;
  completed: number;
  total: number;
  percentage: number;
  /** The first open item. */
  current: ChecklistItem | null;
}

/** A checklist as it stands. */
export interface ChecklistState extends ChecklistProgress {
  goal: string;
  context: string;
  tags: string[];
  priority: TaskPriority | null;
  estimate: string | null;
  createdAt: string | null;
  updatedAt: string | null;
  items: ChecklistItem[];
  notes: TaskComment[];
  resources: TaskResource[];
}
