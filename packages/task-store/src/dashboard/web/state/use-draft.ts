import { useState } from 'preact/hooks';
import { PROJECT_PATH } from './urls.ts';

/** Unsaved text, or null for none. It outlasts a reload, and a visit to another view. */
export function useDraft(name: string): [string | null, (text: string | null) => void] {
  const key = `draft ${PROJECT_PATH} ${name}`;
  const [draft, setDraft] = useState(() => sessionStorage.getItem(key));
  const keep = (text: string | null) => {
    setDraft(text);
    if (text === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, text);
  };
  return [draft, keep];
}
