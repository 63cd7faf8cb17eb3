import type { TaskChanges, TaskSummary } from '../../../tasks/types.ts';
import { changes } from './changes.ts';
import { shared } from './shared.ts';
import { apiUrl, taskRoute } from './urls.ts';

/** A short message at the foot of the page. */
export interface Notice {
  text: string;
  isError?: boolean;
  action?: { label: string; run(): unknown };
}

/** The message that is showing, if any. */
export const notice = shared<Notice | undefined>(undefined);

/** The text of an answer, or why there is none. `offline` means that no server answered. */
export async function request(
  url: string,
  init?: RequestInit,
): Promise<{ text: string } | { error: string; offline?: true }> {
  try {
    const response = await fetch(url, init);
    const text = await response.text();
    return response.ok ? { text } : { error: JSON.parse(text).error };
  } catch {
    return { error: 'No server is answering. Start one with "tasklane board".', offline: true };
  }
}

/** Makes a change. A refusal is shown, or given to `onError`, and the result is then undefined. */
export async function send<T extends object>(
  method: 'POST' | 'PATCH',
  route: string,
  body: object,
  onError = (text: string) => notice.set({ text, isError: true }),
): Promise<T | undefined> {
  const headers = { 'content-type': 'application/json' };
  const answer = await request(apiUrl(route), { method, headers, body: JSON.stringify(body) });
  changes.set();
  if ('text' in answer) return JSON.parse(answer.text);
  onError(answer.error);
  return undefined;
}

/** Changes a task, and says whether that worked. */
export async function updateTask(id: string, fields: TaskChanges): Promise<boolean> {
  return (await send<TaskSummary>('PATCH', taskRoute(id), fields)) !== undefined;
}
