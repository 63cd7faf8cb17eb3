import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cleanEnv, connect, git, onCleanUp, runBin, tempDir, tempRepo } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { TaskStores } from '../src/index.ts';
import { prefixFor } from '../src/project/prefix.ts';
import { ids, open, storeFile } from './support.ts';

test.each([
  ['my-awesome-project', 'MAP'],
  ['language-server', 'LS'],
  ['lotaroo', 'LOT'],
  ['my_big app', 'MBA'],
  ['.x', 'X'],
  ['проект', 'ПРО'],
  ['---', 'PRJ'],
])('the prefix of %s is %s', (name, prefix) => {
  expect(prefixFor(join('/', name))).toBe(prefix);
});

test('a subfolder, a worktree and a moved repository see the same tasks, and git stays clean', async () => {
  const repo = tempRepo({ 'src/deep/file.txt': 'text' }, 'my-shop');
  const worktree = join(tempDir(), 'lane');
  git(repo, 'worktree', 'add', '--quiet', worktree);
  for (const cwd of [join(worktree, 'src'), join(repo, 'src/deep'), repo]) {
    await runBin('task-store', { cwd, args: ['tasks', 'add', 'A task'] });
  }
  for (const cwd of [repo, worktree]) expect(git(cwd, 'status', '--porcelain')).toBe('');
  const moved = join(dirname(repo), 'renamed');
  renameSync(repo, moved);
  const store = await open(join(moved, 'src'));
  store.createTask({ title: 'After the move' });
  expect(ids(store.listTasks())).toEqual(['MS-0001', 'MS-0002', 'MS-0003', 'MS-0004']);
  expect(store.projectInfo()).toMatchObject({ name: 'renamed', prefix: 'MS', path: moved });
});

test('a worktree whose repository has moved says so, and starts no store of its own', async () => {
  const repo = tempRepo();
  const worktree = join(tempDir(), 'lane');
  git(repo, 'worktree', 'add', '--quiet', worktree);
  renameSync(repo, `${repo}-moved`);
  await expect(open(worktree)).rejects.toThrow('git worktree repair');
});

test('a nearer store wins, and a repository inside another is its own project', async () => {
  const outer = tempDir({ 'api/src/file': '', 'vendor/file': '' });
  (await open(join(outer, 'api'))).createTask({ title: 'Inner' });
  git(outer, 'init', '--quiet');
  (await open(outer)).createTask({ title: 'Outer' });
  git(join(outer, 'vendor'), 'init', '--quiet');
  expect((await open(join(outer, 'api/src'))).root).toBe(join(outer, 'api'));
  expect((await open(join(outer, 'vendor'))).root).toBe(join(outer, 'vendor'));
});

test('a repository in the home folder does not gather the projects below it', async () => {
  const env = cleanEnv();
  git(env.HOME, 'init', '--quiet');
  const cwd = join(env.HOME, 'notes');
  mkdirSync(cwd);
  await runBin('task-store', { cwd, env, args: ['tasks', 'add', 'Mine'] });
  expect(existsSync(storeFile(cwd))).toBe(true);
});

test('reads and refused writes make no store', async () => {
  const cwd = tempDir();
  const server = await connect('task-store', { cwd });
  for (const tool of [
    'list_tasks',
    'get_project_info',
    'next_task',
    'get_checklist_summary',
    'clear_task',
  ]) {
    expect((await server.call(tool)).isError).toBe(false);
  }
  for (const [tool, args] of [
    ['create_task', { title: ' ', type: 'fix' }],
    ['create_task', { title: 'Orphan', type: 'fix', parent_id: 'X-1' }],
    ['add_comment', { task_id: 'X-1', body: 'Hello' }],
    ['mark_task_done', { index: 0 }],
    ['add_note', { content: '' }],
  ]) {
    expect((await server.call(tool, args)).isError).toBe(true);
  }
  expect(readdirSync(cwd)).toEqual([]);
});

test.skipIf(process.platform === 'win32')(
  'after the store is deleted, writes reach the new one',
  async () => {
    const store = await open();
    store.createTask({ title: 'Gone' });
    rmSync(dirname(storeFile(store.root)), { recursive: true });
    const other = await open(store.root);
    other.createTask({ title: 'First' });
    store.createTask({ title: 'Second' });
    expect(other.listTasks().tasks.map(({ title }) => title)).toEqual(['First', 'Second']);
  },
);

test('one program serves many projects, and lists those that have a store', async () => {
  const stores = new TaskStores({ stateDir: tempDir() });
  onCleanUp(() => stores.close());
  const dirs = Array.from({ length: 20 }, () => tempDir({}, 'app'));
  for (const dir of dirs) (await stores.open(dir)).createTask({ title: dir });
  const bare = tempDir();
  (await stores.open(bare)).listTasks();
  expect(await stores.findTask(bare, 'APP-0001')).toBeUndefined();
  expect(await stores.findTask(dirs[0], 'APP-0002')).toBeUndefined();
  expect((await stores.findTask(dirs[0], 'app-0001')).task.title).toBe(dirs[0]);
  expect(
    stores
      .projects()
      .map(({ path }) => path)
      .sort(),
  ).toEqual(dirs.sort());
});
