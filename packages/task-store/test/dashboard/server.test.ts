import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { binPath, connect, onCleanUp, runBin, startBin, tempDir, until } from '@tasklane/testkit';
import { beforeAll, describe, expect, it } from 'vitest';
import { ask, board, dashboardEnv, firstLine, history, KEY, project } from './harness.ts';

const answering = (port, path = '/api/tasks') =>
  until(() => ask(port, path).catch(() => undefined));
const SECRET = 'The secret plan';
const WRITES = [
  ['/api/tasks', 'POST', { title: 'New' }],
  ['/api/tasks/MA-0001', 'PATCH', { stage: 'complete' }],
  ['/api/tasks/MA-0001/comments', 'POST', { body: 'Hello' }],
  ['/api/tasks/MA-0001/links', 'POST', { type: 'blocks', to: 'MA-0002' }],
];
const READS = [
  '/',
  '/task/MA-0001',
  '/api/project',
  '/api/tasks',
  '/api/tasks/MA-0001',
  '/api/board',
  '/api/list',
  '/api/runs',
  '/api/changes',
];

function seed(store) {
  store.createTask({ title: SECRET, description: 'Why', dueDate: '2031-03-04', priority: 'high' });
  store.createTask({ title: 'Another', stage: 'planned' });
}

describe('access', () => {
  let site;
  beforeAll(async () => {
    site = await board(seed);
  });

  it.each([
    ['a wrong Host', { host: 'tasks.example.invalid' }, 403],
    ['a foreign Origin', { origin: 'https://example.invalid' }, 403],
    ['the Origin of another local port', { origin: 'http://127.0.0.1:1' }, 403],
    ['an opaque Origin', { origin: 'null' }, 403],
    ['a missing key', { authorization: undefined }, 401],
    ['a wrong key', { authorization: 'Bearer wrong' }, 401],
  ])('gives no data and changes nothing for %s', async (_, headers, status) => {
    const before = site.store.revision();
    for (const [path, method, body] of [...READS.map((path) => [path]), ...WRITES]) {
      const answer = await ask(site.port, path, { method, body, headers });
      expect([path, answer.status]).toEqual([path, status]);
      expect(answer.text).not.toMatch(/secret|my-app/);
    }
    expect(site.store.revision()).toBe(before);
  });

  it('trades the key in a link for a lasting cookie that is not the key', async () => {
    const headers = { authorization: undefined };
    const first = await ask(site.port, `/calendar?year=2031&key=${KEY}`, { headers });
    expect(first.headers.location).toBe(`http://127.0.0.1:${site.port}/calendar?year=2031`);
    const [set] = first.headers['set-cookie'];
    expect(set).toMatch(/Max-Age=34560000;.*HttpOnly; SameSite=Lax/);
    expect(set).not.toContain(KEY);
    const cookie = set.split(';')[0];
    const next = await ask(site.port, '/api/tasks', { headers: { ...headers, cookie } });
    expect(next.text).toContain(SECRET);
  });

  it('sends a strict policy with every kind of answer', async () => {
    for (const path of ['/', '/assets/app.js', '/api/tasks', '/nothing']) {
      const policy = (await ask(site.port, path)).headers['content-security-policy'];
      expect(policy).toMatch(/^default-src 'none'; script-src 'self'; .*frame-ancestors 'none'/);
      expect(policy).not.toMatch(/unsafe|\*/);
    }
  });

  it('answers /api/tasks in the shape that scripts know', async () => {
    const { tasks, ...rest } = (await ask(site.port, '/api/tasks')).json();
    expect(rest).toEqual({
      projectName: 'my-app',
      projectPrefix: 'MA',
      projectPath: site.cwd,
      stageCounts: expect.objectContaining({ ideation: 1, planned: 1, deployed: 0 }),
      total: 2,
    });
    expect(tasks).toMatchObject([
      {
        task_id: 'MA-0001',
        task_number: 1,
        title: SECRET,
        description: 'Why',
        due_date: '2031-03-04',
      },
      { task_id: 'MA-0002', stage: 'planned', description: null },
    ]);
  });

  it.each([
    ['/api/board?stage=doing', {}, 400, /stage: .*in-progress/],
    ['/api/list?sort=key;--', {}, 400, /sort: /],
    ['/api/calendar?from=2031-01-01&to=2032-01-01', {}, 400, /at most 42 days/],
    ['/api/tasks/MA-0404', {}, 404, /MA-0404.* not found/],
    ['/api/runs/7', {}, 404, /no run 7/],
    ['/api/tasks', { method: 'POST', body: { title: ' ' } }, 400, /title is empty/],
    ['/api/tasks', { method: 'POST', body: { title: 'A', colour: 'red' } }, 400, /colour/],
    ['/api/tasks', { method: 'POST', body: '{"title":' }, 400, /Send JSON/],
    [
      '/api/tasks',
      { method: 'POST', body: { title: 'A' }, headers: { 'content-type': 'text/plain' } },
      400,
      /Send JSON/,
    ],
    ['/api/tasks', { method: 'POST', headers: { 'content-length': String(2 ** 24) } }, 413, /8 MB/],
  ])('explains a bad request to %s', async (path, options, status, message) => {
    const answer = await ask(site.port, path, options);
    expect([answer.status, answer.json().error]).toEqual([status, expect.stringMatching(message)]);
    expect(site.store.projectInfo().total).toBe(2);
  });

  it("chooses by path among the user's projects, and no others", async () => {
    const other = await project('other-app');
    other.store.createTask({ title: 'Elsewhere' });
    const at = (path) => ask(site.port, `/api/tasks?${new URLSearchParams({ path })}`);
    for (const path of [other.cwd, join(other.cwd, 'missing'), binPath('task-store'), 'a\0b']) {
      expect((await at(path)).status).toBe(404);
    }
    const second = startBin('task-store', { cwd: other.cwd, env: site.env, args: ['board'] });
    const link = new URL(await firstLine(second.child.stdout));
    expect(await firstLine(second.child.stderr)).toContain('Another Tasklane process');
    expect((await at(link.searchParams.get('path'))).json().projectName).toBe('other-app');
  });
});

it('never creates a store', async () => {
  const { port, cwd } = await board();
  const stranger = tempDir();
  for (const query of ['', `?path=${encodeURIComponent(stranger)}`]) {
    for (const path of READS.slice(0, -1)) await ask(port, path + query);
    for (const [path, method, body] of WRITES) {
      expect((await ask(port, path + query, { method, body })).status).toBe(query ? 404 : 409);
    }
  }
  expect([readdirSync(cwd), readdirSync(stranger)]).toEqual([[], []]);
});

describe.each(['task-store', 'gateway'])('%s', (bin) => {
  it('serves the app from `board`, and ships the licences of its libraries', async () => {
    const { port, link, cwd } = await board(seed, { bin });
    expect(link).toBe(`http://localhost:${port}/?${new URLSearchParams({ path: cwd, key: KEY })}`);
    expect((await ask(port, '/assets/app.css')).text).toContain('.board');
    const notices = readFileSync(join(dirname(binPath(bin)), 'THIRD-PARTY-NOTICES.txt'), 'utf8');
    for (const name of ['preact', 'markdown-it', '@dagrejs/dagre', 'lucide-preact', 'hono']) {
      expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
    }
  });

  it('hands the port from one server to the next, and each exits on EOF', async () => {
    const { port, env } = await dashboardEnv();
    const projects = [await project('one'), await project('two')];
    const servers = await Promise.all(projects.map(({ cwd }) => connect(bin, { cwd, env })));
    const holder = ['one', 'two'].indexOf((await answering(port)).json().projectName);
    for (const [index, server] of servers.entries()) {
      const created = await server.call('create_task', { title: 'Works', type: 'feat' });
      expect(created.text).toMatch(/^Created task/);
      const link = new URL(
        /Dashboard: (\S+)/.exec((await server.call('get_project_info')).text)[1],
      );
      expect((await ask(port, `/api/tasks${link.search}`)).json().projectPath).toBe(
        projects[index].cwd,
      );
    }
    expect(await servers[holder].close()).toBe(0);
    expect((await answering(port)).json().projectPath).toBe(projects[1 - holder].cwd);
    expect(await servers[1 - holder].close()).toBe(0);
    await expect(ask(port, '/')).rejects.toThrow('ECONNREFUSED');
  });

  it.each([[[]], [['board']]])('refuses every write under --read-only %j', async (command) => {
    const { port, env } = await dashboardEnv();
    const { cwd, store } = await project();
    seed(store);
    startBin(bin, { cwd, env, args: [...command, '--read-only'] });
    expect((await answering(port)).text).toContain(SECRET);
    for (const [path, method, body] of WRITES) {
      expect((await ask(port, path, { method, body })).json().error).toContain('--read-only');
    }
    expect(history(store, 'MA-0001')).toEqual(['claude created']);
  });
});

it("leaves the port to others when the store's toolsets are off", async () => {
  const { port, env } = await dashboardEnv();
  await connect('gateway', {
    cwd: tempDir({}, 'editor'),
    env,
    args: ['--toolsets', 'text-editor'],
  });
  await connect('gateway', { cwd: tempDir({}, 'lists'), env, args: ['--toolsets', 'checklist'] });
  expect((await answering(port)).json().projectName).toBe('lists');
});

it('keeps the key from another program on the port, and takes over when that ends', async () => {
  const { port, env } = await dashboardEnv();
  const heard = [];
  const other = createServer((request, response) => {
    heard.push(request.url, ...request.rawHeaders);
    response.end();
  });
  await once(other.listen(port, '127.0.0.1'), 'listening');
  onCleanUp(() => other.close());
  const message = `Another program holds port ${port}`;
  const server = await connect('task-store', { env });
  const info = await server.call('get_project_info');
  const alone = await runBin('task-store', { env, args: ['board'] });
  expect([info.isError, alone.code]).toEqual([false, 2]);
  for (const text of [info.text, alone.stderr]) expect(text).toContain(message);
  expect([info.text, alone.stdout, ...heard].join()).not.toContain(KEY);
  await once(other.close(), 'close');
  expect((await answering(port)).status).toBe(200);
});

it.each([
  ['OFF', 'is "off"'],
  ['seven', 'must be a port from 1 to 65535'],
])('serves MCP when CLAUDE_TASKS_PORT is %s, and says why there is no link', async (value, why) => {
  const env = { ...(await dashboardEnv()).env, CLAUDE_TASKS_PORT: value };
  const server = await connect('task-store', { env });
  expect((await server.call('get_project_info')).text).toMatch(
    new RegExp(`^Project: .*${why}`, 's'),
  );
  expect(await runBin('task-store', { env, args: ['board'] })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(why),
  });
  expect(await server.close()).toBe(0);
});
