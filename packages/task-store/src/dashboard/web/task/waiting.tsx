import type { TaskView } from '../../wire.ts';
import { toneOf } from '../run/outcome.tsx';
import { useStanding } from '../run/standing.tsx';
import { usePage } from '../state/page.ts';
import { href } from '../state/urls.ts';

const ADVICE = {
  blocked: 'Answer in a comment, and the agent goes on from where it stopped.',
  answered: 'It goes on when you continue the run.',
  failed: 'Commit a fix or leave a hint in a comment, and then continue the run.',
};

/** Why a task waits for a person, and what they can do. */
export function Waiting({ task }: { task: TaskView }) {
  const { canEdit } = usePage();
  const { stuck } = useStanding(task);
  if (!stuck) return null;
  const { state, note, runId } = stuck;
  return (
    <section class="panel waiting" aria-label="Needs attention" data-tone={toneOf(state)}>
      <p>
        <b>{note}</b>
        <span class="muted">{ADVICE[state]}</span>
      </p>
      {state === 'blocked' && canEdit ? (
        <a class="button" href="#answer">
          Answer
        </a>
      ) : (
        <a class="button" href={href(`/run/${runId}`)}>
          Open the run
        </a>
      )}
    </section>
  );
}
