import { request } from 'node:http';
import { once } from '@tasklane/base';
import {
  cleanEnv,
  findBrowser,
  freePort,
  launchBrowser,
  onCleanUp,
  startBin,
  tempDir,
  until,
} from '@tasklane/testkit';
import { afterEach, describe, expect } from 'vitest';
import { openTaskStore } from '../../src/index.ts';

export const KEY = 'a-key-for-tests';

/** An environment whose dashboard has a port of its own. */
export async function dashboardEnv() {
  const port = await freePort();
  return { port, env: cleanEnv({ CLAUDE_TASKS_PORT: String(port), TASKLANE_TOKEN: KEY }) };
}

/** A project, and this process's own connection to its store. */
export async function project(name = 'my-app') {
  const cwd = tempDir({}, name);
  const store = await openTaskStore(cwd, { actor: 'claude' });
  onCleanUp(() => store.close());
  return { cwd, store };
}

/** Runs `board` in a new project, after `seed` has filled its store. */
export async function board(seed = (_store) => {}, { bin = 'task-store', args = [] } = {}) {
  const { cwd, store } = await project();
  seed(store);
  const { port, env } = await dashboardEnv();
  const started = startBin(bin, { cwd, env, args: ['board', ...args] });
  const link = await firstLine(started.child.stdout);
  return { ...started, cwd, store, env, port, link, origin: `http://localhost:${port}` };
}

export function firstLine(stream) {
  let text = '';
  stream.on('data', (chunk) => {
    text += chunk;
  });
  return until(() => /(.+)\n/.exec(text)?.[1]);
}

/** One HTTP request, with the key unless `headers` says otherwise. */
export function ask(port, path, { method = 'GET', body = undefined, headers = {} } = {}) {
  const all = { authorization: `Bearer ${KEY}`, 'content-type': 'application/json', ...headers };
  const sent = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  return new Promise((resolve, reject) => {
    request(
      { host: '127.0.0.1', port, path, method, headers: sent, agent: false },
      async (answer) => {
        const text = Buffer.concat(await answer.toArray()).toString();
        resolve({
          status: answer.statusCode,
          headers: answer.headers,
          text,
          json: () => JSON.parse(text),
        });
      },
    )
      .on('error', reject)
      .end(typeof body === 'object' ? JSON.stringify(body) : body);
  });
}

/** `describe`, or without a browser a line that says what is skipped. */
export function describeInBrowser(name, body) {
  if (findBrowser()) return describe(name, body);
  // Vitest shows nothing of what a wholly skipped file logs through the console.
  process.stderr.write(
    `Skipped the browser tests of ${name}: install Chromium, or set TASKLANE_TEST_BROWSER.\n`,
  );
  return describe.skip(name, body);
}

const browser = once(launchBrowser);
const contexts = [];
const faults = [];

// Any page that throws, breaks its policy, opens an alert or asks another host fails its test.
afterEach(async () => {
  await Promise.all(contexts.splice(0).map((context) => context.close()));
  if (faults.length > 0) throw new Error(faults.splice(0).join('\n'));
});

/** A page in a fresh browser profile, which has followed `link` and then gone to `route`. */
export async function visit({ link, origin }, route = undefined, options = {}) {
  const viewport = { width: 1500, height: 900 };
  const context = await (await browser()).newContext({
    viewport,
    locale: 'en-US',
    baseURL: origin,
    ...options,
  });
  contexts.push(context);
  context.setDefaultTimeout(WAIT.timeout);
  const page = await context.newPage();
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('dialog', (dialog) => faults.push(`A script opened a dialog: ${dialog.message()}`));
  page.on('console', (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
  page.on(
    'request',
    (sent) =>
      /^https?:/.test(sent.url()) && !sent.url().startsWith(origin) && faults.push(sent.url()),
  );
  if (link && route) await context.request.get(link);
  await page.goto(route ?? link);
  return page;
}

const WAIT = { timeout: 30_000, interval: 25 };

/** An assertion that is tried until it holds. */
export function soon(read) {
  return expect.poll(read, WAIT);
}

/** The same, of the texts of what a locator finds. */
export function texts(locator) {
  return soon(() => locator.allTextContents());
}

export function region(page, name) {
  return page.getByRole('region', { name, exact: true });
}

/** A task's history, an entry a line. */
export function history(store, id) {
  const { history: events } = store.getTask(id);
  return events.map((e) => [e.actor, e.event, e.field, e.newValue].filter(Boolean).join(' '));
}
