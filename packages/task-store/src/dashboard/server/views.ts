import type { TaskStore } from '../../task-store.ts';
import { invalid } from '../../tasks/fields.ts';
import type { TaskSorting } from '../../tasks/sorted.ts';
import { TASK_STAGES, type TaskFilter, type TaskQuery, type TaskStage } from '../../tasks/types.ts';
import type { BoardColumn, ProjectView, TaskRows } from '../wire.ts';
import { openRuns } from './run-views.ts';

const FIRST_CARDS = 20;
const MORE_CARDS = 50;
const CHIPS_A_DAY = 20;
const MAX_DAYS = 42;
const DAY_MS = 86_400_000;
const FINISHED: TaskStage[] = ['complete', 'deployed'];

/** What every view shows around itself. */
export function projectView(
  store: TaskStore,
  projects: ProjectView['projects'],
  readOnly: boolean,
): ProjectView {
  const { name, path, total } = store.projectInfo();
  const assignees = store.assignees();
  return {
    name,
    path,
    exists: store.exists,
    readOnly,
    total,
    assignees,
    projects,
    openRuns: openRuns(store),
  };
}

/**
 * The top of each column: what to do next, or what was finished last. `pin` names a task that the
 * person has just made or moved, which must not vanish below the cut.
 */
export function boardColumns(
  store: TaskStore,
  filter: TaskFilter,
  more: string[],
  pin: string | undefined,
): BoardColumn[] {
  const pinned = pin ? store.findTask(pin) : undefined;
  return (filter.stage ? [filter.stage] : TASK_STAGES).map((stage) => {
    const limit = FIRST_CARDS + MORE_CARDS * more.filter((name) => name === stage).length;
    const descending = FINISHED.includes(stage);
    const by = descending ? 'updated' : 'next';
    const { total, tasks } = findTasks(store, { ...filter, stage }, { by, descending, limit });
    const isCut = total > tasks.length && !tasks.some(({ id }) => id === pinned?.id);
    return { stage, total, tasks: pinned?.stage === stage && isCut ? [pinned, ...tasks] : tasks };
  });
}

/** Sorted tasks. A search for a task's id finds that task first, though no text holds the id. */
export function findTasks(store: TaskStore, filter: TaskFilter, sorting: TaskSorting): TaskRows {
  const { total, tasks } = store.sortedTasks(filter, sorting);
  const named = filter.query && !sorting.offset ? store.findTask(filter.query) : undefined;
  const isHere = named && (filter.stage ?? named.stage) === named.stage;
  if (!isHere || tasks.some(({ id }) => id === named.id)) return { total, tasks };
  return { total: total + 1, tasks: [named, ...tasks] };
}

/** The most urgent tasks of each day, by date. */
export function calendarDays(
  store: TaskStore,
  filter: TaskFilter,
  { from, to }: { from: string; to: string },
): Record<string, TaskRows> {
  const start = Date.parse(from);
  const length = (Date.parse(to) - start) / DAY_MS + 1;
  if (length > MAX_DAYS) throw invalid(`Ask for at most ${MAX_DAYS} days at a time.`);
  const days = Array.from({ length }, (_, n) => new Date(start + n * DAY_MS).toJSON().slice(0, 10));
  const tasksOn = (day: string) =>
    store.sortedTasks({ ...filter, dueFrom: day, dueTo: day }, { by: 'next', limit: CHIPS_A_DAY });
  return Object.fromEntries(days.map((day) => [day, tasksOn(day)]));
}

/** The project and its tasks for scripts, with the field names that claude-task-mcp gave too. */
export function allTasks(store: TaskStore, query: TaskQuery) {
  const { name, prefix, path, stageCounts, total } = store.projectInfo();
  const tasks = store.listTasks(query).tasks.map((task) => ({
    ...task,
    description: store.findTask(task.id)?.description ?? null,
    task_id: task.id,
    task_number: Number(/\d+$/.exec(task.id)?.[0]),
    due_date: task.dueDate,
    created_at: task.createdAt,
    updated_at: task.updatedAt,
  }));
  return { projectName: name, projectPrefix: prefix, projectPath: path, stageCounts, total, tasks };
}
