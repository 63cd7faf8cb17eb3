import { join } from 'node:path';
import { git, tempDir, tempRepo, writeFiles } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { agent, branches, commit, landed, planOf, read, ticked } from './harness.ts';

const project = (...tasks) => tempRepo({ 'plan.md': planOf('One', 'Two', ...tasks) });

test('after a squash merge, the run goes on from it and brings no commit back', async () => {
  const dir = project('Three');
  const { run, ran } = agent();
  await run(dir, { keepBranch: true, skip: ['T003'] });
  git(dir, 'merge', '--squash', branches(dir)[1]);
  git(dir, 'commit', '--all', '--message=Squashed');
  await run(dir);
  expect([ran(), landed(dir), branches(dir)]).toEqual([
    ['T001', 'T002', 'T003'],
    ['T003'],
    ['main'],
  ]);
  expect(git(dir, 'rev-list', '--count', 'HEAD')).toBe('3');
});

test('a reverted task runs again if its box is open, and the others do not', async () => {
  const dir = project();
  const { run, ran } = agent();
  await run(dir);
  git(dir, 'restore', 'plan.md');
  git(dir, 'revert', '--no-edit', 'HEAD');
  expect((await run(dir)).notes).toContain(
    'T002 is open and its commit is gone, so it runs again.',
  );
  expect([ran(), ticked(dir), read(dir, 'T002')]).toEqual([
    ['T001', 'T002', 'T002'],
    ['T001', 'T002'],
    'T002',
  ]);
});

test('a revert that was reverted takes nothing away', async () => {
  const dir = project();
  const { run, ran } = agent();
  await run(dir);
  git(dir, 'restore', 'plan.md');
  for (const _ of [1, 2]) git(dir, 'revert', '--no-edit', 'HEAD');
  await run(dir);
  expect([ran(), ticked(dir)]).toEqual([
    ['T001', 'T002'],
    ['T001', 'T002'],
  ]);
});

test.each([
  ['revert', '--no-edit', 'HEAD'],
  ['reset', '--keep', 'HEAD~'],
])('after git %s, a task that is still ticked is reported', async (...undo) => {
  const dir = project();
  const { run, ran } = agent();
  await run(dir);
  git(dir, ...undo);
  expect((await run(dir)).notes).toEqual([expect.stringContaining('or dropped: T002. ')]);
  expect(ran()).toEqual(['T001', 'T002']);
});

test('a rebase that rewrites every commit changes nothing', async () => {
  const dir = project();
  const { run, ran } = agent();
  await run(dir);
  git(dir, 'restore', 'plan.md');
  git(dir, '-c', 'user.name=Other', 'rebase', '--force-rebase', '--reset-author-date', 'HEAD~2');
  await run(dir);
  expect([ran(), ticked(dir)]).toEqual([
    ['T001', 'T002'],
    ['T001', 'T002'],
  ]);
});

test("after a reset, a failed task's saved work does not bring back what was dropped", async () => {
  const dir = project();
  const { run } = agent(`if (call === 1) write(task); done();`);
  await run(dir, { check: '! test -f T002', attempts: 1 });
  git(dir, 'reset', '--keep', 'HEAD~');
  await run(dir);
  expect(git(dir, 'ls-files')).toBe('T002\nplan.md');
});

test('with some ticks committed, lost ticks come back and committed unticks count', async () => {
  const dir = project('Three');
  const { run, ran } = agent();
  await run(dir, { skip: ['T002', 'T003'] });
  commit(dir, 'plan.md');
  await run(dir);
  git(dir, 'stash');
  await run(dir);
  expect([ran(), ticked(dir)]).toEqual([
    ['T001', 'T002', 'T003'],
    ['T001', 'T002', 'T003'],
  ]);

  writeFiles(dir, { 'plan.md': planOf('One', 'Two', 'Three') });
  commit(dir, 'plan.md');
  await run(dir);
  expect(ran()).toHaveLength(6);
});

test('a detached HEAD is moved, and no branch', async () => {
  const dir = project();
  git(dir, 'switch', '--detach');
  await agent().run(dir);
  expect([landed(dir), landed(dir, 'main')]).toEqual([['T001', 'T002'], []]);
});

test('from a linked worktree, the work and the ticks go there and not to the main one', async () => {
  const [dir, linked] = [project(), join(tempDir(), 'linked')];
  git(dir, 'worktree', 'add', '-b', 'feature', linked);
  await agent().run(linked);
  expect([landed(linked), ticked(linked)]).toEqual([
    ['T001', 'T002'],
    ['T001', 'T002'],
  ]);
  expect([landed(dir), git(dir, 'status', '--porcelain')]).toEqual([[], '']);
});
