import { shared } from './shared.ts';
import { apiUrl } from './urls.ts';

const RECONNECT_MS = 500;
const HIDDEN_MS = 15_000;

/** Set whenever the store may have changed. */
export const changes = shared<void>(undefined);
/** Whether a server is telling this page of changes. */
export const connected = shared(true);

/** Set every minute, for texts such as `5 minutes ago` on a page that stays open. */
export const minutes = shared<void>(undefined);

/** Follows the server's events while the page is visible. A hidden one looks now and then. */
export function watchChanges(): void {
  let events: EventSource | undefined;
  let retry: number | undefined;
  const connect = () => {
    events?.close();
    clearTimeout(retry);
    // A browser allows six connections to a host, so hidden tabs must not each keep one.
    if (document.hidden) return;
    events = new EventSource(apiUrl('/changes'));
    events.onmessage = () => {
      connected.set(true);
      changes.set();
    };
    // The browser's own retry waits for seconds, and gives up after a refusal.
    events.onerror = () => {
      connected.set(false);
      retry = setTimeout(connect, RECONNECT_MS);
    };
  };
  setInterval(() => document.hidden && changes.set(), HIDDEN_MS);
  document.addEventListener('visibilitychange', connect);
  connect();
}
