import { useLayoutEffect, useState } from 'preact/hooks';
import { changes } from './changes.ts';
import { request } from './requests.ts';
import { apiUrl, type Query } from './urls.ts';

/** What a read gave. Both are absent until the first answer. */
export interface Loaded<T> {
  data?: T;
  error?: string;
}

/**
 * Reads an API route, and again after every change. The last answer stays until the next is here,
 * so nothing flickers and no field loses its text.
 */
export function useData<T>(route: string, query?: Query): Loaded<T> {
  const url = apiUrl(route, query);
  const [state, setState] = useState<Loaded<T> & { text?: string }>({});
  useLayoutEffect(() => {
    let [wanted, busy, left] = [false, false, false];
    // One read at a time: a burst of changes costs two, and answers can't overtake each other.
    const load = async () => {
      wanted = true;
      if (busy) return;
      busy = true;
      while (wanted && !left) {
        wanted = false;
        const answer = await request(url);
        if (!left) setState((last) => after(last, answer));
      }
      busy = false;
    };
    const unsubscribe = changes.subscribe(load);
    void load();
    return () => {
      left = true;
      unsubscribe();
    };
  }, [url]);
  return state;
}

function after<T>(
  last: Loaded<T> & { text?: string },
  answer: Awaited<ReturnType<typeof request>>,
): typeof last {
  if ('error' in answer) return answer.offline && last.data ? last : { error: answer.error };
  return answer.text === last.text ? last : { text: answer.text, data: JSON.parse(answer.text) };
}
