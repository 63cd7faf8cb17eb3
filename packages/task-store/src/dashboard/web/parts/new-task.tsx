import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import {
  TASK_PRIORITIES,
  TASK_STAGES,
  TASK_TYPES,
  type TaskSummary,
} from '../../../tasks/types.ts';
import { type NewTaskStart, usePage } from '../state/page.ts';
import { notice, send } from '../state/requests.ts';
import { taskHref } from '../state/urls.ts';
import { useDraft } from '../state/use-draft.ts';
import { useSubmit } from '../state/use-submit.ts';
import { Choice } from './choice.tsx';

const MENUS = [
  ['stage', 'Stage', TASK_STAGES],
  ['type', 'Type', TASK_TYPES],
  ['priority', 'Priority', TASK_PRIORITIES],
] as const;

/** The form for a new task. Closing it keeps its texts for the next time. */
export function NewTaskDialog({ start, onClose }: { start: NewTaskStart; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const { pin } = usePage();
  const { route } = useLocation();
  const [title, setTitle] = useDraft('new title');
  const [description, setDescription] = useDraft('new description');
  const [picked, pick] = useState({
    stage: 'ideation',
    type: 'feat',
    priority: 'medium',
    ...start,
  });
  const [error, setError] = useState('');
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const submit = useSubmit(async (form) => {
    const task = await send<TaskSummary>('POST', '/tasks', Object.fromEntries(form), setError);
    if (!task) return;
    setTitle(null);
    setDescription(null);
    pin(task.id);
    const action = { label: 'Open', run: () => route(taskHref(task.id)) };
    notice.set({ text: `Created ${task.id}`, action });
    dialog.current?.close();
  });
  return (
    <dialog ref={dialog} aria-labelledby="new-task" onClose={onClose}>
      <form {...submit}>
        <h2 id="new-task">New task</h2>
        <input
          name="title"
          aria-label="Title"
          placeholder="What needs doing?"
          autocomplete="off"
          required
          value={title ?? ''}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
        <textarea
          name="description"
          aria-label="Description"
          placeholder="Add a description, in markdown"
          value={description ?? ''}
          onInput={(event) => setDescription(event.currentTarget.value)}
        />
        <div class="fields">
          {MENUS.map(([name, text, options]) => (
            <div key={name}>
              <label for={`new-${name}`}>{text}</label>
              <Choice
                id={`new-${name}`}
                name={name}
                value={picked[name]}
                options={options}
                onPick={(value) => pick({ ...picked, [name]: value })}
              />
            </div>
          ))}
          <label>
            Assignee <input name="assignee" list="assignees" autocomplete="off" />
          </label>
          <label>
            Due date <input name="dueDate" type="date" />
          </label>
          <label>
            Estimate <input name="estimate" autocomplete="off" />
          </label>
        </div>
        {error && <p role="alert">{error}</p>}
        <div class="actions">
          <button type="button" class="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="submit" class="button primary">
            Create task
          </button>
        </div>
      </form>
    </dialog>
  );
}
