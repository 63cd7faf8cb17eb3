import { ArrowDown, ArrowUp, ChevronLeft, ChevronRight } from 'lucide-preact';
import { useLocation } from 'preact-iso/router';
import type { TaskSummary } from '../../../tasks/types.ts';
import type { TaskRows } from '../../wire.ts';
import { label, plural } from '../format.ts';
import { Due, Person, Priority, Stage, Time } from '../parts/badges.tsx';
import { Pending } from '../parts/empty.tsx';
import { Standing } from '../run/standing.tsx';
import { useTitle } from '../state/page.ts';
import { taskHref } from '../state/urls.ts';
import { useData } from '../state/use-data.ts';
import { FilterBar, NoTasks, useFilters } from './filters.tsx';

const COLUMNS = ['id', 'title', 'stage', 'priority', 'type', 'assignee', 'due', 'updated'];
const PAGE = 50;

/** The tasks as a table that sorts by any column. */
export function List() {
  const { filters, change } = useFilters();
  const { sort = 'id', order = 'asc', offset: start } = useLocation().query;
  const offset = Number(start) || 0;
  const { data, error } = useData<TaskRows>('/list', { ...filters, sort, order, offset });
  useTitle('List');
  const direction = order === 'desc' ? 'descending' : 'ascending';
  const sortBy = (name: string) =>
    change({ sort: name, order: name === sort && order === 'asc' ? 'desc' : undefined });
  const turn = (name: string, to: number, Icon: typeof ChevronLeft) => (
    <button
      type="button"
      class="icon-button"
      aria-label={name}
      disabled={to <= -PAGE || (to > offset && to >= (data?.total ?? 0))}
      onClick={() => change({ offset: to > 0 ? to : undefined })}
    >
      <Icon />
    </button>
  );
  return (
    <div class="view">
      <FilterBar>{data && plural(data.total, 'task')}</FilterBar>
      {!data && <Pending error={error} />}
      {data?.total === 0 && <NoTasks />}
      {data && data.total > 0 && (
        <div class="panel list">
          <table>
            <thead>
              <tr>
                {COLUMNS.map((name) => (
                  <th key={name} scope="col" aria-sort={name === sort ? direction : undefined}>
                    <button type="button" onClick={() => sortBy(name)}>
                      {name === 'id' ? 'ID' : label(name)}
                      {name === sort && (order === 'desc' ? <ArrowDown /> : <ArrowUp />)}
                    </button>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {data.tasks.map((task) => (
                <Row key={task.id} task={task} />
              ))}
            </tbody>
          </table>
        </div>
      )}
      {data && data.total > data.tasks.length && (
        <nav class="pages" aria-label="Pages">
          {offset + 1}–{offset + data.tasks.length} of {data.total.toLocaleString('en')}
          {turn('Previous page', offset - PAGE, ChevronLeft)}
          {turn('Next page', offset + PAGE, ChevronRight)}
        </nav>
      )}
    </div>
  );
}

function Row({ task }: { task: TaskSummary }) {
  return (
    <tr>
      <td class="id">{task.id}</td>
      <td class="title">
        <a href={taskHref(task.id)}>{task.title}</a> <Standing task={task} />
      </td>
      <td>
        <Stage stage={task.stage} />
      </td>
      <td>
        <Priority priority={task.priority} /> {label(task.priority)}
      </td>
      <td class="muted">{task.type}</td>
      <td>{task.assignee && <Person name={task.assignee} />}</td>
      <td>
        <Due task={task} />
      </td>
      <td class="muted">
        <Time at={task.updatedAt} />
      </td>
    </tr>
  );
}
