import type { RunView } from '../../wire.ts';
import { stepName } from '../format.ts';
import { taskHref } from '../state/urls.ts';
import { Outcome } from './outcome.tsx';

const ACTIONS = { blocked: 'Answer', answered: 'Open', failed: 'See why' };

/** What a run needs of a person: questions to answer, failures to look at, and how to go on. */
export function Attention({ view: { run, command } }: { view: RunView }) {
  const { stuck } = run;
  if (stuck.length === 0 && !run.note && !command) return null;
  return (
    <section aria-label="Needs attention">
      <h2>Needs attention</h2>
      <ul class="panel rows attention">
        {run.note && (
          <li>
            <Outcome word={run.status} /> <p>{run.note}</p>
          </li>
        )}
        {stuck.map(({ id, taskId, title, state, note }) => (
          <li key={id}>
            <Outcome word={state} />
            <p>
              <span class="id">{stepName({ id, taskId })}</span> <b>{title}</b>
              <span class="muted">{note}</span>
            </p>
            <a class="button" href={taskHref(taskId) + (state === 'blocked' ? '#answer' : '')}>
              {ACTIONS[state]}
            </a>
          </li>
        ))}
        {command && (
          <li>
            <p>
              To continue the run: <code>{command}</code>
            </p>
          </li>
        )}
      </ul>
    </section>
  );
}
