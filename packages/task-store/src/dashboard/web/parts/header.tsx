import { CalendarDays, Columns3, List, Moon, Plus, Sun, Workflow } from 'lucide-preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { useFilters } from '../board/filters.tsx';
import { connected } from '../state/changes.ts';
import { usePage, useShortcut } from '../state/page.ts';
import { href, PROJECT_PATH } from '../state/urls.ts';

const TABS = [
  { name: 'Board', route: '/', Icon: Columns3, current: /^\/$/ },
  { name: 'List', route: '/list', Icon: List, current: /^\/list/ },
  { name: 'Calendar', route: '/calendar', Icon: CalendarDays, current: /^\/calendar/ },
  { name: 'Runs', route: '/runs', Icon: Workflow, current: /^\/run/ },
];

/** The bar above every view. */
export function Header() {
  const { project, canEdit, startTask } = usePage();
  const { path } = useLocation();
  const { filters } = useFilters();
  const isLive = connected.use();
  useShortcut(['n'], () => canEdit && startTask({}));
  return (
    <header class="top">
      <img src="/assets/icon.svg" alt="Tasklane" width="24" height="24" />
      <ProjectMenu />
      <nav aria-label="Views">
        {TABS.map(({ name, route, Icon, current }) => (
          <a
            key={name}
            href={href(route, route === '/runs' ? {} : filters)}
            aria-current={current.test(path) ? 'page' : undefined}
          >
            <Icon /> {name}
            {route === '/runs' && project?.openRuns.some((run) => run.live) && (
              <i class="pulse" title="A run is live" />
            )}
          </a>
        ))}
      </nav>
      <span class="connection" data-live={isLive}>
        <i class="dot" />
        {isLive ? 'Live' : 'Reconnecting'}
      </span>
      {project?.readOnly && <span class="badge">Read-only</span>}
      <ThemeButton />
      {canEdit && (
        <button type="button" class="button primary" title="N" onClick={() => startTask({})}>
          <Plus /> New task
        </button>
      )}
    </header>
  );
}

function ProjectMenu() {
  const { project } = usePage();
  const others = project?.projects.filter(({ path }) => path !== PROJECT_PATH) ?? [];
  if (!project || others.length === 0) return <strong class="project">{project?.name}</strong>;
  const all = [project, ...others];
  const isTwin = (name: string) => all.filter((other) => other.name === name).length > 1;
  const open = (path: string) => location.assign(`/?${new URLSearchParams({ path })}`);
  return (
    <select
      class="project"
      aria-label="Project"
      value={PROJECT_PATH}
      onChange={(event) => open(event.currentTarget.value)}
    >
      {all.map(({ name, path }) => (
        <option key={path} value={path}>
          {isTwin(name) ? `${name} (${path})` : name}
        </option>
      ))}
    </select>
  );
}

function ThemeButton() {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const [chosen, choose] = useState(localStorage.getItem('theme') ?? '');
  const other = (chosen || system) === 'dark' ? 'light' : 'dark';
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen;
    localStorage.setItem('theme', chosen);
  }, [chosen]);
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={`Use the ${other} theme`}
      // Going back to the system's theme also goes back to following it.
      onClick={() => choose(other === system ? '' : other)}
    >
      {other === 'dark' ? <Moon /> : <Sun />}
    </button>
  );
}
