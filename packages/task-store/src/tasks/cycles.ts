import { TasklaneError } from '@tasklane/base';
import type { Sql } from '../database/sql.ts';
import { idAt } from './rows.ts';

// Each task is two moments. Its start needs its parent's start and its blockers' ends;
// its end needs its own start and its subtasks' ends. A cycle among moments is a deadlock.

/** The moment at which a task may start. */
export const startOf = (task: number): number => task * 2;
/** The moment at which a task is finished. */
export const endOf = (task: number): number => task * 2 + 1;

const NEEDS = [
  `SELECT parent * 2 FROM tasks WHERE key = @task AND parent IS NOT NULL
   UNION ALL SELECT source * 2 + 1 FROM links WHERE target = @task AND type = 'blocks'`,
  'SELECT @task * 2 UNION ALL SELECT key * 2 + 1 FROM tasks WHERE parent = @task',
] as const;
const NEEDED_BY = [
  'SELECT @task * 2 + 1 UNION ALL SELECT key * 2 FROM tasks WHERE parent = @task',
  `SELECT parent * 2 + 1 FROM tasks WHERE key = @task AND parent IS NOT NULL
   UNION ALL SELECT target * 2 FROM links WHERE source = @task AND type = 'blocks'`,
] as const;
const SHOWN_AT_EACH_END = 10;

/** Throws, with the path, if making `waiter` need `needed` would close a cycle. */
export function refuseCycle(sql: Sql, waiter: number, needed: number): void {
  const path = findPath(sql, waiter, needed);
  if (path) throw cycleError(sql, [waiter, ...path]);
}

function findPath(sql: Sql, waiter: number, needed: number): number[] | undefined {
  // Either search settles it. In step, they cost what the smaller side of the graph costs.
  const forward = explore(sql, NEEDED_BY, waiter, needed);
  const backward = explore(sql, NEEDS, needed, waiter);
  for (;;) {
    const ahead = forward.next();
    if (ahead.done) return ahead.value;
    const behind = backward.next();
    if (behind.done) return behind.value?.reverse();
  }
}

/** Searches breadth first, pausing at each moment. Returns the path from `goal` back to `origin`. */
function* explore(
  sql: Sql,
  [fromStart, fromEnd]: readonly [string, string],
  origin: number,
  goal: number,
): Generator<void, number[] | undefined> {
  const cameFrom = new Map<number, number | undefined>([[origin, undefined]]);
  for (const moment of cameFrom.keys()) {
    if (moment === goal) return trace(cameFrom, goal);
    for (const next of sql.column<number>(moment % 2 ? fromEnd : fromStart, {
      task: taskOf(moment),
    })) {
      if (!cameFrom.has(next)) cameFrom.set(next, moment);
    }
    yield;
  }
  return undefined;
}

function trace(cameFrom: Map<number, number | undefined>, goal: number): number[] {
  const path = [];
  for (let at: number | undefined = goal; at !== undefined; at = cameFrom.get(at)) path.push(at);
  return path;
}

function cycleError(sql: Sql, moments: number[]): TasklaneError {
  const tasks = moments.map(taskOf).filter((task, index, all) => task !== all[index - 1]);
  const ids = tasks.map((task) => idAt(sql, task));
  const skipped = ids.length - 2 * SHOWN_AT_EACH_END;
  if (skipped > 1) ids.splice(SHOWN_AT_EACH_END, skipped, `(${skipped} more)`);
  return new TasklaneError(
    'cycle',
    `That would make a cycle, in which each task waits for the next: ${ids.join(' → ')}. A parent waits for its subtasks, and they wait for its blockers. Remove one of these ties first.`,
  );
}

const taskOf = (moment: number) => Math.floor(moment / 2);
