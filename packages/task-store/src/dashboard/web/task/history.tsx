import type { ComponentChildren } from 'preact';
import type { TaskEvent } from '../../../tasks/types.ts';
import { label } from '../format.ts';
import { Stage, Time } from '../parts/badges.tsx';
import { taskHref } from '../state/urls.ts';

const MAX_INLINE = 60;

const SENTENCES: Record<TaskEvent['event'], (event: TaskEvent) => ComponentChildren> = {
  created: () => 'created the task',
  comment_added: () => 'commented',
  stage_changed: ({ oldValue, newValue }) => (
    <>
      moved it from <Stage stage={oldValue ?? ''} /> to <Stage stage={newValue ?? ''} />
    </>
  ),
  field_changed: fieldChange,
  link_added: (event) => <>added a link: {linkOf(event)}</>,
  link_removed: (event) => <>removed a link: {linkOf(event)}</>,
};

/** Every change to a task, newest first. */
export function History({ events }: { events: TaskEvent[] }) {
  const rows = events.map((event, index) => (
    <li key={index}>
      <div>
        <b>{event.actor ?? 'someone'}</b> {SENTENCES[event.event]?.(event) ?? label(event.event)}
      </div>
      <Time at={event.at} />
    </li>
  ));
  return (
    <section aria-label="History">
      <h2>History</h2>
      <ol class="history">{rows.reverse()}</ol>
    </section>
  );
}

function linkOf({ field, newValue }: TaskEvent) {
  return (
    <>
      {label(field ?? '').toLowerCase()} <a href={taskHref(newValue ?? '')}>{newValue}</a>
    </>
  );
}

function fieldChange({ field, oldValue, newValue }: TaskEvent) {
  if (field === 'archived') return newValue === 'true' ? 'archived it' : 'restored it';
  const name = label(field ?? 'field').toLowerCase();
  const [before, after] = [oldValue, newValue].map((value) => readable(field, value));
  if ([before, after].some((text = '') => text.length > MAX_INLINE || text.includes('\n'))) {
    return (
      <details>
        <summary>changed the {name}</summary>
        {before && <pre data-tone="bad">{before}</pre>}
        {after && <pre data-tone="good">{after}</pre>}
      </details>
    );
  }
  return (
    <>
      {after ? (before ? 'changed' : 'set') : 'cleared'} the {name}
      {before && (
        <>
          {' '}
          from <q>{before}</q>
        </>
      )}
      {after && (
        <>
          {' '}
          to <q>{after}</q>
        </>
      )}
    </>
  );
}

function readable(field: string | null, value: string | null): string {
  // Tags are stored as a JSON list.
  return field === 'tags'
    ? (value ?? '').replace(/^\["?|"?\]$/g, '').replaceAll('","', ', ')
    : (value ?? '');
}
