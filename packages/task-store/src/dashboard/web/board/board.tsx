import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { TASK_STAGES, type TaskStage, type TaskSummary } from '../../../tasks/types.ts';
import type { BoardColumn } from '../../wire.ts';
import { label, plural } from '../format.ts';
import { Pending } from '../parts/empty.tsx';
import { RunLine } from '../run/runs.tsx';
import { usePage, useShortcut, useTitle } from '../state/page.ts';
import { notice, updateTask } from '../state/requests.ts';
import { useData } from '../state/use-data.ts';
import { Card } from './card.tsx';
import { Column } from './column.tsx';
import { FilterBar, NoTasks, useFilters } from './filters.tsx';
import { cardLink, neighbour, STEPS } from './keyboard.ts';

const MAX_RUN_LINES = 3;

/** The tasks by stage. */
export function Board() {
  const { project, canEdit, pinned, pin } = usePage();
  const [more, setMore] = useState<TaskStage[]>([]);
  const query = { ...useFilters().filters, more: more.join(), pin: pinned };
  const { data: columns, error } = useData<BoardColumn[]>('/board', query);
  const [dragged, setDragged] = useState<TaskSummary>();
  const { move, stageOf, focused } = useMoves(columns, pin);
  useTitle('Board');
  useShortcut(Object.keys(STEPS), () => {
    const first = columns?.flatMap(({ tasks }) => tasks)[0];
    if (first && !focused.current) cardLink(first.id)?.focus();
  });

  const onKey = (event: KeyboardEvent, task: TaskSummary) => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.shiftKey) return neighbour(columns ?? [], task, step)?.focus();
    const stage = TASK_STAGES[TASK_STAGES.indexOf(stageOf(task)) + step.across];
    if (canEdit && stage) void move(task, stage);
  };
  const drop = (task: TaskSummary, stage: TaskStage) => {
    // A card that another process moved during the drag never reports the drag's end.
    setDragged(undefined);
    void move(task, stage);
  };
  const total = columns?.reduce((sum, column) => sum + column.total, 0);
  const runs = project?.openRuns ?? [];
  return (
    <div class="view fill">
      <FilterBar>{total !== undefined && plural(total, 'task')}</FilterBar>
      {runs
        .toSorted((a, b) => Number(b.live) - Number(a.live))
        .slice(0, MAX_RUN_LINES)
        .map((run) => (
          <RunLine key={run.id} run={run} />
        ))}
      {!columns && <Pending error={error} />}
      {total === 0 && <NoTasks />}
      {columns && total !== 0 && (
        <div class="board" ref={showWork}>
          {columns.map((column) => (
            <Column
              key={column.stage}
              column={column}
              onDrop={dragged && (() => drop(dragged, column.stage))}
              onMore={() => setMore([...more, column.stage])}
            >
              {column.tasks.map((task) => (
                <Card
                  key={task.id}
                  task={task}
                  onDrag={canEdit ? setDragged : undefined}
                  onKey={onKey}
                  focused={focused}
                />
              ))}
            </Column>
          ))}
        </div>
      )}
      <p id="card-keys" class="hint" hidden={!total}>
        <kbd>←</kbd> <kbd>↑</kbd> <kbd>↓</kbd> <kbd>→</kbd> choose a card
        {canEdit && (
          <>
            <kbd class="apart">Shift</kbd> <kbd>←</kbd> <kbd>→</kbd> change its stage
          </>
        )}
      </p>
    </div>
  );
}

/** A board that is wider than its window opens where the work is. */
function showWork(board: HTMLElement | null): void {
  const column = board?.querySelector('.column[data-stage=in-progress][data-collapsed=false]');
  column?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** Moves cards in the order asked, and keeps the keyboard on a card that changes column. */
function useMoves(columns: BoardColumn[] | undefined, pin: (id: string) => void) {
  const focused = useRef<string | undefined>(undefined);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  // Where a card is going, for a key that is pressed again before the board has caught up.
  const going = useRef(new Map<string, TaskStage>());
  const unanswered = useRef(0);
  useLayoutEffect(() => {
    if (unanswered.current === 0) going.current.clear();
    const lost = document.activeElement === document.body;
    if (lost && focused.current) cardLink(focused.current)?.focus();
  }, [columns]);

  const stageOf = (task: TaskSummary) => going.current.get(task.id) ?? task.stage;
  const move = async (task: TaskSummary, stage: TaskStage) => {
    const { id } = task;
    const from = stageOf(task);
    if (stage === from) return;
    going.current.set(id, stage);
    unanswered.current++;
    const sent = queue.current.then(() => updateTask(id, { stage }));
    queue.current = sent;
    const moved = await sent;
    unanswered.current--;
    if (!moved) return void going.current.delete(id);
    pin(id);
    const action = { label: 'Undo', run: () => updateTask(id, { stage: from }) };
    notice.set({ text: `Moved ${id} to ${label(stage)}`, action });
  };
  return { move, stageOf, focused };
}
