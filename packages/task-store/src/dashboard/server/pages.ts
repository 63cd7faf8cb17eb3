import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { once } from '@tasklane/base';
import type { Context } from 'hono';
import { html } from 'hono/html';
import builtApp from '../web/dashboard.tsx?browser';

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#5b5bd6"/><path d="M8 10h11M13 16h11M8 22h8" stroke="#fff" stroke-width="3.5" stroke-linecap="round"/></svg>`;
const TYPES: Record<string, string> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

const assets = once(() => {
  const files: Record<string, string> = JSON.parse(readFileSync(builtApp(), 'utf8'));
  return new Map(Object.entries({ ...files, 'icon.svg': ICON }));
});

/** A file of the built app. They hold no data, and the page that asks for the key needs them. */
export function serveAsset(c: Context, name: string) {
  const source = assets().get(name);
  if (source === undefined) return c.text('There is no such file.', 404);
  return c.body(source, 200, { 'content-type': `${TYPES[extname(name)]}; charset=utf-8` });
}

/** The app's page. It names its project, so that it keeps to it when another server takes over. */
export function appPage(projectPath: string) {
  return page(html`<body data-project="${projectPath}">
    <noscript>The dashboard needs JavaScript.</noscript>
    <script type="module" src="/assets/app.js"></script>
  </body>`);
}

/** Says how to get the link. */
export function keyPage() {
  return notice(
    'Open the dashboard with its link',
    html`<p>Your tasks are private, so this browser needs the link once. To get it, run this in your project:</p>
      <pre>tasklane board</pre>
      <p>Or ask your agent for it: it is in the answer of <code>get_project_info</code>.</p>`,
  );
}

/** Says why a page can't be shown. */
export function failurePage(message: string) {
  return notice(
    'Nothing to show here',
    html`<p>${message}</p><a class="button" href="/">Open the board</a>`,
  );
}

type Markup = ReturnType<typeof html>;

function notice(title: string, content: Markup) {
  return page(html`<body><main class="empty">
    <img src="/assets/icon.svg" alt="" width="44" height="44"><h1>${title}</h1>${content}
  </main></body>`);
}

function page(body: Markup) {
  return html`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <title>Tasklane</title>
    <link rel="icon" href="/assets/icon.svg">
    <link rel="stylesheet" href="/assets/app.css">
  </head>
  ${body}
</html>`;
}
