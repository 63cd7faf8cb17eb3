import { Inbox, Search, SearchX, X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { TASK_PRIORITIES, TASK_STAGES, TASK_TYPES } from '../../../tasks/types.ts';
import { label } from '../format.ts';
import { Choice } from '../parts/choice.tsx';
import { Empty } from '../parts/empty.tsx';
import { usePage, useShortcut } from '../state/page.ts';
import { href, type Query } from '../state/urls.ts';

const NAMES = ['q', 'stage', 'type', 'priority', 'assignee', 'show', 'tag', 'parent', 'due'];
const SHOWN = ['ready', 'blocked', 'archived'];

/** The filters in the URL, and ways to change them. */
export function useFilters() {
  const { path, query, route } = useLocation();
  const filters = Object.fromEntries(Object.entries(query).filter(([n]) => NAMES.includes(n)));
  const change = (values: Query, replace = false) =>
    route(href(path, { ...query, offset: undefined, ...values }), replace);
  const clear = () => change(Object.fromEntries(NAMES.map((name) => [name, undefined])));
  return { filters, isFiltered: Object.values(filters).some(Boolean), change, clear };
}

/** The search field and the menus above the board, the list and the calendar. */
export function FilterBar({ children }: { children?: ComponentChildren }) {
  const { filters, isFiltered, change, clear } = useFilters();
  const { project, pin } = usePage();
  const search = useRef<HTMLInputElement>(null);
  useShortcut(['/'], () => search.current?.select());
  const filter = (values: Query, replace?: boolean) => {
    pin(undefined);
    change(values, replace);
  };
  const menu = (name: string, options: readonly string[], format = label) => (
    <Choice
      aria-label={label(name)}
      blank={filters[name] ? 'All' : label(name)}
      data-set={Boolean(filters[name])}
      value={filters[name] ?? ''}
      {...{ options, format }}
      onPick={(value) => filter({ [name]: value })}
    />
  );
  return (
    <search class="filters">
      <label class="search">
        <Search />
        <input
          ref={search}
          type="search"
          aria-label="Search"
          placeholder="Search tasks"
          value={filters.q ?? ''}
          onInput={(event) => filter({ q: event.currentTarget.value }, true)}
        />
        <kbd>/</kbd>
      </label>
      <div class="menus">
        {menu('stage', TASK_STAGES)}
        {menu('type', TASK_TYPES)}
        {menu('priority', TASK_PRIORITIES)}
        {menu('assignee', project?.assignees ?? [], String)}
        {menu('show', SHOWN)}
        {filters.tag && menu('tag', [], (tag) => `#${tag}`)}
        {filters.parent && menu('parent', [], (id) => `In ${id}`)}
        {filters.due && menu('due', [], (day) => `Due ${day}`)}
        {isFiltered && (
          <button type="button" class="button quiet" onClick={clear}>
            <X /> Clear
          </button>
        )}
      </div>
      <span class="summary">{children}</span>
    </search>
  );
}

/** Says why no task is shown, and what to do about it. */
export function NoTasks() {
  const { isFiltered, clear } = useFilters();
  const { canEdit, startTask } = usePage();
  if (isFiltered) {
    return (
      <Empty icon={SearchX} title="No task matches">
        <p>Search looks in titles, descriptions and comments.</p>
        <button type="button" class="button" onClick={clear}>
          Clear the filters
        </button>
      </Empty>
    );
  }
  return (
    <Empty icon={Inbox} title="No tasks yet">
      <p>
        Ask your agent to create one, or hand over a whole plan. Tasks appear here as they come.
      </p>
      <pre>{'tasklane tasks add "My first task"\ntasklane run PLAN.md'}</pre>
      {canEdit && (
        <button type="button" class="button primary" onClick={() => startTask({})}>
          Create a task
        </button>
      )}
    </Empty>
  );
}
