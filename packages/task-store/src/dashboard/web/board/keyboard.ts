import type { TaskSummary } from '../../../tasks/types.ts';
import type { BoardColumn } from '../../wire.ts';

interface Step {
  across: number;
  down: number;
}

/** Where each arrow key goes. */
export const STEPS: Record<string, Step> = {
  ArrowLeft: { across: -1, down: 0 },
  ArrowRight: { across: 1, down: 0 },
  ArrowUp: { across: 0, down: -1 },
  ArrowDown: { across: 0, down: 1 },
};

/** The link of the card that is one step from a task's. Empty columns are passed over. */
export function neighbour(columns: BoardColumn[], task: TaskSummary, { across, down }: Step) {
  const filled = columns.map(({ tasks }) => tasks).filter((tasks) => tasks.length > 0);
  const column = filled.findIndex((tasks) => tasks.includes(task));
  const row = (filled[column]?.indexOf(task) ?? 0) + down;
  const tasks = filled[column + across] ?? [];
  const next = tasks[Math.min(row, tasks.length - 1)];
  return next && cardLink(next.id);
}

/** The link of a task's card. */
export function cardLink(id: string): HTMLElement | null {
  return document.getElementById(`card-${id}`);
}
