import { Ban, CalendarDays, CirclePlay, ListChecks } from 'lucide-preact';
import type { TaskSummary } from '../../../tasks/types.ts';
import { ago, dueDay, isoDay, label, shortDate } from '../format.ts';
import { minutes } from '../state/changes.ts';

/** A stage's colour and name. */
export function Stage({ stage }: { stage: string }) {
  return (
    <span class="stage" data-stage={stage}>
      <i class="dot" />
      {label(stage)}
    </span>
  );
}

/** One to three bars. */
export function Priority({ priority }: { priority: string }) {
  const name = `${label(priority)} priority`;
  return (
    <span class="priority" data-priority={priority} role="img" aria-label={name} title={name}>
      <i />
      <i />
      <i />
    </span>
  );
}

/** Someone's initial and name. A name always gets the same colour. */
export function Person({ name }: { name: string }) {
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0) * 47) % 360, 0);
  return (
    <span class="person">
      <i aria-hidden="true" style={{ '--hue': hue }} data-initial={letters[0]} />
      <span>{name}</span>
    </span>
  );
}

/** A due date, marked when an unfinished task is due today or late. */
export function Due({ task: { dueDate, done } }: { task: TaskSummary }) {
  minutes.use();
  if (!dueDate) return null;
  const day = dueDay(dueDate);
  const order = day && !done ? isoDay(day).localeCompare(isoDay(new Date())) : 1;
  const tone = order < 0 ? 'bad' : order === 0 ? 'warn' : undefined;
  return (
    <span class="badge" data-tone={tone} title={`${order < 0 ? 'Was due' : 'Due'} ${dueDate}`}>
      <CalendarDays />
      {order === 0 ? 'Today' : day ? shortDate(day) : dueDate}
    </span>
  );
}

/** Whether a task can start, and how far its subtasks are. */
export function Readiness({ task }: { task: TaskSummary }) {
  return (
    <>
      {task.ready && (
        <span class="badge" data-tone="good">
          <CirclePlay /> Ready
        </span>
      )}
      {task.blocked && !task.done && (
        <span class="badge" title="It waits for another task">
          <Ban /> Blocked
        </span>
      )}
      {task.subtaskCount > 0 && (
        <span class="badge" title="Subtasks done">
          <ListChecks /> {task.subtasksDone}/{task.subtaskCount}
        </span>
      )}
    </>
  );
}

/** How long ago, with the exact time on hover. */
export function Time({ at }: { at: string }) {
  minutes.use();
  return (
    <time dateTime={at} title={new Date(at).toLocaleString()}>
      {ago(at)}
    </time>
  );
}

/** A bar that is `done` parts of `total` full. */
export function Progress({ done, total }: { done: number; total: number }) {
  return <progress value={done} max={Math.max(total, 1)} aria-label={`${done} of ${total} done`} />;
}
