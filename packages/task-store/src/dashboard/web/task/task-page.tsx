import { ChevronRight } from 'lucide-preact';
import { useRoute } from 'preact-iso/router';
import type { TaskView } from '../../wire.ts';
import { Stage } from '../parts/badges.tsx';
import { Pending } from '../parts/empty.tsx';
import { Standing } from '../run/standing.tsx';
import { useTitle } from '../state/page.ts';
import { updateTask } from '../state/requests.ts';
import { href, taskHref, taskRoute } from '../state/urls.ts';
import { useData } from '../state/use-data.ts';
import { Attempts } from './attempts.tsx';
import { Comments } from './comments.tsx';
import { LineEditor, TextEditor } from './editors.tsx';
import { Fields } from './fields.tsx';
import { History } from './history.tsx';
import { Links, Resources, Subtasks } from './relations.tsx';
import { Waiting } from './waiting.tsx';

/** A task, with all that is attached to it. */
export function TaskPage() {
  const { id = '' } = useRoute().params;
  const { data: task, error } = useData<TaskView>(taskRoute(id));
  useTitle(task ? `${task.id} ${task.title}` : id);
  // The key gives each task its own drafts.
  return task ? <Task key={task.id} task={task} /> : <Pending error={error} />;
}

function Task({ task }: { task: TaskView }) {
  const { id } = task;
  return (
    <article class="view task">
      <header>
        <nav class="crumbs" aria-label="Path">
          <a href={href('/')}>Board</a> <ChevronRight />
          {task.parentId && (
            <>
              <a href={taskHref(task.parentId)}>{task.parentTitle}</a> <ChevronRight />
            </>
          )}
          <span class="id">{id}</span>
        </nav>
        <h1>
          <LineEditor
            kind="title"
            name="Title"
            value={task.title}
            placeholder="Untitled"
            save={(title) => updateTask(id, { title })}
          />
        </h1>
        <div class="badges">
          <Stage stage={task.stage} />
          <Standing task={task} />
          {task.archived && <span class="badge">Archived</span>}
        </div>
        <Waiting task={task} />
      </header>
      <Fields task={task} />
      <div class="sections">
        <TextEditor
          id={id}
          name="Description"
          value={task.description ?? ''}
          placeholder="No description yet."
          save={(description) => updateTask(id, { description })}
        />
        {task.context && (
          <TextEditor
            id={id}
            name="Context"
            value={task.context}
            placeholder=""
            save={(context) => updateTask(id, { context })}
          />
        )}
        <Attempts attempts={task.attempts} />
        <Subtasks task={task} />
        <Links task={task} />
        <Resources resources={task.resources} />
        <Comments task={task} />
        <History events={task.history} />
      </div>
    </article>
  );
}
