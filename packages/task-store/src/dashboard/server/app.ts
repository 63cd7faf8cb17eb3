import { errorCode, explain, isTasklaneError, TasklaneError } from '@tasklane/base';
import { Hono } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { streamChanges } from './changes.ts';
import { localOnly, requireKey } from './guard.ts';
import type { WithStore } from './input.ts';
import { appPage, failurePage, keyPage, serveAsset } from './pages.ts';
import type { Projects } from './projects.ts';
import { reads } from './reads.ts';
import { projectView } from './views.ts';
import { writes } from './writes.ts';

const PAGES = ['/', '/list', '/calendar', '/runs', '/run/:id', '/task/:id'];
/** By error code. Any other expected failure is the request's fault, or ends in `not_found`. */
const STATUS: Record<string, ContentfulStatusCode> = {
  key_required: 401,
  read_only: 403,
  no_store: 409,
  too_large: 413,
};

/** The dashboard's routes. */
export function createApp(options: { key: string; projects: Projects; readOnly: boolean }) {
  const { key, projects, readOnly } = options;
  const app = new Hono<WithStore>({ strict: false });
  app.use(localOnly);
  app.get('/assets/:name', (c) => serveAsset(c, c.req.param('name')));
  app.use(requireKey(key));
  app.use(async (c, next) => {
    c.set('store', await projects.open(c.req.query('path')));
    await next();
  });
  app.on('GET', PAGES, (c) => c.html(appPage(c.var.store.root)));
  app.get('/api/project', (c) => c.json(projectView(c.var.store, projects.list(), readOnly)));
  app.get('/api/changes', (c) => streamChanges(c, c.var.store));
  app.route('/api', reads);
  app.route('/api', writes(readOnly));
  app.all('*', (c) => {
    throw new TasklaneError('page_not_found', `There is nothing at ${c.req.path}.`);
  });
  app.onError((error, c) => {
    const status = statusOf(error);
    if (c.req.path.startsWith('/api/')) return c.json({ error: explain(error) }, status);
    return c.html(status === 401 ? keyPage() : failurePage(explain(error)), status);
  });
  return app;
}

function statusOf(error: unknown): ContentfulStatusCode {
  if (!isTasklaneError(error)) return 500;
  const code = errorCode(error) ?? '';
  return STATUS[code] ?? (code.endsWith('not_found') ? 404 : 400);
}
