import { useEffect, useRef } from 'preact/hooks';
import type { TaskView } from '../../wire.ts';
import { Person, Time } from '../parts/badges.tsx';
import { usePage } from '../state/page.ts';
import { send } from '../state/requests.ts';
import { taskRoute } from '../state/urls.ts';
import { useDraft } from '../state/use-draft.ts';
import { useSubmit } from '../state/use-submit.ts';
import { Markdown } from './markdown.tsx';

/** A task's comments, and the form for the next. */
export function Comments({ task: { id, comments } }: { task: TaskView }) {
  const { canEdit } = usePage();
  const [body, setBody] = useDraft(`${id} comment`);
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (location.hash === '#answer') field.current?.focus();
  }, [canEdit]);
  const submit = useSubmit(async () => {
    if (await send('POST', `${taskRoute(id)}/comments`, { body })) setBody(null);
  });
  return (
    <section aria-label="Comments">
      <h2>Comments</h2>
      <div>
        {comments.map((comment, index) => (
          <div key={index} class="panel comment">
            <header>
              <Person name={comment.author ?? 'someone'} /> <Time at={comment.at} />
            </header>
            <Markdown text={comment.body} />
          </div>
        ))}
      </div>
      {canEdit && (
        <form {...submit}>
          <textarea
            ref={field}
            id="answer"
            aria-label="New comment"
            placeholder="Add a comment. An agent that takes this task reads it."
            required
            value={body ?? ''}
            onInput={(event) => setBody(event.currentTarget.value)}
          />
          <div class="actions">
            <button type="submit" class="button primary" disabled={!body?.trim()}>
              Comment
            </button>
          </div>
        </form>
      )}
      {!canEdit && comments.length === 0 && <p class="muted">No comments yet.</p>}
    </section>
  );
}
