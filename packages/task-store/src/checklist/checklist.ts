import type { Session } from '../session.ts';
import type { Change } from '../tasks/change.ts';
import type { TaskResource } from '../tasks/types.ts';
import { addComment, updateTask } from '../tasks/write.ts';
import { currentGoal, progressOf, readChecklist } from './read.ts';
import type {
  ChecklistFields,
  ChecklistProgress,
  ChecklistState,
  NewChecklist,
  NewChecklistItem,
} from './types.ts';
import {
  addItem,
  addResource,
  clearChecklist,
  goalChanges,
  itemAt,
  moveItem,
  noSuchItem,
  settleGoal,
  startChecklist,
  updateItem,
} from './write.ts';

/** A project's current checklist: a goal task with ordered subtasks. Indexes start at 0. */
export class Checklist {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Whether there is a current checklist. */
  get exists(): boolean {
    return this.#session.database.read(currentGoal) !== undefined;
  }

  /** The checklist, or an empty one. `maxItems` keeps a window around the first open item. */
  read({ maxItems }: { maxItems?: number } = {}): ChecklistState {
    return this.#session.database.read((sql) => readChecklist(sql, maxItems));
  }

  /** Archives the current checklist and starts another. */
  start(checklist: NewChecklist): ChecklistProgress {
    return this.#session.add({}, (change) => finish(change, startChecklist(change, checklist)));
  }

  /** Archives the current checklist. */
  clear(): ChecklistProgress {
    return this.#session.change({}, (change) => {
      clearChecklist(change);
      return progressOf(change.sql, undefined);
    });
  }

  /** Changes the goal, the shared context or the metadata. */
  update(fields: ChecklistFields): ChecklistProgress {
    return this.#extend((change, goal) => updateTask(change, goal, goalChanges(fields)));
  }

  /** Adds an item. Without a position, or past the end, it goes last. */
  addItem(item: NewChecklistItem, position?: number): ChecklistProgress {
    return this.#extend((change, goal) => addItem(change, goal, item, position));
  }

  /** Changes an item. */
  updateItem(index: number, item: Partial<NewChecklistItem>): ChecklistProgress {
    return this.#edit(index, (change, goal) =>
      updateItem(change, itemAt(change.sql, goal, index), item),
    );
  }

  /** Archives an item. */
  removeItem(index: number): ChecklistProgress {
    return this.#edit(index, (change, goal) =>
      updateTask(change, itemAt(change.sql, goal, index), { archived: true }),
    );
  }

  /** Takes an item out, then puts it in at `to`. */
  moveItem(from: number, to: number): ChecklistProgress {
    return this.#edit(from, (change, goal) => moveItem(change, goal, from, to));
  }

  /** Adds a note, which is a comment on the goal. */
  addNote(content: string): ChecklistProgress {
    return this.#extend((change, goal) => addComment(change, goal, content));
  }

  /** Adds a resource. */
  addResource(resource: TaskResource): ChecklistProgress {
    return this.#extend((change, goal) => addResource(change, goal, resource));
  }

  /** Adds to the current checklist, starting one if there is none. */
  #extend(work: (change: Change, goal: number) => unknown): ChecklistProgress {
    return this.#session.add({}, (change) => {
      const goal = currentGoal(change.sql) ?? startChecklist(change, {});
      work(change, goal);
      return finish(change, goal);
    });
  }

  #edit(index: number, work: (change: Change, goal: number) => void): ChecklistProgress {
    return this.#session.change({}, (change) => {
      const goal = currentGoal(change.sql);
      if (goal === undefined) throw noSuchItem(index, 0);
      work(change, goal);
      return finish(change, goal);
    });
  }
}

function finish(change: Change, goal: number): ChecklistProgress {
  settleGoal(change, goal);
  return progressOf(change.sql, goal);
}
