import { connect, git, isAlive, startBin, tempRepo, until } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import * as library from '../src/index.ts';
import { agent, expectNoLanes, landed, planOf, ticked } from './harness.ts';

const HANGS_ONCE = `
  if (task === 'T002' && call === 1) { write('half'); raise('begun'); return hang(); }
  write(task); done();`;

test('the library exports few names', () => {
  expect(Object.keys(library).sort()).toEqual([
    'Orchestrator',
    'TasklaneError',
    'isTasklaneError',
    'runPlan',
    'startPlanWorker',
  ]);
});

test('run_plan answers at once, cancel_plan stops it, and running it again continues', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One', 'Two') }, 'my project');
  const { env, after, calls } = agent(HANGS_ONCE);
  const server = await connect('orchestrator', { env });
  const args = { path: 'plan.md', project_path: dir, check: 'test -f plan.md' };
  const { run_id, command } = (await server.call('run_plan', args)).json();
  expect(command).toBe(`tasklane run plan.md --check 'test -f plan.md' --root '${dir}'`);
  await after('begun');
  expect((await server.call('plan_status', { run_id })).json()).toMatchObject({
    ...{ status: 'running', costUsd: 0 },
    tasks: [
      { id: 'T002', state: 'running', lane: 1 },
      { id: 'T001', state: 'done' },
    ],
  });
  expect((await server.call('run_plan', args)).text).toContain('already running');

  expect((await server.call('cancel_plan', { run_id })).json().status).toBe('cancelled');
  expect(isAlive(calls('T002')[0].pid)).toBe(false);
  expectNoLanes(dir, env);
  const again = (
    await server.call('run_plan', { ...args, path: undefined, task_id: 'mp-0001' })
  ).json();
  const end = await server.call('plan_status', { run_id: again.run_id, wait_seconds: 45 });
  expect(end.json()).toMatchObject({ status: 'done', counts: { done: 2 } });
  expect(git(dir, 'ls-files')).toBe('T001\nT002\nhalf\nplan.md');
  expect(calls('T002')[1].args).toContain('--resume');
});

test('a run ends with its server, and another server reads it', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One', 'Two') });
  const { env, after } = agent(HANGS_ONCE);
  const first = await connect('orchestrator', { env, cwd: dir });
  const { run_id } = (await first.call('run_plan', { path: 'plan.md' })).json();
  await after('begun');
  await first.close();
  const second = await connect('orchestrator', { env });
  expect((await second.call('plan_status', { run_id })).json()).toMatchObject({
    status: 'interrupted',
    next: expect.arrayContaining([expect.stringContaining('tasklane run plan.md')]),
  });
});

test('a run in a terminal refuses a second, and can be cancelled from a server', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One', 'Two') });
  const { env, after, cli } = agent(HANGS_ONCE);
  const { exited } = startBin('orchestrator', { env, cwd: dir, args: ['run', 'plan.md'] });
  await after('begun');
  expect(await cli(dir, 'run', './plan.md')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already running'),
  });
  const server = await connect('orchestrator', { env, cwd: dir });
  const { run_id } = (await server.call('plan_status')).json();
  expect((await server.call('cancel_plan', { run_id })).json().status).toBe('cancelled');
  expect([await exited, ticked(dir), landed(dir)]).toEqual([1, ['T001'], []]);
});

test('plan_goal answers at once, and plan_status gives the plan', async () => {
  const dir = tempRepo();
  const { env, raise } = agent(`
    await after('go');
    const tasks = [{ id: 'a', title: 'Only', details: '', dependsOn: [], checks: [] }];
    finish('', { structured_output: { title: 'Goal', objective: '', tasks } });`);
  const server = await connect('orchestrator', { env, cwd: dir });
  const start = async () =>
    (await server.call('plan_goal', { goal: 'Do it', output_path: 'docs/p.md' })).json();
  expect((await server.call('cancel_plan', await start())).json().status).toBe('cancelled');
  const { run_id } = await start();
  raise('go');
  expect((await server.call('plan_status', { run_id, wait_seconds: 45 })).json()).toMatchObject({
    ...{ status: 'done', path: `${dir}/docs/p.md`, tasks: [{ id: 'T001', title: 'Only' }] },
  });
});

test.each([
  ['run_plan', { path: 'plan.md' }, 'not run in the default workspace'],
  ['run_plan', {}, 'either path or task_id'],
  ['plan_status', { run_id: 'run-9-abc' }, 'There is no run'],
  ['plan_goal', { goal: ' ' }, 'The goal is empty'],
])('%s refuses %j', async (tool, args, cause) => {
  const { env } = agent();
  const server = await connect('orchestrator', { env, cwd: env.HOME });
  expect(await server.call(tool, args)).toMatchObject({
    isError: true,
    text: expect.stringContaining(cause),
  });
});

test('--json prints one event a line', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One') });
  const { stdout } = await agent().cli(dir, 'run', 'plan.md', '--json');
  const events = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(events.map(({ type, task }) => task?.state ?? type)).toEqual([
    'started',
    'running',
    'checking',
    'done',
    'ended',
  ]);
});

test('--dry-run shows the graph and changes nothing', async () => {
  const dir = tempRepo({ 'plan.md': planOf('[P] One', '[P] Two', 'Three') });
  const { cli, ran } = agent();
  const { code, stdout } = await cli(dir, 'run', 'plan.md', '--dry-run');
  expect(stdout).toContain(
    'Wave 1\n  T001 One\n  T002 Two\nWave 2\n  T003 Three  after T001, T002',
  );
  expect([code, ran(), git(dir, 'status', '--porcelain', '--ignored'), git(dir, 'branch')]).toEqual(
    [0, [], '', '* main'],
  );
});

test('Ctrl-C ends the agents, and the same command goes on', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One', 'Two') });
  const { env, after, cli, calls } = agent(HANGS_ONCE);
  const { child, exited } = startBin('orchestrator', { env, cwd: dir, args: ['run', 'plan.md'] });
  await after('begun');
  child.kill('SIGINT');
  expect(await exited).toBe(130);
  await until(() => !isAlive(calls('T002')[0].pid));
  expect([(await cli(dir, 'run', 'plan.md')).code, landed(dir)]).toEqual([0, ['T001', 'T002']]);
  expectNoLanes(dir, env);
});
