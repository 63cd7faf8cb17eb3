import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parsePlan } from '@tasklane/markdown-converter';
import {
  git,
  realCliEnv,
  startModelApi,
  tempDir,
  tempRepo,
  until,
  writeFiles,
} from '@tasklane/testkit';
import { expect, test } from 'vitest';
import {
  branches,
  expectNoLanes,
  landed,
  planOf,
  read,
  states,
  storeOf,
  ticked,
  using,
} from './harness.ts';

const taskOf = ({ prompt }) => /# Your task \((.+?)\)/.exec(prompt)?.[1];
const bash = (command) => ({ use: [['Bash', { command }]] });
const done = (summary = 'Done.') => ({ use: [['StructuredOutput', { status: 'done', summary }]] });

test('independent tasks overlap, and a dependent sees their files and summaries', async () => {
  const dir = tempRepo({ 'plan.md': planOf('[P] Left', '[P] Right', 'Join them') });
  const turns = {
    T001: [bash('echo left > a.txt'), done('Wrote the left half.')],
    T002: [bash('echo right > b.txt'), done()],
    T003: [bash('cat a.txt b.txt > c.txt; echo $TASKLANE_TASK >> c.txt'), done()],
  };
  const api = await startModelApi(async (request) => {
    await until(() => new Set(api.requests.map(taskOf)).size > 1);
    return turns[taskOf(request)][request.step] ?? { say: 'Finished.' };
  });
  const { cli, env } = using(realCliEnv(api));
  const { code, stdout } = await cli(dir, 'run', 'plan.md', '--check', 'true');

  expect([code, stdout]).toEqual([0, expect.stringContaining('3 of 3 tasks done')]);
  expect(read(dir, 'c.txt')).toBe('left\nright\nT003\n');
  expect(api.requests.find((request) => taskOf(request) === 'T003').prompt).toContain(
    'Wrote the left half.',
  );
  expect(git(dir, 'log', '-1', '--format=%s')).toBe('Join them [PRO-0004]');
  expect(ticked(dir)).toEqual(['T001', 'T002', 'T003']);
  expect(git(dir, 'status', '--porcelain')).toBe(' M plan.md');
  expect(branches(dir)).toEqual(['main']);
  expectNoLanes(dir, env);

  const store = await storeOf(dir);
  const [attempt] = store.attempts.list({ taskId: 'PRO-0004' });
  expect(attempt).toMatchObject({
    ...{ outcome: 'done', commit: git(dir, 'rev-parse', 'HEAD'), checkOutput: '$ true\n' },
    ...{ sessionId: expect.any(String), detail: { node: 'T003' } },
  });
  expect(attempt.costUsd).toBeGreaterThan(0);
  expect(
    store.attempts
      .activity(attempt.id)
      .map(({ text }) => text)
      .join(),
  ).toContain('cat a.txt');
  expect(store.countByStage()).toMatchObject({ complete: 4, planned: 0, 'in-progress': 0 });
});

test("an agent can't take the user's stash or push, and can use the rest of git", async () => {
  const dir = tempRepo({ 'plan.md': planOf('One'), code: 'old' });
  const remote = tempDir();
  git(remote, 'init', '--quiet', '--bare');
  writeFiles(dir, { code: 'mine' });
  git(dir, 'stash');
  const api = await startModelApi([
    bash('true && git stash pop'),
    bash(`git push ${remote} HEAD:refs/heads/leak`),
    bash('git log -1 --format=tformat:seen > log'),
    done(),
    { say: 'Finished.' },
  ]);
  await using(realCliEnv(api)).run(dir);
  expect([read(dir, 'code'), read(dir, 'log')]).toEqual(['old', 'seen\n']);
  expect([git(dir, 'show', 'stash:code'), git(remote, 'branch')]).toEqual(['mine', '']);
});

test('in a package of a repository, an agent starts there and may edit above it', async () => {
  const dir = tempRepo({ 'app/plan.md': planOf('One'), 'app/code': '' });
  const api = await startModelApi(({ prompt, step }) => {
    const above = join(/Work in `(.+?)`/.exec(prompt)[1], '../above');
    const write = { use: [['Write', { file_path: above, content: 'Above' }]] };
    return [bash('echo Here > here'), write, done()][step] ?? { say: 'Finished.' };
  });
  await using(realCliEnv(api)).run(join(dir, 'app'));
  expect([read(dir, 'app/here'), read(dir, 'above')]).toEqual(['Here\n', 'Above']);
});

test('a failed check goes back to the same session, and saying done ticks nothing', async () => {
  const dir = tempRepo({ 'plan.md': planOf('[P] Learns', '[P] Insists', 'Waits') });
  const check = '! grep -H broken *.txt';
  const api = await startModelApi((request) => {
    const isRetry = request.prompt.includes('one.txt:broken');
    const wrote = request.toolResults.join();
    if (taskOf(request) === 'T002') return request.step ? done() : bash('echo broken > two.txt');
    if (request.step === 0) return bash('echo broken > one.txt');
    return isRetry && !wrote.includes('mended') ? bash('echo mended | tee one.txt') : done();
  });
  const report = await using(realCliEnv(api)).run(dir, { check, attempts: 2 });

  expect(states(report)).toEqual({ T001: 'done', T002: 'failed', T003: 'waiting' });
  expect([ticked(dir), landed(dir)]).toEqual([['T001'], ['T001']]);
  expect(read(dir, 'one.txt')).toBe('mended\n');
  expect(git(dir, 'show', `${report.tasks[1].branch}:two.txt`)).toBe('broken');
  expect(report.tasks[1].output).toContain('two.txt:broken');
  const attempts = (await storeOf(dir)).attempts.list({ taskId: report.tasks[0].taskId });
  expect(attempts.map(({ outcome }) => outcome)).toEqual(['check_failed', 'done']);
  expect(attempts[1].sessionId).toBe(attempts[0].sessionId);
});

test('a refused login stops the run and costs no attempt', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One', 'Two') });
  const api = await startModelApi([{ fail: { status: 401, type: 'authentication_error' } }]);
  const report = await using(realCliEnv(api, { MCP_MAX_RETRIES: '0' })).run(dir);
  expect(report).toMatchObject({
    status: 'stopped',
    reason: expect.stringContaining('claude auth login'),
  });
  expect(report.tasks).toMatchObject([{ state: 'waiting', attempts: 0 }, { state: 'waiting' }]);
});

test('the budget stops an agent midway, and a larger one lets it finish', async () => {
  const dir = tempRepo({ 'plan.md': planOf('Costly') });
  const api = await startModelApi(({ step, prompt }) =>
    prompt.includes('earlier work') ? done() : { ...bash(`touch f${step}`), outputTokens: 10_000 },
  );
  const { run } = using(realCliEnv(api));
  const stopped = await run(dir, { budget: 0.5 });
  expect(stopped).toMatchObject({
    status: 'stopped',
    tasks: [{ attempts: 0, branch: expect.any(String) }],
  });
  expect((await run(dir, { budget: 50 })).status).toBe('done');
  expect(existsSync(join(dir, 'f0'))).toBe(true);
});

test('a goal becomes a plan that reads without warnings, and runs', async () => {
  const dir = tempRepo({ 'README.md': 'A project\n' });
  const task = (id, dependsOn) => ({
    ...{ id, title: `Write ${id}`, details: '- [ ] not a task\n\n# Nor a heading', dependsOn },
    checks: [`test -f ${id}`],
  });
  const plan = (tasks) => ({
    use: [['StructuredOutput', { title: 'Files', objective: 'Make files.', check: 'true', tasks }]],
  });
  const api = await startModelApi((request) => {
    const id = taskOf(request);
    if (id) return request.step ? done() : bash(`touch ${id}`);
    if (request.step === 0) return bash('touch sneaked');
    const isCorrected = request.prompt.includes('in a cycle');
    return plan([
      task('T001', isCorrected ? [] : ['T003']),
      task('T002', []),
      task('T003', ['T001', 'T002']),
    ]);
  });
  const { cli } = using(realCliEnv(api));

  const planned = await cli(dir, 'plan', 'Make three files');
  expect(planned.stdout).toContain('tasklane run PLAN.md --check true');
  expect(existsSync(join(dir, 'sneaked'))).toBe(false);
  const { tasks, warnings } = await parsePlan(read(dir, 'PLAN.md'));
  expect([tasks.map(({ dependsOn }) => dependsOn), warnings]).toEqual([
    [[], [], ['T001', 'T002']],
    [],
  ]);
  expect((await cli(dir, 'run', 'PLAN.md')).code).toBe(0);
  expect(landed(dir).sort()).toEqual(['T001', 'T002', 'T003']);

  const again = await cli(dir, 'plan', 'Anything', '--out', 'PLAN.md');
  expect([again.code, again.stderr]).toEqual([2, expect.stringContaining('already exists')]);
});
