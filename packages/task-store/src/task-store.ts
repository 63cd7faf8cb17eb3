import { basename } from 'node:path';
import { existingFolder } from '@tasklane/base';
import { Checklist } from './checklist/checklist.ts';
import { Database } from './database/database.ts';
import { loadDriver } from './database/driver.ts';
import type { Sql } from './database/sql.ts';
import { locateStore } from './project/locate.ts';
import { TaskAttempts } from './runs/attempts.ts';
import { StoredPlans } from './runs/plans.ts';
import { runningTasks, StoredRuns } from './runs/runs.ts';
import { Session, type TaskStoreOptions } from './session.ts';
import type { Change } from './tasks/change.ts';
import { commentsOn, detailsOf } from './tasks/details.ts';
import { addLink, removeLink } from './tasks/links.ts';
import { countByStage, listTasks } from './tasks/list.ts';
import { bestTask, claimTask, type TasksNotReady, whyNotReady } from './tasks/next.ts';
import { findKey, keyOf, taskAt } from './tasks/rows.ts';
import { assignees, sortedTasks, type TaskSorting } from './tasks/sorted.ts';
import type {
  NewTask,
  StoredTask,
  TaskAuthor,
  TaskChanges,
  TaskComment,
  TaskDetails,
  TaskFilter,
  TaskLinkType,
  TaskPage,
  TaskQuery,
  TaskStage,
} from './tasks/types.ts';
import { addComment, createTask, updateTask } from './tasks/write.ts';
import { exportStore } from './transfer/export.ts';
import type { TaskImport } from './transfer/import-file.ts';

/** A project and its totals. Archived tasks are not counted. */
export interface TaskProjectInfo {
  name: string;
  prefix: string;
  path: string;
  total: number;
  stageCounts: Record<TaskStage, number>;
}

/** How much of a task to read. */
export interface TaskDetailsOptions {
  /** At most this many each of its links, subtasks, latest comments and latest events. */
  limit?: number | undefined;
}

/** What to ask of `nextTask`. */
export interface NextTaskOptions extends TaskAuthor, TaskDetailsOptions {
  /** Also moves it to in-progress, so that nobody else gets it. */
  claim?: boolean | undefined;
  /** Looks only below this task. */
  parentId?: string | undefined;
}

/** The best ready task, or why there is none. */
export type NextTask = { task: TaskDetails } | { task: null; notReady: TasksNotReady };

/** Opens the store that serves a folder. Nothing is made on disk until the first write. */
export async function openTaskStore(
  folder: string,
  options: TaskStoreOptions = {},
): Promise<TaskStore> {
  const place = locateStore(existingFolder(folder, process.cwd(), 'The project path'));
  return new TaskStore(new Session(new Database(await loadDriver(), place), options));
}

/** A project's tasks. Each call is one transaction, safe beside any number of other processes. */
export class TaskStore {
  readonly checklist: Checklist;
  readonly plans: StoredPlans;
  readonly runs: StoredRuns;
  readonly attempts: TaskAttempts;
  /** The project's folder, which holds `.claude-tasks`. */
  readonly root: string;
  readonly #session: Session;
  readonly #database: Database;

  constructor(session: Session) {
    this.#session = session;
    this.#database = session.database;
    this.root = session.database.place.root;
    this.checklist = new Checklist(session);
    this.plans = new StoredPlans(session);
    this.runs = new StoredRuns(session);
    this.attempts = new TaskAttempts(session);
  }

  /** Whether anything was ever written. Until then, reads answer as an empty store does. */
  get exists(): boolean {
    return this.#database.exists;
  }

  /** Creates a task. */
  createTask(task: NewTask, author: TaskAuthor = {}): StoredTask {
    return this.#session.add(author, (change) => taskAt(change.sql, createTask(change, task)));
  }

  /** A task with its links, subtasks, comments and history. Throws `task_not_found`. */
  getTask(id: string, { limit }: TaskDetailsOptions = {}): TaskDetails {
    return this.#database.read((sql) => detailsOf(sql, keyOf(sql, id), limit));
  }

  /** A task's own fields, if it exists. */
  findTask(id: string): StoredTask | undefined {
    return this.#database.read((sql) => {
      const key = findKey(sql, id);
      return key === undefined ? undefined : taskAt(sql, key);
    });
  }

  /** Changes a task. */
  updateTask(id: string, changes: TaskChanges, author: TaskAuthor = {}): StoredTask {
    return this.#session.change(author, (change) => {
      const key = keyOf(change.sql, id);
      updateTask(change, key, changes);
      return taskAt(change.sql, key);
    });
  }

  /** One page of the tasks that match. */
  listTasks(query: TaskQuery = {}): TaskPage {
    return this.#database.read((sql) => listTasks(sql, query));
  }

  /** A part of the tasks that match, in any order. For number order, `listTasks` is faster. */
  sortedTasks(filter: TaskFilter, sorting: TaskSorting): Omit<TaskPage, 'cursor'> {
    return this.#database.read((sql) => sortedTasks(sql, filter, sorting));
  }

  /** Who has tasks, in order of name. At most 200. */
  assignees(): string[] {
    return this.#database.read(assignees);
  }

  /** How many of the tasks that match are in each stage. */
  countByStage(filter: TaskFilter = {}): Record<TaskStage, number> {
    return this.#database.read((sql) => countByStage(sql, filter));
  }

  /** Adds a comment. */
  addComment(id: string, body: string, author: TaskAuthor = {}): TaskComment {
    return this.#session.change(author, (change) =>
      addComment(change, keyOf(change.sql, id), body),
    );
  }

  /** A task's comments, oldest first. */
  getComments(id: string): TaskComment[] {
    return this.#database.read((sql) => commentsOn(sql, keyOf(sql, id)));
  }

  /** Links two tasks. Returns false if the link was there. Throws `cycle`. */
  linkTasks(from: string, type: TaskLinkType, to: string, author: TaskAuthor = {}): boolean {
    return this.#session.change(author, (change) =>
      addLink(change, keyOf(change.sql, from), type, keyOf(change.sql, to)),
    );
  }

  /** Removes a link. Returns false if there was none. */
  unlinkTasks(from: string, type: TaskLinkType, to: string, author: TaskAuthor = {}): boolean {
    return this.#session.change(author, (change) =>
      removeLink(change, keyOf(change.sql, from), type, keyOf(change.sql, to)),
    );
  }

  /** The best ready task: by priority, then due date, then order. Tasks of a live run are left out. */
  nextTask(options: NextTaskOptions = {}): NextTask {
    const choose = (sql: Sql, change?: Change): NextTask => {
      const parent = options.parentId ? keyOf(sql, options.parentId) : undefined;
      const scope = { parent, running: runningTasks(this.#database, sql) };
      const key = bestTask(sql, scope, this.#session.now().toISOString());
      if (key === undefined) return { task: null, notReady: whyNotReady(sql, scope) };
      if (change) claimTask(change, key);
      return { task: detailsOf(sql, key, options.limit) };
    };
    if (!options.claim) return this.#database.read(choose);
    return this.#session.change(options, (change) => choose(change.sql, change));
  }

  /** The project's name, id prefix and totals. */
  projectInfo(): TaskProjectInfo {
    return this.#database.read((sql) => {
      const [prefix = ''] = sql.column<string>('SELECT prefix FROM project');
      const stageCounts = countByStage(sql, {});
      const total = Object.values(stageCounts).reduce((sum, count) => sum + count, 0);
      return { name: basename(this.root), prefix, path: this.root, total, stageCounts };
    });
  }

  /** Gives the whole store, as of one moment, as JSON Lines. */
  exportLines(writeLine: (line: string) => void): void {
    this.#database.read((sql) => exportStore(sql, writeLine));
  }

  /** Reads an export into an empty store, or a divide-and-conquer file as the current checklist. */
  async importFile(file: string): Promise<TaskImport> {
    const { importFile } = await import('./transfer/import-file.ts');
    return importFile(this.#session, file);
  }

  /** Makes the calls inside `work` one transaction. It must not be async. */
  transaction<T>(work: () => T): T {
    return this.#database.add(() => work());
  }

  /** A value that differs after any process has changed the store. Cheap enough to poll. */
  revision(): string {
    return this.#database.revision();
  }

  /** Closes the file, and lets go of the runs that were started here. */
  close(): void {
    this.runs.releaseAll();
    this.#database.close();
  }
}
