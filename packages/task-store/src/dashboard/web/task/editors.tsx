import { Pencil } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { usePage } from '../state/page.ts';
import { useDraft } from '../state/use-draft.ts';
import { useSubmit } from '../state/use-submit.ts';
import { Markdown } from './markdown.tsx';

interface Props {
  name: string;
  value: string;
  placeholder: string;
  /** Resolves to whether it was stored. */
  save(text: string): Promise<boolean>;
}

/**
 * A short field, saved on Enter or on leaving it; Escape gives up. What is typed is kept apart from
 * the stored value, so a change from elsewhere can't overwrite it.
 */
export function LineEditor(props: Props & { kind?: 'title' | 'date' | 'assignee' }) {
  const { name, value, placeholder, save, kind } = props;
  const [draft, setDraft] = useState<{ text: string; saved?: true }>();
  // Saved text stays until the store's answer brings it back, so the old text never flashes.
  useLayoutEffect(() => setDraft((last) => (last?.saved ? undefined : last)), [value]);
  const isTyping = useRef(false);
  const commit = async ({ value: text, validity }: HTMLInputElement | HTMLTextAreaElement) => {
    // Half a date reads as none, and must not clear the stored one.
    if (validity.badInput) return setDraft(undefined);
    // Sent even if it equals `value`, which may not show the last save yet.
    const sent = { text, saved: true } as const;
    setDraft(sent);
    if (!(await save(text))) setDraft((last) => (last === sent ? { text } : last));
  };
  const isUnsaved = draft !== undefined && !draft.saved;
  type FieldEvent = { currentTarget: HTMLInputElement | HTMLTextAreaElement };
  const common = {
    'aria-label': name,
    class: 'in-place',
    value: draft?.text ?? value,
    placeholder,
    readOnly: !usePage().canEdit,
    onInput: (event: FieldEvent) => setDraft({ text: event.currentTarget.value }),
    onBlur: (event: FieldEvent) => isUnsaved && commit(event.currentTarget),
    onKeyDown(event: KeyboardEvent & FieldEvent) {
      isTyping.current = /^(\d|Arrow|Backspace|Delete)/.test(event.key);
      if (event.key === 'Escape') setDraft(undefined);
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      if (isUnsaved) void commit(event.currentTarget);
    },
  };
  if (kind === 'title') return <textarea {...common} rows={1} />;
  if (kind === 'date') {
    // A date from the picker is a finished edit. A typed one passes through many on its way.
    return (
      <input
        {...common}
        type="date"
        data-blank={!common.value}
        onPointerDown={() => {
          isTyping.current = false;
        }}
        onChange={(event) => isTyping.current || commit(event.currentTarget)}
      />
    );
  }
  return <input {...common} list={kind === 'assignee' ? 'assignees' : undefined} />;
}

/** A section of markdown that turns into its source for editing. */
export function TextEditor({ id, name, value, placeholder, save }: Props & { id: string }) {
  const { canEdit } = usePage();
  const [draft, setDraft] = useDraft(`${id} ${name}`);
  const [original, setOriginal] = useDraft(`${id} ${name} original`);
  const field = useRef<HTMLTextAreaElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const show = (text: string | null) => {
    setDraft(text);
    setOriginal(text);
    requestAnimationFrame(() => (field.current ?? button.current)?.focus());
  };
  const submit = useSubmit(async () => (await save(draft ?? '')) && show(null));
  return (
    <section aria-label={name}>
      <h2>
        {name}
        {canEdit && draft === null && (
          <button
            ref={button}
            type="button"
            class="icon-button"
            aria-label={`Edit the ${name.toLowerCase()}`}
            onClick={() => show(value)}
          >
            <Pencil />
          </button>
        )}
      </h2>
      {draft === null && (value ? <Markdown text={value} /> : <p class="muted">{placeholder}</p>)}
      {draft !== null && (
        <form {...submit}>
          <textarea
            ref={field}
            class="source"
            aria-label={`${name}, in markdown`}
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          {value !== original && value !== draft && (
            <details class="conflict">
              <summary>This changed while you were editing. Saving replaces the new text.</summary>
              <pre>{value}</pre>
            </details>
          )}
          <div class="actions">
            <button type="button" class="button" onClick={() => show(null)}>
              Cancel
            </button>
            <button type="submit" class="button primary">
              Save
            </button>
          </div>
        </form>
      )}
    </section>
  );
}
