import { execSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { git, startBin, tempDir, tempRepo, until, writeFiles } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import {
  agent,
  branches,
  commit,
  expectNoLanes,
  landed,
  planOf,
  read,
  storeOf,
  ticked,
} from './harness.ts';

const files = (dir, ref = 'HEAD') => git(dir, 'ls-tree', '-r', '--name-only', ref).split('\n');

test("a task's check sees its edits to a companion", async () => {
  const dir = tempRepo({
    code: '',
    'spec/plan.md': planOf('One\n  - Check: `grep new spec/notes.md`'),
  });
  writeFiles(dir, { 'spec/notes.md': 'old' });
  await agent(`write('spec/notes.md', 'new'); done();`).run(dir, { plan: 'spec/plan.md' });
  expect([landed(dir), read(dir, 'spec/notes.md')]).toEqual([['T001'], 'new']);
});

test('a companion that the user removes during the run is not committed', async () => {
  const dir = tempRepo({ code: '', 'spec/plan.md': planOf('One', 'Two') });
  writeFiles(dir, { 'spec/private.md': 'Mine' });
  const { run } = agent(`sh('rm -f $USERS/spec/private.md'); write(task); done();`, { USERS: dir });
  await run(dir, { plan: 'spec/plan.md' });
  expect(files(dir)).toEqual(['T001', 'T002', 'code', 'spec/plan.md']);
});

test('no .gitignore lets an included secret into a commit', async () => {
  const dir = tempRepo({
    'plan.md': planOf('One'),
    '.gitignore': '.env',
    '.worktreeinclude': '.env',
  });
  writeFiles(dir, { '.env': 'KEY=1' });
  await agent(`write('.gitignore', '*\\n!*.*\\n!*/\\n'); done();`).run(dir);
  expect([landed(dir), files(dir)]).toEqual([
    ['T001'],
    ['.gitignore', '.worktreeinclude', 'plan.md'],
  ]);
});

test("a task's file lands from a small folder that the set-up made, and not from a large one", async () => {
  const dir = tempRepo({ code: '', 'plan.md': planOf('One') });
  const setup = 'mkdir config deps && touch config/local && cd deps && touch $(seq 101)';
  await agent(`write('config/default'); write('deps/more'); done();`).run(dir, { setup });
  expect(files(dir)).toEqual(['code', 'config/default', 'plan.md']);
});

// Root removes these whatever their mode, so this tells only as another user.
test('a read-only folder that a check makes stops nothing', async () => {
  const dir = tempRepo({ code: '', '.gitignore': 'bin', 'plan.md': planOf('One') });
  const { run, env } = agent();
  const check = 'mkdir -p bin/tools && touch bin/tools/a && chmod 555 bin/tools';
  expect((await run(dir, { check })).status).toBe('done');
  expectNoLanes(dir, env);
});

test.each([
  ['ticks that git restore took come back', 'git restore plan.md', ['T001', 'T002', 'T003']],
  ['one box that the user unticks stays open', 'cp .edited plan.md', ['T001', 'T003']],
])('during a run, %s', async (_, command, expected) => {
  const plan = planOf('One', 'Two', 'Three');
  const dir = tempRepo({ 'plan.md': plan, '.edited': plan.replace('[ ]', '[x]') });
  const body = `
    if (task === 'T003') {
      await until(() => read(process.env.USERS + '/plan.md').includes('[x] T002'));
      await new Promise((resolve) => setTimeout(resolve, 200));
      sh('cd $USERS && ${command}');
    }
    write(task); done();`;
  await agent(body, { USERS: dir }).run(dir);
  expect(ticked(dir)).toEqual(expected);
});

test.each([
  ['a reset during the run', 'git reset --hard HEAD~', ''],
  [
    'an amend after it',
    'true',
    'git rm secret && git -c user.name=A -c user.email=a@b commit --amend --allow-empty --no-edit',
  ],
])('what the user took out by %s does not come back', async (_, during, after) => {
  const dir = tempRepo({ code: '', 'plan.md': planOf('One') });
  writeFiles(dir, { secret: 'x' });
  commit(dir, 'secret');
  const { run, ran, env } = agent(`sh('cd $USERS && ${during}'); write(task); done();`, {
    USERS: dir,
  });
  const identity = { GIT_COMMITTER_NAME: 'A', GIT_COMMITTER_EMAIL: 'a@b' };
  const sh = (command) =>
    execSync(command, { cwd: dir, env: { ...env, ...identity }, stdio: 'pipe' });
  await run(dir, { keepBranch: after !== '' });
  if (after) sh(after);
  const refusal = await run(dir).catch((error) => error);
  expect(refusal.code).toBe('branch_conflict');
  sh(/git rebase .*/.exec(refusal.message)[0]);
  await run(dir);
  expect([files(dir), ran(), ticked(dir)]).toEqual([
    ['T001', 'code', 'plan.md'],
    ['T001'],
    ['T001'],
  ]);
});

test("what the user commits to a blocked task's branch during the run is never lost", async () => {
  const dir = tempRepo({ code: '', 'plan.md': planOf('[P] Ask', '[P] Wait') });
  const { run, after, raise } = agent(`
    if (task === 'T001' && call === 1) { write('half'); return verdict('blocked', 'Which?'); }
    if (task === 'T001') raise('again');
    await after('go'); done();`);
  const running = run(dir);
  const kept = () => branches(dir).find((name) => name.includes('--'));
  await until(kept);
  const add = (name) => {
    const other = join(tempDir(), 'other');
    git(dir, 'worktree', 'add', other, kept());
    writeFiles(other, { [name]: '' });
    commit(other, name);
    git(dir, 'worktree', 'remove', other);
  };
  const store = await storeOf(dir);
  const node = () => store.runs.nodes(store.runs.list({ limit: 1 })[0].id)[0];
  await until(() => node().state === 'blocked');
  add('early');
  store.addComment(node().taskId, 'See the branch', { actor: 'user' });
  await after('again');
  add('late');
  raise('go');
  await running;
  expect(files(dir)).toEqual(['code', 'early', 'half', 'plan.md']);
  expect(files(dir, kept())).toContain('late');
});

test('in place, a tick by the agent of a failed task does not count', async () => {
  const dir = tempDir({ code: '', 'plan.md': planOf('One\n  - Check: `false`') });
  const { run } = agent(`write('plan.md', read('plan.md').replace('[ ]', '[x]')); done();`);
  await run(dir, { attempts: 1 });
  expect(ticked(dir)).toEqual([]);
});

test("an agent's work is kept although a git that outlived kill -9 has locked the lane", async () => {
  const dir = tempRepo({ code: '', 'plan.md': planOf('One') });
  const bin = tempDir({
    git: `#!/bin/sh
PATH=\${PATH#*:}
case " $* " in *' add --all '*) touch "$GIT_INDEX_FILE.lock"; kill -9 $PPID; exit;; esac
exec git "$@"`,
  });
  chmodSync(join(bin, 'git'), 0o755);
  const { env, cli } = agent(`if (call === 1) write('work'); done();`);
  const args = ['run', 'plan.md'];
  await startBin('orchestrator', { cwd: dir, env: { ...env, PATH: `${bin}:${env.PATH}` }, args })
    .exited;
  await cli(dir, ...args);
  expect(files(dir)).toEqual(['code', 'plan.md', 'work']);
});
