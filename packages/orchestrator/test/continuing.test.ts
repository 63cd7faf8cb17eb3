import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { connect, git, tempRepo, until, writeFiles } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import {
  agent,
  branches,
  commit,
  landed,
  planOf,
  read,
  states,
  storeOf,
  ticked,
} from './harness.ts';

const edit = (dir, change) => writeFiles(dir, { 'plan.md': change(read(dir, 'plan.md')) });
const UNIQUE = `write('file' + read(log).split('\\n').length); done();`;

test('ticks and unticks by hand count', async () => {
  const dir = tempRepo({
    'plan.md': planOf('One', 'Two', 'Three').replace('[ ] T002', '[x] T002'),
  });
  const { run, ran } = agent(UNIQUE);
  await run(dir);
  await run(dir);
  expect(ran()).toEqual(['T001', 'T003']);
  edit(dir, (text) => text.replace('[x] T001', '[ ] T001'));
  expect((await run(dir)).notes).toContain('T001 was unticked, so it runs again.');
  expect([landed(dir), ticked(dir)]).toEqual([
    ['T001', 'T003', 'T001'],
    ['T001', 'T002', 'T003'],
  ]);
  expect((await storeOf(dir)).countByStage()).toMatchObject({ complete: 4, planned: 0 });
});

test('a task that is inserted between runs is not taken for the one whose id it got', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One', 'Two') });
  const { run, calls } = agent(UNIQUE);
  const before = await run(dir);
  writeFiles(dir, { 'plan.md': '- [x] T001 One\n- [ ] T002 New\n- [x] T003 Two\n' });
  const after = await run(dir);
  expect(after.notes).toContain('T002 "Two" is now T003.');
  expect(calls().at(-1).prompt).toContain('New');
  expect([calls().length, after.tasks[2].taskId]).toEqual([3, before.tasks[1].taskId]);

  writeFiles(dir, { 'plan.md': planOf('Something else') });
  expect((await run(dir)).notes).toContain(
    'T001 was "One" and is now "Something else". It runs as a new task.',
  );
  expect(calls()).toHaveLength(4);
});

test('an edit during the run is kept, and the right box is ticked', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One') });
  const { start, raise, after } = agent(`raise('begun'); await after('go'); done();`);
  const run = await start(dir);
  await after('begun');
  writeFiles(dir, { 'plan.md': planOf('Inserted', 'One') });
  raise('go');
  await run.result;
  expect(read(dir, 'plan.md')).toBe('# Plan\n\n- [ ] T001 Inserted\n- [x] T002 One\n');
});

test('without the store and the ticks, git still says what has landed', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One', 'Two') });
  const { cli, ran } = agent();
  await cli(dir, 'run', 'plan.md', '--skip', 'T002');
  rmSync(join(dir, '.claude-tasks'), { recursive: true });
  git(dir, 'checkout', 'plan.md');
  await cli(dir, 'run', 'plan.md');
  expect([ran(), ticked(dir)]).toEqual([
    ['T001', 'T002'],
    ['T001', 'T002'],
  ]);
});

test('a plan saved with CRLF and a byte order mark changes only in its marks', async () => {
  const plan = `\uFEFF${planOf('One').replaceAll('\n', '\r\n')}`;
  const dir = tempRepo({ 'plan.md': plan });
  await agent().run(dir);
  expect(read(dir, 'plan.md')).toBe(plan.replace('[ ]', '[x]'));
});

test('the morning after: an answer and a fix by hand finish the plan', async () => {
  const plan = planOf('[P] Asks', '[P] Fails\n  - Check: `test -f fix`', '[P] Fine', 'Last');
  const dir = tempRepo({ 'plan.md': plan });
  const { cli, calls } = agent(`
    if (task === 'T001' && !prompt.includes('Use port 8080')) { write('begun'); return verdict('blocked', 'Which port?'); }
    write(task + '-' + call); done();`);
  const command = ['run', 'plan.md', '--attempts', '2'];
  expect((await cli(dir, ...command)).code).toBe(1);
  const { stdout } = await cli(dir, 'status');
  expect(stdout).toMatch(/T001 Asks +asks:\s+Which port\?/);
  expect(stdout).toContain('Answer T001: tasklane tasks comment PRO-0002');
  expect(stdout).toMatch(/Help T002: commit a fix.* Its work is on tasklane\/plan-\w+--T002/);
  expect(stdout).toContain(`Continue with: tasklane run plan.md --attempts 2 --root ${dir}`);

  await cli(dir, ...command);
  expect([calls('T001').length, calls('T002').length]).toEqual([1, 4]);
  (await storeOf(dir)).addComment('PRO-0002', 'Use port 8080');
  writeFiles(dir, { fix: '' });
  commit(dir, 'fix');
  expect((await cli(dir, ...command)).code).toBe(0);
  expect(git(dir, 'ls-files').split('\n')).toEqual(
    expect.arrayContaining(['begun', 'T002-1', 'T002-5', 'T004-1', 'fix']),
  );
  expect(calls('T001')[1].args).toContain('--resume');
  expect([ticked(dir).length, branches(dir)]).toEqual([4, ['main']]);
});

test('an answer during the run is taken up at once', async () => {
  const dir = tempRepo({ 'plan.md': planOf('[P] Asks', '[P] Slow') });
  const { start } = agent(`
    if (task === 'T002') await after('answered');
    else if (call === 1) return verdict('blocked', 'May I?');
    raise('answered'); done();`);
  const run = await start(dir, { attempts: 1 });
  const store = await storeOf(dir);
  await until(() => store.getComments('PRO-0002').length);
  store.addComment('PRO-0002', 'Yes');
  expect((await run.result).status).toBe('done');
});

test('a failed task goes on from its branch as the user left it, or afresh without it', async () => {
  const dir = tempRepo({ 'plan.md': planOf('Fails\n  - Check: `test -f fix`') });
  const { run } = agent(`write('try' + call); done();`);
  git(dir, 'branch', '-D', (await run(dir, { attempts: 1 })).tasks[0].branch);
  git(dir, 'switch', (await run(dir, { attempts: 1 })).tasks[0].branch);
  await expect(run(dir)).rejects.toMatchObject({ code: 'on_plan_branch' });
  writeFiles(dir, { fix: '' });
  commit(dir, 'fix');
  git(dir, 'switch', 'main');
  await run(dir);
  expect(git(dir, 'ls-files')).toBe('fix\nplan.md\ntry2\ntry3');
});

test('a session that is gone starts again with the whole task', async () => {
  const dir = tempRepo({ 'plan.md': planOf('The task\n  - Check: `test -f fix`') });
  const { run, calls } = agent(
    `
    if (args.includes('--resume')) return emit({ type: 'result', subtype: 'error_during_execution', is_error: true });
    init(); write(call === 1 ? 'first' : 'fix'); done();`,
    { NO_INIT: '1' },
  );
  expect((await run(dir, { attempts: 2 })).status).toBe('done');
  expect(calls()[2].prompt).toMatch(/The task[\s\S]*`test -f fix` failed/);
});

test('a usage limit pauses every lane until its reset, and costs no attempt', async () => {
  const dir = tempRepo({ 'plan.md': planOf('[P] Limited', '[P] Under way', '[P] Next') });
  const { start, orchestrator, raise, meet } = agent(`
    if (task === 'T002') await after('paused');
    if (task !== 'T001' || call > 1) { write(task, String(Date.now())); return done(); }
    const resetsAt = Math.ceil(Date.now() / 1000) + 3;
    write(path.join(meet, 'reset'), String(resetsAt * 1000));
    emit({ type: 'rate_limit_event', rate_limit_info: { status: 'rejected', resetsAt } });
    emit({ type: 'assistant', error: 'rate_limit', message: { content: [] } });
    finish('Limit reached', { is_error: true });`);
  let seen: Promise<unknown>;
  const onEvent = ({ text }) => {
    if (!text?.includes('Paused until')) return;
    seen = orchestrator.list(dir);
    raise('paused');
  };
  const run = await start(dir, { jobs: 2, attempts: 1, onEvent });
  expect((await run.result).status).toBe('done');
  expect(await seen).toMatchObject([
    { status: 'paused', reason: expect.stringContaining('usage limit') },
  ]);
  for (const task of ['T001', 'T003'])
    expect(+read(dir, task)).toBeGreaterThanOrEqual(+read(meet, 'reset'));
});

test('the budget stops the run, across restarts', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One', 'Two', 'Three') });
  const { run, ran } = agent('write(task); done({ total_cost_usd: 1 });');
  const stopped = {
    status: 'stopped',
    costUsd: 2,
    reason: expect.stringContaining('budget of $2'),
  };
  expect(await run(dir, { budget: 2 })).toMatchObject(stopped);
  expect(await run(dir, { budget: 2 })).toMatchObject(stopped);
  expect([ran(), landed(dir)]).toEqual([
    ['T001', 'T002'],
    ['T001', 'T002'],
  ]);
  expect(await run(dir, { budget: 5 })).toMatchObject({ status: 'done', costUsd: 3 });
});

test('a checklist from initialize_task runs', async () => {
  const dir = tempRepo();
  const { env, run, calls } = agent();
  const server = await connect('task-store', { env, cwd: dir });
  await server.call('initialize_task', {
    task_description: 'Ship it',
    context_for_all_tasks: 'Use tabs',
    initial_checklist: [
      { task: 'Old', done: true },
      { task: 'One', context_and_plan: 'Carefully' },
      { task: 'Two' },
    ],
  });
  expect((await run(dir, { plan: 'pro-0001' })).status).toBe('done');
  expect(landed(dir)).toEqual(['PRO-0003', 'PRO-0004']);
  expect(calls()[0].prompt).toMatch(/Ship it[\s\S]*Use tabs[\s\S]*Carefully/);
  expect((await server.call('get_checklist_summary')).text).toContain('3/3');
  await server.call('mark_task_undone', { index: 2 });
  await run(dir, { plan: 'PRO-0001' });
  expect(landed(dir)).toEqual(['PRO-0003', 'PRO-0004', 'PRO-0004']);
});

test('a stored task runs its innermost subtasks, after their blockers', async () => {
  const dir = tempRepo();
  const store = await storeOf(dir);
  const add = (title, parentId, dependsOn?) => store.createTask({ title, parentId, dependsOn }).id;
  const top = add('Top', undefined);
  const late = add('Late', top);
  const group = add('Group', top);
  const inner = add('Inner', group);
  store.linkTasks(group, 'blocks', late);
  const outside = add('Outside', undefined);
  store.linkTasks(outside, 'blocks', inner);
  const { run } = agent();
  await expect(run(dir, { plan: top })).rejects.toMatchObject({ code: 'blocked_from_outside' });
  await expect(run(dir, { plan: outside })).rejects.toMatchObject({ code: 'no_subtasks' });
  store.updateTask(outside, { stage: 'complete' });
  expect(states(await run(dir, { plan: top }))).toEqual({ [inner]: 'done', [late]: 'done' });
  expect([landed(dir), store.countByStage().complete]).toEqual([[inner, late], 5]);
});

test('ticks that git stash took away come back, and a deployed task stays deployed', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One', 'Two') });
  const { run, ran } = agent();
  await run(dir);
  const store = await storeOf(dir);
  store.updateTask('PRO-0002', { stage: 'deployed' });
  git(dir, 'stash');
  expect((await run(dir)).notes[0]).toContain('ticked again');
  expect([ran().length, ticked(dir).length, store.findTask('PRO-0002').stage]).toEqual([
    2,
    2,
    'deployed',
  ]);
});

test('a failed task that is ticked by hand lets the rest go on, and its work is kept', async () => {
  const dir = tempRepo({ 'plan.md': planOf('Fails\n  - Check: `false`', 'Next') });
  const { run } = agent();
  await run(dir, { attempts: 1 });
  edit(dir, (text) => text.replace('[ ]', '[x]'));
  expect(await run(dir)).toMatchObject({
    status: 'done',
    next: [expect.stringContaining(branches(dir)[1])],
  });
  expect(landed(dir)).toEqual(['T002']);
});

test('an outage of the API pauses the run, and costs no attempt', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One') });
  const body = `call === 1 ? finish('Down', { is_error: true, api_error_status: 503 }) : done();`;
  expect((await agent(body, { MCP_MAX_RETRIES: '0' }).run(dir, { attempts: 1 })).status).toBe(
    'done',
  );
});

test('a run that is stopped as its last task lands is not done until its work is handed over', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One') });
  const { run, ran } = agent();
  const stop = new AbortController();
  const onEvent = ({ task }) => task?.state === 'done' && stop.abort();
  expect((await run(dir, { signal: stop.signal, onEvent })).status).toBe('cancelled');
  expect(landed(dir)).toEqual([]);
  expect((await run(dir)).status).toBe('done');
  expect([ran(), landed(dir)]).toEqual([['T001'], ['T001']]);
});
