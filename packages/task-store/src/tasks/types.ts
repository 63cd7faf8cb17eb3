/** The kinds of work, as in conventional commits. */
export const TASK_TYPES = [
  'feat',
  'fix',
  'docs',
  'refactor',
  'test',
  'chore',
  'perf',
  'ci',
] as const;
/** The priorities, lowest first. */
export const TASK_PRIORITIES = ['low', 'medium', 'high'] as const;
/** The stages, in their usual order. Any move is allowed. */
export const TASK_STAGES = [
  'ideation',
  'design',
  'refinement',
  'estimated',
  'planned',
  'in-progress',
  'complete',
  'deployed',
] as const;
/** The ways to link two tasks. */
export const TASK_LINK_TYPES = ['blocks', 'depends-on', 'relates-to'] as const;

/** A kind of work. */
export type TaskType = (typeof TASK_TYPES)[number];
/** How urgent a task is. */
export type TaskPriority = (typeof TASK_PRIORITIES)[number];
/** How far a task has come. */
export type TaskStage = (typeof TASK_STAGES)[number];
/** How one task stands to another. */
export type TaskLinkType = (typeof TASK_LINK_TYPES)[number];

/** What a row or a card shows. */
export interface TaskSummary {
  id: string;
  title: string;
  type: TaskType;
  priority: TaskPriority;
  stage: TaskStage;
  estimate: string | null;
  assignee: string | null;
  dueDate: string | null;
  tags: string[];
  parentId: string | null;
  /** It, or a task above it, is archived. */
  archived: boolean;
  /** Complete or deployed. */
  done: boolean;
  /** Planned, not blocked, and without an unfinished subtask. */
  ready: boolean;
  /** It, or a task above it, has an unfinished blocker. */
  blocked: boolean;
  subtaskCount: number;
  subtasksDone: number;
  createdAt: string;
  updatedAt: string;
}

/** A task with its long texts. */
export interface StoredTask extends TaskSummary {
  description: string | null;
  /** Background for whoever works on it; a parent's is shared by its subtasks. */
  context: string | null;
}

/** A task with everything that is attached to it. */
export interface TaskDetails extends StoredTask {
  claim: { actor: string; expiresAt: string } | null;
  links: TaskLink[];
  subtasks: TaskSummary[];
  comments: TaskComment[];
  resources: TaskResource[];
  history: TaskEvent[];
  /** How many there are, whatever the limit left out. */
  totals: { links: number; comments: number; history: number };
}

/** A link as one of its tasks sees it: this task `blocks` the one named here. */
export interface TaskLink {
  type: TaskLinkType;
  id: string;
  title: string;
  stage: TaskStage;
  /** Neither done nor archived. */
  open: boolean;
}

/** A comment. One from an old store may have no author. */
export interface TaskComment {
  author: string | null;
  at: string;
  body: string;
}

/** A page or file that helps with a task. */
export interface TaskResource {
  name: string;
  url: string;
  description?: string | null | undefined;
}

/** An entry of a task's history. */
export interface TaskEvent {
  event:
    | 'created'
    | 'stage_changed'
    | 'field_changed'
    | 'comment_added'
    | 'link_added'
    | 'link_removed';
  actor: string | null;
  at: string;
  field: string | null;
  oldValue: string | null;
  newValue: string | null;
}

/** Changes to a task. An absent field stays, and `""` clears an optional one. */
export interface TaskChanges {
  title?: string | undefined;
  type?: TaskType | undefined;
  priority?: TaskPriority | undefined;
  stage?: TaskStage | undefined;
  description?: string | undefined;
  context?: string | undefined;
  estimate?: string | undefined;
  assignee?: string | undefined;
  dueDate?: string | undefined;
  /** Replaces the tags. */
  tags?: string[] | undefined;
  parentId?: string | undefined;
  /** Replaces the tasks that this one waits for. */
  dependsOn?: string[] | undefined;
  archived?: boolean | undefined;
}

/** A task to create. It starts as a medium `feat` in ideation unless it says otherwise. */
export interface NewTask extends TaskChanges {
  title: string;
}

/** Who makes a change, for the history. */
export interface TaskAuthor {
  actor?: string | undefined;
}

/** Which tasks to list. All that is given must hold. */
export interface TaskFilter {
  stage?: TaskStage | undefined;
  type?: TaskType | undefined;
  priority?: TaskPriority | undefined;
  assignee?: string | undefined;
  tag?: string | undefined;
  parentId?: string | undefined;
  ready?: boolean | undefined;
  blocked?: boolean | undefined;
  /** True lists the archived tasks instead of the others. */
  archived?: boolean | undefined;
  /** The first and last due date, as `YYYY-MM-DD`. */
  dueFrom?: string | undefined;
  dueTo?: string | undefined;
  /** Words that the title, description or comments must all hold. */
  query?: string | undefined;
}

/** A filter, and which page of its tasks to give. */
export interface TaskQuery extends TaskFilter {
  /** 50 unless given. */
  limit?: number | undefined;
  /** The id of the last task of the page before. */
  cursor?: string | undefined;
  newestFirst?: boolean | undefined;
}

/** One page of a list, in number order. */
export interface TaskPage {
  /** How many tasks match, on all pages. */
  total: number;
  tasks: TaskSummary[];
  /** Gives the next page, if there is one. */
  cursor: string | null;
}
