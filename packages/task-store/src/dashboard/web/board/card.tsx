import { CornerLeftUp } from 'lucide-preact';
import type { TaskSummary } from '../../../tasks/types.ts';
import type { Work } from '../../wire.ts';
import { elapsed, place } from '../format.ts';
import { Due, Person, Priority, Readiness } from '../parts/badges.tsx';
import { nameOf, toneOf } from '../run/outcome.tsx';
import { useStanding } from '../run/standing.tsx';
import { useNow } from '../state/page.ts';
import { taskHref } from '../state/urls.ts';

interface Props {
  task: TaskSummary;
  /** Hears of the task when a drag starts, and of none when it ends. */
  onDrag: ((task: TaskSummary | undefined) => void) | undefined;
  onKey(event: KeyboardEvent, task: TaskSummary): void;
  /** The id of the card that has the keyboard. */
  focused: { current: string | undefined };
}

/** A task on the board. */
export function Card({ task, onDrag, onKey, focused }: Props) {
  const { work, stuck, shown } = useStanding(task);
  const leave = (link: HTMLElement) => {
    // A card that goes to another column is blurred too, and must get the keyboard back there.
    if (link.isConnected && focused.current === task.id) focused.current = undefined;
  };
  return (
    <a
      id={`card-${task.id}`}
      class="card"
      href={taskHref(task.id)}
      aria-describedby="card-keys"
      data-done={task.done}
      draggable={onDrag !== undefined}
      onDragStart={() => onDrag?.(task)}
      onDragEnd={() => onDrag?.(undefined)}
      onKeyDown={(event) => onKey(event, task)}
      onFocus={() => {
        focused.current = task.id;
      }}
      onBlur={({ currentTarget }) => queueMicrotask(() => leave(currentTarget))}
    >
      <span class="meta">
        <Priority priority={task.priority} />
        <span class="id">{task.id}</span>
        <span>{task.type}</span>
        {task.parentId && (
          <span class="parent id" title={`Subtask of ${task.parentId}`}>
            <CornerLeftUp /> {task.parentId}
          </span>
        )}
      </span>
      <span class="title">{task.title}</span>
      <span class="badges">
        <Readiness task={shown} />
        <Due task={task} />
        {task.tags.slice(0, 3).map((tag) => (
          <span key={tag} class="badge tag">
            {tag}
          </span>
        ))}
        {task.assignee && <Person name={task.assignee} />}
      </span>
      {work && <Working work={work} />}
      {stuck && (
        <span class="working" data-tone={toneOf(stuck.state)} title={stuck.note}>
          <i class="dot" />
          <b>{nameOf(stuck.state)}</b>
          <small>{stuck.note}</small>
        </span>
      )}
    </a>
  );
}

function Working({ work }: { work: Work }) {
  const now = useNow(true);
  return (
    <span class="working" data-tone="busy">
      <i class="pulse" />
      <b>{place(work)}</b>
      <span>{elapsed(work, now)}</span>
      <code>{work.doing}</code>
    </span>
  );
}
