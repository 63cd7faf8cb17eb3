/** Query values. Empty ones are left out. */
export type Query = Record<string, string | number | undefined>;

/** The project that this page shows. */
export const PROJECT_PATH = document.body.dataset.project ?? '';
const NAMED_PATH = new URLSearchParams(location.search).get('path') ?? undefined;

/** The address of a view of this project. */
export function href(route: string, query: Query = {}): string {
  return withQuery(route, { ...query, path: NAMED_PATH });
}

/** The address of a task's page. */
export function taskHref(id: string): string {
  return href(`/task/${encodeURIComponent(id)}`);
}

/** The address of an API route. */
export function apiUrl(route: string, query: Query = {}): string {
  return withQuery(`/api${route}`, { ...query, path: PROJECT_PATH });
}

/** A task's API route. */
export function taskRoute(id: string): string {
  return `/tasks/${encodeURIComponent(id)}`;
}

function withQuery(route: string, query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]) =>
    value === undefined || value === '' ? [] : [[name, String(value)]],
  );
  return given.length > 0 ? `${route}?${new URLSearchParams(given)}` : route;
}
