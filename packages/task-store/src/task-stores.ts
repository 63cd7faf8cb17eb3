import { existsSync } from 'node:fs';
import { existingFolder } from '@tasklane/base';
import { Database } from './database/database.ts';
import { loadDriver } from './database/driver.ts';
import { type KnownProject, knownProjects, rememberProject } from './project/known-projects.ts';
import { locateStore } from './project/locate.ts';
import { Session, type TaskStoreOptions } from './session.ts';
import { TaskStore } from './task-store.ts';
import type { StoredTask } from './tasks/types.ts';

const MAX_OPEN = 16;

/** How a program's stores behave. */
export interface TaskStoresOptions extends TaskStoreOptions {
  /** Where the list of the user's projects is kept. Without it, there is no list. */
  stateDir?: string | undefined;
}

/** The stores of all the projects that one program works on. Making it touches nothing on disk. */
export class TaskStores {
  readonly #options: TaskStoresOptions;
  /** By project folder, the least recently used first. */
  readonly #open = new Map<string, TaskStore>();

  constructor(options: TaskStoresOptions = {}) {
    this.#options = options;
  }

  /** The store that serves a folder. Nothing is made in the project until the first write. */
  async open(folder: string): Promise<TaskStore> {
    const driver = await loadDriver();
    const place = locate(folder);
    const store =
      this.#open.get(place.root) ??
      new TaskStore(
        new Session(new Database(driver, place, () => this.#remember(place.root)), this.#options),
      );
    this.#open.delete(place.root);
    this.#open.set(place.root, store);
    this.#closeIdle();
    return store;
  }

  /** A task and its store, if the folder has both. Without a store, SQLite is not even loaded. */
  async findTask(
    folder: string,
    id: string,
  ): Promise<{ store: TaskStore; task: StoredTask } | undefined> {
    if (!existsSync(locate(folder).path)) return undefined;
    const store = await this.open(folder);
    const task = store.findTask(id);
    return task && { store, task };
  }

  /** The user's projects that have a store, the last used first. At most 200. */
  projects(): KnownProject[] {
    const { stateDir } = this.#options;
    return stateDir ? knownProjects(stateDir) : [];
  }

  /** Closes every store. */
  close(): void {
    for (const store of this.#open.values()) store.close();
    this.#open.clear();
  }

  #remember(root: string): void {
    const { stateDir } = this.#options;
    // The list is a convenience: a state folder that can't be written must not stop the tracker.
    if (stateDir) rememberProject(stateDir, root).catch(() => {});
  }

  #closeIdle(): void {
    for (const [root, store] of this.#open) {
      if (this.#open.size <= MAX_OPEN) return;
      if (store.runs.holdsAny) continue;
      store.close();
      this.#open.delete(root);
    }
  }
}

function locate(folder: string) {
  return locateStore(existingFolder(folder, process.cwd(), 'The project path'));
}
