import { ChevronLeft, ChevronRight } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { TASK_STAGES } from '../../../tasks/types.ts';
import type { TaskRows } from '../../wire.ts';
import { isoDay, label, plural } from '../format.ts';
import { Stage } from '../parts/badges.tsx';
import { Pending } from '../parts/empty.tsx';
import { useTitle } from '../state/page.ts';
import { href, taskHref } from '../state/urls.ts';
import { useData } from '../state/use-data.ts';
import { FilterBar, useFilters } from './filters.tsx';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const FIRST_CHIPS = 4;

/** A month of due dates. */
export function Calendar() {
  const { filters } = useFilters();
  const { query } = useLocation();
  const today = new Date();
  const year = within(query.year, 1001, 9998) ?? today.getFullYear();
  const month = (within(query.month, 1, 12) ?? today.getMonth() + 1) - 1;
  const days = weeksOf(year, month);
  const [from, to] = [days[0], days.at(-1)].map((day) => day && isoDay(day));
  const { data, error } = useData<Record<string, TaskRows>>('/calendar', { ...filters, from, to });
  const title = new Date(year, month).toLocaleString('en', { month: 'long', year: 'numeric' });
  useTitle(title);

  const link = (date: Date) =>
    href('/calendar', { ...filters, year: date.getFullYear(), month: date.getMonth() + 1 });
  const own = days.flatMap((day) => (day.getMonth() === month && data?.[isoDay(day)]) || []);
  const total = own.reduce((sum, day) => sum + day.total, 0);
  const stages = new Set(own.flatMap(({ tasks }) => tasks.map(({ stage }) => stage)));
  return (
    <div class="view">
      <FilterBar>{data && `${plural(total, 'task')} due`}</FilterBar>
      <div class="month">
        <h1>{title}</h1>
        <a class="icon-button" aria-label="Previous month" href={link(new Date(year, month - 1))}>
          <ChevronLeft />
        </a>
        <a class="icon-button" aria-label="Next month" href={link(new Date(year, month + 1))}>
          <ChevronRight />
        </a>
        <a class="button" href={link(today)}>
          Today
        </a>
        <span class="legend">
          {data &&
            total === 0 &&
            'Nothing is due this month. Give a task a due date to see it here.'}
          {TASK_STAGES.filter((stage) => stages.has(stage)).map((stage) => (
            <Stage key={stage} stage={stage} />
          ))}
        </span>
      </div>
      {error && <Pending error={error} />}
      <div class="panel calendar" hidden={error !== undefined}>
        {WEEKDAYS.map((name) => (
          <span key={name} class="weekday" aria-hidden="true">
            {name}
          </span>
        ))}
        {days.map((day) => (
          <Day key={+day} day={day} due={data?.[isoDay(day)]} outside={day.getMonth() !== month} />
        ))}
      </div>
    </div>
  );
}

function Day({ day, due, outside }: { day: Date; due: TaskRows | undefined; outside: boolean }) {
  const { filters } = useFilters();
  const [isOpen, setOpen] = useState(false);
  const date = isoDay(day);
  const tasks = due?.tasks.slice(0, isOpen ? undefined : FIRST_CHIPS) ?? [];
  const rest = (due?.total ?? 0) - tasks.length;
  return (
    <div class="day" data-date={date} data-outside={outside} data-empty={tasks.length === 0}>
      <time dateTime={date} aria-current={date === isoDay(new Date()) ? 'date' : undefined}>
        <span>{WEEKDAYS[(day.getDay() + 6) % 7]} </span>
        {day.getDate()}
      </time>
      <div>
        {tasks.map(({ id, title, stage, done }) => (
          <a
            key={id}
            class="chip"
            href={taskHref(id)}
            title={`${id} · ${label(stage)} · ${title}`}
            data-stage={stage}
            data-done={done}
          >
            {title}
          </a>
        ))}
        {rest > 0 && !isOpen && (
          <button type="button" onClick={() => setOpen(true)}>
            {rest} more
          </button>
        )}
        {rest > 0 && isOpen && (
          <a href={href('/list', { ...filters, due: date })}>{rest} more, in the list</a>
        )}
      </div>
    </div>
  );
}

function within(text: string | undefined, min: number, max: number): number | undefined {
  const value = Number(text);
  return Number.isInteger(value) && value >= min && value <= max ? value : undefined;
}

/** The days of the whole weeks, from Monday, that hold a month. */
function weeksOf(year: number, month: number): Date[] {
  const before = (new Date(year, month, 1).getDay() + 6) % 7;
  const length = Math.ceil((before + new Date(year, month + 1, 0).getDate()) / 7) * 7;
  return Array.from({ length }, (_, index) => new Date(year, month, 1 - before + index));
}
