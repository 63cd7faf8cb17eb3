import { chmodSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, git, tempDir, tempRepo, writeFiles } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import {
  agent,
  branches,
  commit,
  expectNoLanes,
  landed,
  planOf,
  read,
  ticked,
  using,
} from './harness.ts';

const WAITS = `raise('begun'); await after('go'); write('shared', 'agent'); done();`;

test.each([
  ['uncommitted changes', { code: 'edited' }, [], 'uncommitted changes: code'],
  [
    'a check that only passes on untracked files',
    { extra: '' },
    ['--check', 'cat extra'],
    'No such file',
  ],
  ['a failing set-up', {}, ['--setup', 'exit 3'], 'right command with --setup'],
  ['an empty check', {}, ['--check', ''], '--check is empty'],
  ['no lanes', {}, ['--jobs', '0'], '--jobs must be'],
  ['an unknown id', {}, ['--skip', 'T9'], 'Its ids are T001'],
  ['an unknown mode', {}, ['--mode', 'nope'], 'nope'],
  ['a plan without tasks', { 'plan.md': '# Empty' }, [], 'There are no tasks'],
])('with %s, no agent is paid for', async (_, files, flags, cause) => {
  const dir = tempRepo({ 'plan.md': planOf('One'), code: '' });
  writeFiles(dir, files);
  const before = git(dir, 'status', '--porcelain');
  const { cli, ran, env } = agent();
  const { code, stdout, stderr } = await cli(dir, 'run', 'plan.md', ...flags);
  expect([code, stdout + stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect([ran(), branches(dir), git(dir, 'status', '--porcelain')]).toEqual([[], ['main'], before]);
  expectNoLanes(dir, env);
});

test('without a CLI or a plan, the run does not start', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One') });
  await expect(using(cleanEnv()).run(dir)).rejects.toMatchObject({ code: 'cli_not_ready' });
  await expect(agent().run(dir, { plan: 'nope.md' })).rejects.toMatchObject({
    code: 'plan_not_found',
  });
});

test("the user's files, index, stash, branches and worktrees survive", async () => {
  const dir = tempRepo({ 'plan.md': planOf('One'), a: '1', b: '1' });
  writeFiles(dir, { a: 'stashed' });
  git(dir, 'stash');
  git(dir, 'branch', 'tasklane/mine');
  const unplugged = join(tempDir(), 'tree');
  git(dir, 'worktree', 'add', '--detach', unplugged);
  rmSync(unplugged, { recursive: true });
  writeFiles(dir, { 'untracked.js': 'mine' });
  const { start, raise, after } = agent(WAITS);
  const run = await start(dir);
  await after('begun');
  writeFiles(dir, { a: 'staged', b: 'edited' });
  git(dir, 'add', 'a');
  raise('go');
  expect((await run.result).notes).toContain(
    'Agents will not see these untracked files: untracked.js.',
  );
  expect(landed(dir)).toEqual(['T001']);
  expect(git(dir, 'status', '--porcelain')).toBe('M  a\n M b\n M plan.md\n?? untracked.js');
  expect(git(dir, 'show', 'stash:a')).toBe('stashed');
  expect(branches(dir)).toEqual(['main', 'tasklane/mine']);
  expect(git(dir, 'worktree', 'list')).toContain(unplugged);
});

test.each([
  ['an edited', { shared: '' }],
  ['an untracked', {}],
  ['an ignored', {}],
])('%s file in the way is kept, and the summary gives the merge command', async (kind, files) => {
  const dir = tempRepo({ 'plan.md': planOf('One'), ...files });
  const { start, raise, after } = agent(WAITS);
  const run = await start(dir);
  await after('begun');
  writeFiles(dir, { shared: 'mine', ...(kind === 'an ignored' && { '.gitignore': 'shared' }) });
  raise('go');
  const { next, notes } = await run.result;
  expect([read(dir, 'shared'), landed(dir)]).toEqual(['mine', []]);
  expect(notes).toContain('main was left as it is: it would overwrite uncommitted work in shared.');
  expect(landed(dir, /git merge (\S+)/.exec(next[0])[1])).toEqual(['T001']);
});

test('commits made during the run survive, and the same command joins them', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One') });
  const { start, run, raise, after, ran } = agent(WAITS);
  const first = await start(dir);
  await after('begun');
  writeFiles(dir, { mine: 'mine' });
  commit(dir, 'mine');
  const head = git(dir, 'rev-parse', 'HEAD');
  raise('go');
  expect((await first.result).next).toEqual([expect.stringContaining('git merge tasklane/plan-')]);
  expect(git(dir, 'rev-parse', 'HEAD')).toBe(head);

  expect((await run(dir, { check: '! test -f mine -a -f shared' })).status).toBe('refused');
  expect(git(dir, 'rev-parse', 'HEAD')).toBe(head);
  await run(dir);
  expect([git(dir, 'ls-files'), ran(), branches(dir)]).toEqual([
    'mine\nplan.md\nshared',
    ['T001'],
    ['main'],
  ]);
});

test('after a switch of branch, the work goes to the branch that the run began on', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One') });
  const { start, raise, after } = agent(WAITS);
  const run = await start(dir);
  await after('begun');
  git(dir, 'switch', '--create', 'other');
  raise('go');
  await run.result;
  expect([landed(dir, 'main'), landed(dir, 'other')]).toEqual([['T001'], []]);
});

test('--keep-branch leaves the branch, and unmerged work is not carried to another', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One') });
  const { run } = agent();
  await run(dir, { keepBranch: true });
  expect([landed(dir), landed(dir, branches(dir)[1])]).toEqual([[], ['T001']]);
  git(dir, 'switch', '--create', 'other');
  await expect(run(dir)).rejects.toMatchObject({ code: 'other_branch' });
  git(dir, 'switch', 'main');
  writeFiles(dir, { T001: 'mine' });
  commit(dir, 'T001');
  await expect(run(dir)).rejects.toMatchObject({ code: 'branch_conflict' });
});

test('spaces, shell characters, forged trailers and failing hooks do no harm', async () => {
  const title = 'Say "hi" $(touch pwned) `touch pwned`; rm -rf $HOME \\ --amend %s #1';
  const plan = "my plans/it's [a] *.md";
  const dir = tempRepo({ [plan]: planOf(title, 'Two') }, "a project's name");
  for (const hook of ['pre-commit', 'commit-msg', 'post-checkout', 'reference-transaction']) {
    writeFiles(dir, { [`.git/hooks/${hook}`]: '#!/bin/sh\nexit 1\n' });
    chmodSync(join(dir, '.git/hooks', hook), 0o755);
  }
  const { run } = agent(`write(task); verdict('done', 'x\\0\\n\\nTasklane-Task: T002');`, {
    TASKLANE_STATE_DIR: tempDir({}, 'the state'),
  });
  expect((await run(dir, { plan, check: 'true' })).status).toBe('done');
  expect(git(dir, 'log', '-1', '--format=%s', 'HEAD~1')).toContain('Say "hi" $(touch pwned)');
  expect([landed(dir), git(dir, 'ls-files')]).toEqual([['T001', 'T002'], `T001\nT002\n${plan}`]);
  expect(existsSync(join(dir, 'pwned'))).toBe(false);
});

test('a repository without a commit or an identity works, unless it has code', async () => {
  const dir = tempDir({ 'plan.md': planOf('One', 'Two'), 'main.c': '' });
  git(dir, 'init', '--initial-branch=main');
  git(dir, 'config', 'user.useConfigOnly', 'true');
  const { run } = agent();
  await expect(run(dir)).rejects.toThrow('uncommitted changes: main.c');
  rmSync(join(dir, 'main.c'));
  await run(dir);
  expect([landed(dir, 'main'), git(dir, 'status', '--porcelain')]).toEqual([
    ['T001', 'T002'],
    '?? plan.md',
  ]);
});

test('two plans that are both named tasks.md are kept apart, also at once', async () => {
  const dir = tempRepo({ 'a/tasks.md': planOf('Same'), 'b/tasks.md': planOf('Same') });
  const { run, ran } = agent(`
    const own = /\\/(.)\\/tasks.md/.exec(prompt)[1];
    raise(own); await after('a', 'b'); write(own + '.txt'); done();`);
  const plans = ['a/tasks.md', 'b/tasks.md'];
  await Promise.all(plans.map((plan) => run(dir, { plan, keepBranch: true })));
  await run(dir, { plan: plans[0] });

  await run(dir, { plan: plans[1] });
  expect([ran(), landed(dir)]).toEqual([
    ['T001', 'T001'],
    ['T001', 'T001'],
  ]);
  expect([ticked(dir, plans[0]), ticked(dir, plans[1])]).toEqual([['T001'], ['T001']]);
});

test.each([
  ['outside git', tempDir, {}],
  ['with --in-place', tempRepo, { inPlace: true }],
])(
  '%s, tasks run one at a time in the folder, and nothing is committed',
  async (_, make, flags) => {
    const dir = make({ 'plan.md': planOf('[P] One', '[P] Two', '[P] Idle'), code: '' });
    writeFiles(dir, { code: 'edited' });
    const { run, calls } = agent(`
    fs.mkdirSync(path.join(meet, 'busy'));
    if (task !== 'T003') write(task);
    fs.rmdirSync(path.join(meet, 'busy')); finish('No verdict.');`);
    const options = { ...flags, check: 'grep edited code', attempts: 1 };
    expect((await run(dir, options)).status).toBe('incomplete');
    await run(dir, options);
    expect(calls().map(({ task, cwd }) => [task, cwd])).toEqual(
      ['T001', 'T002', 'T003', 'T003'].map((id) => [id, dir]),
    );
    expect([ticked(dir), readdirSync(dir).filter((name) => name.startsWith('T'))]).toEqual([
      ['T001', 'T002'],
      ['T001', 'T002'],
    ]);
    if (make === tempRepo) expect([landed(dir), branches(dir)]).toEqual([[], ['main']]);
  },
);

test('a check that hangs is ended, and fails', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One'), code: '' });
  const report = await agent('', { MCP_EXECUTION_TIMEOUT_MS: '200' }).run(dir, {
    check: 'sleep 600',
  });
  expect(report.reason).toContain('did not finish within 0.2 s');
});
