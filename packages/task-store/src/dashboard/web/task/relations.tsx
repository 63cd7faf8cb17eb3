import { ExternalLink, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { TASK_LINK_TYPES, type TaskLinkType, type TaskResource } from '../../../tasks/types.ts';
import type { TaskRows, TaskView } from '../../wire.ts';
import { label } from '../format.ts';
import { Progress, Stage } from '../parts/badges.tsx';
import { Choice } from '../parts/choice.tsx';
import { Standing } from '../run/standing.tsx';
import { usePage } from '../state/page.ts';
import { send, updateTask } from '../state/requests.ts';
import { href, taskHref, taskRoute } from '../state/urls.ts';
import { useData } from '../state/use-data.ts';
import { useDraft } from '../state/use-draft.ts';
import { useSubmit } from '../state/use-submit.ts';
import { isSafeLink } from './markdown.tsx';

const MAX_SUBTASKS = 200;

/** A task's subtasks, to tick off and add to. */
export function Subtasks({ task }: { task: TaskView }) {
  const { canEdit } = usePage();
  const [title, setTitle] = useDraft(`${task.id} subtask`);
  const submit = useSubmit(async () => {
    const subtask = { title, parentId: task.id, type: 'chore', stage: 'planned' };
    if (await send('POST', '/tasks', subtask)) setTitle(null);
  });
  if (!canEdit && task.subtasks.length === 0) return null;
  return (
    <section aria-label="Subtasks">
      <h2>
        Subtasks
        {task.subtaskCount > 0 && <Progress done={task.subtasksDone} total={task.subtaskCount} />}
      </h2>
      <ul class="panel rows">
        {task.subtasks.slice(0, MAX_SUBTASKS).map((subtask) => (
          <li key={subtask.id} data-done={subtask.done}>
            <input
              type="checkbox"
              aria-label={`${subtask.id} is done`}
              checked={subtask.done}
              disabled={!canEdit}
              onChange={() =>
                updateTask(subtask.id, { stage: subtask.done ? 'planned' : 'complete' })
              }
            />
            <TaskLink {...subtask} />
            <Standing task={subtask} />
            <Stage stage={subtask.stage} />
          </li>
        ))}
        {task.subtasks.length > MAX_SUBTASKS && (
          <li>
            <a href={href('/list', { parent: task.id })}>All {task.subtasks.length}, in the list</a>
          </li>
        )}
        {canEdit && (
          <li class="adder">
            <form {...submit}>
              <input
                aria-label="New subtask"
                placeholder="Add a subtask"
                required
                value={title ?? ''}
                onInput={(event) => setTitle(event.currentTarget.value)}
              />
              <button type="submit" class="button quiet">
                Add
              </button>
            </form>
          </li>
        )}
      </ul>
    </section>
  );
}

/** What a task waits for, blocks and relates to. */
export function Links({ task }: { task: TaskView }) {
  const { canEdit } = usePage();
  const [type, setType] = useState<TaskLinkType>();
  const [to, setTo] = useState('');
  const change = (link: object) => send('POST', `${taskRoute(task.id)}/links`, link);
  const submit = useSubmit(
    async () => (await change({ type: type ?? 'depends-on', to })) && setTo(''),
  );
  if (!canEdit && task.links.length === 0) return null;
  return (
    <section aria-label="Links">
      <h2>Links</h2>
      <ul class="panel rows">
        {task.links.map((link) => (
          <li key={`${link.type} ${link.id}`} data-done={!link.open}>
            <span class="kind">{label(link.type)}</span>
            <TaskLink {...link} />
            <Stage stage={link.stage} />
            {canEdit && (
              <button
                type="button"
                class="icon-button"
                aria-label={`Remove the link to ${link.id}`}
                onClick={() => change({ type: link.type, to: link.id, remove: true })}
              >
                <X />
              </button>
            )}
          </li>
        ))}
        {canEdit && (
          <li class="adder">
            <form {...submit}>
              <Choice<TaskLinkType>
                aria-label="Kind of link"
                value={type ?? 'depends-on'}
                options={TASK_LINK_TYPES}
                onPick={setType}
              />
              <input
                aria-label="Task to link"
                placeholder="A task's id, or words to find it"
                list="linkable"
                required
                value={to}
                onInput={(event) => setTo(event.currentTarget.value)}
              />
              {to && <Suggestions words={to} />}
              <button type="submit" class="button quiet">
                Link
              </button>
            </form>
          </li>
        )}
      </ul>
    </section>
  );
}

/** The pages and files that a checklist names. */
export function Resources({ resources }: { resources: TaskResource[] }) {
  if (resources.length === 0) return null;
  return (
    <section aria-label="Resources">
      <h2>Resources</h2>
      <ul class="panel rows">
        {resources.map(({ name, url, description }) => (
          <li key={`${name} ${url}`}>
            {isSafeLink(url) ? (
              <a href={url} target="_blank" rel="noreferrer">
                {name} <ExternalLink />
              </a>
            ) : (
              <span>
                {name} <code>{url}</code>
              </span>
            )}
            <span class="muted">{description}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function TaskLink({ id, title }: { id: string; title: string }) {
  return (
    <a class="task-link" href={taskHref(id)}>
      <span class="id">{id}</span> <span class="title">{title}</span>
    </a>
  );
}

function Suggestions({ words }: { words: string }) {
  const { data } = useData<TaskRows>('/list', {
    q: words,
    sort: 'updated',
    order: 'desc',
    limit: 8,
  });
  return (
    <datalist id="linkable">
      {data?.tasks.map(({ id, title }) => (
        <option key={id} value={id} label={title} />
      ))}
    </datalist>
  );
}
