import { userInfo } from 'node:os';
import type { Terminal } from '@tasklane/mcp-kit';
import type { TaskStore } from '../task-store.ts';
import { TaskStores } from '../task-stores.ts';
import type { TaskSummary } from '../tasks/types.ts';
import { shortLine, taskState } from '../text/task-text.ts';

/** The project's store, with the person at the terminal as its actor. */
export function openStore(terminal: Terminal): Promise<TaskStore> {
  const stores = new TaskStores({ stateDir: terminal.stateDir, actor: personAt(terminal) });
  terminal.onShutdown(() => stores.close());
  return stores.open(terminal.projectDir());
}

/** Prints `value` as JSON for a script, or else as `describe` puts it for a person. */
export function show<T>(
  terminal: Terminal,
  json: boolean | undefined,
  value: T,
  describe: (value: T) => string,
): void {
  // Agents write these texts, and a terminal would obey the control characters in them.
  terminal.print(
    json ? JSON.stringify(value) : describe(value).replace(/[^\P{Cc}\n\t]/gu, '\uFFFD'),
  );
}

/** Tasks as aligned columns. A column that is empty for all of them is left out. */
export function table(tasks: TaskSummary[]): string {
  const columns = Object.entries<(task: TaskSummary) => string | null>({
    ID: (task) => task.id,
    TYPE: (task) => task.type,
    PRIORITY: (task) => task.priority,
    STAGE: (task) => task.stage,
    STATE: taskState,
    SUBTASKS: (task) => (task.subtaskCount > 0 ? `${task.subtasksDone}/${task.subtaskCount}` : ''),
    DUE: (task) => task.dueDate,
    ASSIGNEE: (task) => task.assignee,
    TITLE: (task) => task.title,
  })
    .map(([head, cell]) => [head, ...tasks.map((task) => shortLine(cell(task) ?? ''))])
    .filter((cells) => cells.slice(1).some(Boolean))
    .map((cells) => {
      const width = cells.reduce((widest, cell) => Math.max(widest, cell.length), 0);
      return cells.map((cell) => cell.padEnd(width));
    });
  return Array.from({ length: tasks.length + 1 }, (_, row) =>
    columns
      .map((cells) => cells[row])
      .join('  ')
      .trimEnd(),
  ).join('\n');
}

function personAt({ env }: Terminal): string {
  try {
    return env.USER || userInfo().username;
  } catch {
    // A container's user may have no name.
    return 'user';
  }
}
