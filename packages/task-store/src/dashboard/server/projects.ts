import { existsSync, statSync } from 'node:fs';
import { privateFolder, resolvePath, TasklaneError } from '@tasklane/base';
import { locateStore } from '../../project/locate.ts';
import type { TaskStore } from '../../task-store.ts';
import { TaskStores } from '../../task-stores.ts';
import type { DashboardHost } from '../listener.ts';

/** The projects that a request may choose: the server's own, and those that this user has opened. */
export class Projects {
  readonly #host: DashboardHost;
  readonly #stores: TaskStores;
  /** Saves reading the user's list at every request. */
  #known = new Set<string>();

  constructor(host: DashboardHost) {
    this.#host = host;
    this.#stores = new TaskStores({ stateDir: host.stateDir, actor: 'you' });
  }

  /** The store that a request's `path` chooses. Throws `project_not_found`. */
  async open(path: string | undefined): Promise<TaskStore> {
    if (!path) return this.#stores.open(this.#usual());
    const root = rootOf(resolvePath(path, this.#host.project.dir));
    if (root && this.#allows(root)) return this.#stores.open(root);
    throw new TasklaneError(
      'project_not_found',
      `${path} is not among your projects. A project appears here once it has a task: ask your agent to create one, or run "tasklane board" in it if it has some.`,
    );
  }

  /** The user's projects that have a store, the last used first. */
  list(): { name: string; path: string }[] {
    return this.#stores.projects().map(({ name, path }) => ({ name, path }));
  }

  /** Closes every store. */
  close(): void {
    this.#stores.close();
  }

  #allows(root: string): boolean {
    if (this.#known.has(root) || root === rootOf(this.#host.project.dir)) return true;
    this.#known = new Set(this.list().map(({ path }) => path));
    return this.#known.has(root);
  }

  #usual(): string {
    const { dir, isDefault } = this.#host.project;
    return isDefault ? (this.list()[0]?.path ?? privateFolder(dir)) : dir;
  }
}

function rootOf(folder: string): string | undefined {
  return existsSync(folder) && statSync(folder).isDirectory()
    ? locateStore(folder).root
    : undefined;
}
