import { Archive, ArchiveRestore } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { TASK_PRIORITIES, TASK_STAGES, TASK_TYPES } from '../../../tasks/types.ts';
import type { TaskView } from '../../wire.ts';
import { dueDay, label, money } from '../format.ts';
import { Person, Time } from '../parts/badges.tsx';
import { Choice } from '../parts/choice.tsx';
import { Outcome } from '../run/outcome.tsx';
import { usePage } from '../state/page.ts';
import { updateTask } from '../state/requests.ts';
import { href } from '../state/urls.ts';
import { LineEditor } from './editors.tsx';

/** A task's short fields, each edited where it stands. */
export function Fields({ task }: { task: TaskView }) {
  const { canEdit } = usePage();
  const { id, dueDate, archived } = task;
  const menu = (field: 'stage' | 'priority' | 'type', options: readonly string[]) => (
    <Field name={label(field)}>
      <Choice
        class="in-place"
        aria-label={label(field)}
        disabled={!canEdit}
        value={task[field]}
        options={options}
        onPick={(value) => updateTask(id, { [field]: value })}
      />
    </Field>
  );
  const line = (
    name: string,
    props: Omit<Parameters<typeof LineEditor>[0], 'name' | 'placeholder'>,
  ) => (
    <Field name={name}>
      <LineEditor name={name} placeholder="None" {...props} />
    </Field>
  );
  const text = (field: 'assignee' | 'estimate' | 'dueDate' | 'parentId') => ({
    value: task[field] ?? '',
    save: (value: string) => updateTask(id, { [field]: value }),
  });
  const isDate = !dueDate || dueDay(dueDate) !== undefined;
  const cost = task.attempts.reduce((sum, attempt) => sum + attempt.costUsd, 0);
  return (
    <aside class="panel" aria-label="Fields">
      <dl>
        {menu('stage', TASK_STAGES)}
        {menu('priority', TASK_PRIORITIES)}
        {menu('type', TASK_TYPES)}
        {line('Assignee', { ...text('assignee'), kind: 'assignee' })}
        {line('Due date', {
          ...text('dueDate'),
          ...(isDate && { kind: 'date', value: dueDate?.slice(0, 10) ?? '' }),
        })}
        {line('Estimate', text('estimate'))}
        {line('Tags', {
          value: task.tags.join(', '),
          save: (tags) => updateTask(id, { tags: tags.split(',') }),
        })}
        {line('Parent', text('parentId'))}
      </dl>
      <dl class="facts">
        {task.claim && (
          <Field name="Claimed by">
            <Person name={task.claim.actor} />
          </Field>
        )}
        {cost > 0 && <Field name="Cost">{money(cost)}</Field>}
        {task.runs.map((run) => (
          <Field key={run.id} name={`Run ${run.id}`}>
            <a href={href(`/run/${run.id}`)}>
              <Outcome word={run.status} />
            </a>
          </Field>
        ))}
        <Field name="Created">
          <Time at={task.createdAt} />
        </Field>
        <Field name="Updated">
          <Time at={task.updatedAt} />
        </Field>
      </dl>
      {canEdit && (
        <button
          type="button"
          class="button quiet"
          onClick={() => updateTask(id, { archived: !archived })}
        >
          {archived ? <ArchiveRestore /> : <Archive />} {archived ? 'Restore' : 'Archive'}
        </button>
      )}
    </aside>
  );
}

function Field({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}
