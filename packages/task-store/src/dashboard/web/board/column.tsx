import { Plus } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { BoardColumn } from '../../wire.ts';
import { label } from '../format.ts';
import { Stage } from '../parts/badges.tsx';
import { usePage } from '../state/page.ts';

interface Props {
  column: BoardColumn;
  /** Given while a card is being dragged. */
  onDrop: (() => unknown) | undefined;
  onMore(): void;
  children: ComponentChildren;
}

/** A stage and its cards. An empty one is a narrow strip, which still takes a drop. */
export function Column({ column: { stage, total, tasks }, onDrop, onMore, children }: Props) {
  const { canEdit, startTask } = usePage();
  const [isOver, setOver] = useState(false);
  const hover = (event: DragEvent) => {
    if (!onDrop) return;
    event.preventDefault();
    setOver(true);
  };
  return (
    <section
      class="column"
      aria-label={label(stage)}
      data-stage={stage}
      data-collapsed={total === 0}
      data-over={isOver && onDrop !== undefined}
      onDragEnter={hover}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        onDrop?.();
      }}
    >
      <header>
        <h2>
          <Stage stage={stage} /> <span class="count">{total.toLocaleString('en')}</span>
        </h2>
        {canEdit && (
          <button
            type="button"
            class="icon-button"
            aria-label={`Add a task to ${label(stage)}`}
            onClick={() => startTask({ stage })}
          >
            <Plus />
          </button>
        )}
      </header>
      <div class="cards">
        {children}
        {total > tasks.length && (
          <button type="button" class="button quiet" onClick={onMore}>
            Show more ({(total - tasks.length).toLocaleString('en')})
          </button>
        )}
      </div>
    </section>
  );
}
