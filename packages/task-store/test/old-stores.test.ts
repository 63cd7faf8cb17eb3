import { copyFileSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { git, runBin, tempDir, tempRepo } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { matchAuthors } from '../src/transfer/comment-authors.ts';
import { exported, ids, open, storeFile, withSqlite } from './support.ts';

const AT = '2025-05-01T10:00:00Z';
const OLDEST = (dir) => `
  CREATE TABLE projects (id INTEGER PRIMARY KEY AUTOINCREMENT, name, prefix, path UNIQUE, created_at);
  CREATE TABLE tasks (id INTEGER PRIMARY KEY AUTOINCREMENT, project_id REFERENCES projects,
    task_number, task_id, title, description, type, priority DEFAULT 'medium',
    stage DEFAULT 'planned', estimate, created_at DEFAULT '${AT}', updated_at DEFAULT '2025-05-02 08:00:00');
  CREATE TABLE task_comments (id INTEGER PRIMARY KEY, task_id REFERENCES tasks, body, created_at);
  CREATE TABLE task_links (id INTEGER PRIMARY KEY, from_task_id REFERENCES tasks, to_task_id REFERENCES tasks, link_type);
  CREATE INDEX by_project ON tasks (project_id);
  INSERT INTO projects VALUES (1, 'old-name', 'ON', '/gone/old-name', '${AT}'),
    (2, 'shop', 'SHO', '${dir}', '${AT}'), (3, 'old-name', 'ON', '/elsewhere/old-name', '${AT}');
  INSERT INTO tasks (project_id, task_number, task_id, title, description, type, estimate) VALUES
    (1, 1, 'ON-0001', 'Login', 'With 数据库', 'feat', '2d'), (1, 2, 'ON-0002', '', NULL, 'fix', NULL),
    (2, 1, 'SHO-0001', 'Cart', NULL, 'feat', NULL), (2, 7, 'SHO-0007', 'Tax', NULL, 'docs', NULL),
    (3, 1, 'ON-0001', 'Twin', NULL, 'ci', NULL);
  INSERT INTO task_comments (task_id, body, created_at) VALUES (1, 'Before any history', '2025-04-01T10:00:00Z'),
    (1, 'Try a captcha', '${AT}'), (1, 'No', '${AT}');
  INSERT INTO task_links (from_task_id, to_task_id, link_type) VALUES (1, 2, 'blocks'), (2, 1, 'blocks'),
    (3, 3, 'blocks'), (4, 3, 'depends-on'), (3, 4, 'blocks'), (1, 3, 'relates-to');`;
const NEWER = `
  ALTER TABLE tasks ADD assignee; ALTER TABLE tasks ADD due_date;
  CREATE TABLE task_history (id INTEGER PRIMARY KEY, task_id REFERENCES tasks, actor, event_type,
    field, old_value, new_value, created_at DEFAULT '${AT}');
  UPDATE tasks SET assignee = 'ann', due_date = 'tomorrow' WHERE id = 3;
  INSERT INTO task_history (task_id, actor, event_type, field, old_value, new_value) VALUES
    (1, NULL, 'stage_changed', 'stage', 'design', 'planned'),
    (1, 'ann', 'comment_added', NULL, NULL, NULL), (1, 'bo', 'comment_added', NULL, NULL, NULL);`;

/** A repository with a store as a killed server leaves it: every row is still in the log. */
function oldProject(later = '') {
  const dir = tempRepo({}, 'shop');
  const source = `${tempDir()}/tasks.db`;
  mkdirSync(dirname(storeFile(dir)));
  withSqlite(source, (db) => {
    db.exec(`PRAGMA journal_mode = WAL; ${OLDEST(dir)} ${later}`);
    for (const end of ['', '-wal']) copyFileSync(source + end, storeFile(dir) + end);
  });
  expect(statSync(storeFile(dir)).size).toBeLessThanOrEqual(4096);
  return dir;
}

test.each([
  ['oldest', ''],
  ['newer', NEWER],
])('the %s claude-task-mcp store opens whole', async (_age, later) => {
  const store = await open(oldProject(later));
  expect(ids(store.listTasks())).toEqual([
    'ON-0001',
    'ON-0002',
    'SHO-0001',
    'SHO-0007',
    'SHO-0008',
  ]);
  expect(store.getTask('on-0001')).toMatchObject({
    title: 'Login',
    estimate: '2d',
    createdAt: '2025-05-01T10:00:00.000Z',
    updatedAt: '2025-05-02T08:00:00.000Z',
    blocked: true,
    comments: [
      { body: 'Before any history', author: null },
      { body: 'Try a captcha' },
      { body: 'No' },
    ],
    links: [
      { type: 'depends-on', id: 'ON-0002' },
      { type: 'blocks', id: 'ON-0002' },
      { type: 'relates-to' },
    ],
  });
  expect(store.getTask('SHO-0008')).toMatchObject({
    title: 'Twin',
    history: [{ field: 'id', oldValue: 'ON-0001' }],
  });
  expect(store.getTask('SHO-0001').links.map(({ id }) => id)).toEqual([
    'SHO-0001',
    'ON-0001',
    'SHO-0007',
  ]);
  expect(ids(store.listTasks({ ready: true }))).toEqual(['SHO-0001', 'SHO-0008']);
  expect(ids(store.listTasks({ query: '数据 captcha' }))).toEqual(['ON-0001']);

  const copy = await open(tempDir());
  await copy.importFile(`${tempDir({ export: exported(store) })}/export`);
  expect(exported(copy)).toBe(exported(store));

  expect(store.updateTask('ON-0002', { stage: 'complete' }).title).toBe('');
  expect(store.findTask('ON-0001').ready).toBe(true);
  expect(store.unlinkTasks('SHO-0001', 'blocks', 'SHO-0001')).toBe(true);
  expect(store.createTask({ title: 'New', dependsOn: ['ON-0001'] }).id).toBe('SHO-0009');
  expect(git(store.root, 'status', '--porcelain')).toBe('');
  const backup = withSqlite(`${storeFile(store.root)}.backup`, (db) =>
    db.prepare('SELECT task_id FROM tasks').all(),
  );
  expect(backup).toHaveLength(5);
});

test('authors come from the history, and a due date that is no date stays', async () => {
  const store = await open(oldProject(NEWER));
  const { comments, history } = store.getTask('ON-0001');
  expect(comments.map(({ author }) => author)).toEqual([null, 'ann', 'bo']);
  expect(history[0]).toMatchObject({ event: 'stage_changed', actor: null, oldValue: 'design' });
  expect(store.updateTask('SHO-0001', { title: 'Basket' })).toMatchObject({
    assignee: 'ann',
    dueDate: 'tomorrow',
  });
  store.updateTask('SHO-0008', { dueDate: '2030-01-01' });
  expect(store.nextTask().task.id).toBe('SHO-0008');
});

test('a comment that lost its history row does not take the author of another', () => {
  const [early, late] = [{ at: AT }, { at: '2025-06-01T10:00:00Z' }];
  expect(matchAuthors([early, late], [{ at: AT }])).toEqual([[early, { at: AT }]]);
});

test('servers that start together upgrade it once', async () => {
  const cwd = oldProject(NEWER);
  const runs = await Promise.all(
    [1, 2, 3, 4].map(() => runBin('task-store', { cwd, args: ['tasks', 'add', 'New'] })),
  );
  expect(runs.map(({ stderr }) => stderr)).toEqual(['', '', '', '']);
  expect((await open(cwd)).projectInfo().total).toBe(9);
  expect(readdirSync(dirname(storeFile(cwd))).filter((name) => name.includes('backup'))).toEqual([
    'tasks.db.backup',
  ]);
});
