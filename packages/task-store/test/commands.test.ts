import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runBin, tempDir } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { exported, fixture, open } from './support.ts';

const inFolder =
  (cwd) =>
  (...args) =>
    runBin('task-store', { cwd, args });
const EXPORT = readFileSync(fixture('format-1.jsonl'), 'utf8');
const CHECKLIST = readFileSync(fixture('divide-and-conquer.json'), 'utf8');
const fileOf = (content) => join(tempDir({ file: content }), 'file');

test('tasks add, update, comment, list, show and next serve people and scripts', async () => {
  const run = inFolder(tempDir({}, 'app'));
  expect(
    (await run('tasks', 'add', 'Login \u001b[2J', '--tags', 'ui', '--actor', 'ann')).stdout,
  ).toBe('Created task APP-0001 [feat] [medium] [ideation] Login\n');
  expect((await run('tasks', 'show', 'APP-0001')).stdout).not.toContain('\u001b');
  expect(await run('tasks', 'next')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('1 not planned yet'),
  });
  await run(
    'tasks',
    'update',
    'app-0001',
    '--title',
    'Login',
    '--stage',
    'planned',
    '--due-date',
    '2027-02-01',
  );
  await run('tasks', 'comment', 'APP-0001', 'Use', 'OAuth\u001b[2J', '--actor', 'bo');
  expect((await run('tasks', 'list')).stdout).toBe(
    'ID        TYPE  PRIORITY  STAGE    STATE  DUE         TITLE\nAPP-0001  feat  medium    planned  ready  2027-02-01  Login\n',
  );
  expect((await run('tasks', 'show', 'APP-0001')).stdout).toMatch(
    /^APP-0001 — Login\n.*bo: Use OAuth\uFFFD\[2J/s,
  );
  expect(JSON.parse((await run('tasks', 'next', '--claim', '--json')).stdout).task).toMatchObject({
    stage: 'in-progress',
    tags: ['ui'],
  });
  await run('tasks', 'update', 'APP-0001', '--archive');
  expect(JSON.parse((await run('tasks', 'list', '--json')).stdout)).toEqual({
    total: 0,
    tasks: [],
    cursor: null,
  });
  expect(await run('tasks', 'show', 'APP-0002')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('not found'),
  });
});

test('import and export carry a whole store, and overwrite nothing', async () => {
  const dir = tempDir();
  const run = inFolder(dir);
  expect((await run('import', fixture('format-1.jsonl'))).stdout).toBe(
    `Imported 7 task(s) into ${dir}\n`,
  );
  const whole = exported(await open(dir));
  expect((await run('export')).stdout).toBe(whole);
  await run('export', 'saved.jsonl');
  expect((await run('export', 'saved.jsonl')).stderr).toContain('already exists');
  expect(readFileSync(join(dir, 'saved.jsonl'), 'utf8')).toBe(whole);
  expect((await run('import', 'saved.jsonl')).stderr).toContain('already has tasks');
});

test.each([
  ['as written', (text) => text],
  ['with CRLF, a BOM and blank lines', (text) => `\uFEFF\r\n${text.replaceAll('\n', '\r\n\r\n')}`],
  ['in UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('both kinds of file are read %s', async (_name, save) => {
  const store = await open();
  expect(await store.importFile(fileOf(save(EXPORT)))).toEqual({ kind: 'export', tasks: 7 });
  await store.importFile(fileOf(save(CHECKLIST)));
  expect(store.checklist.read()).toMatchObject({
    goal: 'Move the shop to the new café API',
    context: 'Keep the old API running',
    tags: ['shop'],
    priority: 'high',
    estimate: '2 days',
    createdAt: '2025-03-01T10:00:00.000Z',
    updatedAt: '2025-03-02T11:00:00.000Z',
    items: [
      { done: true },
      { title: 'Port checkout', description: 'Cards first', context: 'See cart.ts', done: false },
    ],
    notes: [{ at: '2025-03-01T12:00:00.000Z', body: 'Refunds differ' }],
    resources: [{ name: 'Guide', url: 'docs/guide.md' }],
  });
});

test.each([
  ['cut short', EXPORT.split('\n').slice(0, 9).join('\n'), 'cut short'],
  ['of a newer format', EXPORT.replace('"version":1', '"version":99'), 'newer Tasklane'],
  ['with an unknown column', EXPORT.replace('"title"', '"name"'), 'Line 2 '],
  ['with a link to no task', EXPORT.replace('"source":1', '"source":99'), 'is not a row that fits'],
  [
    'with a loop of parents',
    EXPORT.replace('"APP-0003","parent":null', '"APP-0003","parent":4'),
    'parents and subtasks',
  ],
  ['that is not JSON', '- [ ] A plan', 'neither a Tasklane export'],
  ['of some other JSON', '{"name":"app"}', 'checklist: '],
])('a file %s is refused whole', async (_name, content, cause) => {
  const store = await open();
  await expect(store.importFile(fileOf(content))).rejects.toThrow(cause);
  expect(store.projectInfo()).toMatchObject({ total: 0, prefix: 'APP' });
});

test('any text survives export and import', async () => {
  const store = await open();
  const title = 'a\u2028b "c" \\ \u0000 😀';
  store.createTask({ title, description: 'one\r\ntwo' });
  const copy = await open();
  await copy.importFile(fileOf(exported(store)));
  expect(copy.getTask('APP-0001')).toEqual(store.getTask('APP-0001'));
  expect(copy.getTask('APP-0001').title).toBe(title);
});

test('tags and blockers may be one list with commas', async () => {
  const run = inFolder(tempDir({}, 'app'));
  for (const title of ['a', 'b']) await run('tasks', 'add', title);
  await run('tasks', 'add', 'c', '--tags', 'ui, api', '--depends-on', 'APP-0001,APP-0002');
  const task = JSON.parse((await run('tasks', 'show', 'APP-0003', '--json')).stdout);
  expect([task.tags, task.links.length]).toEqual([['ui', 'api'], 2]);
});

test('import into a store with tasks says to move its folder, which holds the -wal file too', async () => {
  const run = inFolder(tempDir({}, 'app'));
  await run('tasks', 'add', 'a');
  expect((await run('import', fileOf(EXPORT))).stderr).toMatch(
    /move the folder .*\.claude-tasks away/,
  );
});
