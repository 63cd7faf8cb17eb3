import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  cleanUp,
  connect,
  git,
  hasRedis,
  isAlive,
  realCliEnv,
  startModelApi,
  tempDir,
  until,
  writeFiles,
} from '@tasklane/testkit';
import { afterEach, describe, expect, test } from 'vitest';
import { branches, landed, planOf, read, storeOf } from '../harness.ts';
import { branchesOn, expectEachOnce, fleet, independent, launch, projectOf } from './fleet.ts';

afterEach(cleanUp);

const cloneOf = (worker) => /Its clone is (.+)/.exec(worker.output())[1];

describe.runIf(hasRedis('the tests of runs on workers'))('on workers', () => {
  test('a plan completes, with their names, progress and cost in the record', async () => {
    const { dir, remote, three, run, calls, hostOf } = await fleet({
      files: { 'plan.md': planOf('[P] One', '[P] Two', '[P] Three', 'Join them') },
      body: `
        say('Working on ' + task);
        if (task !== 'T004') await together('T001', 'T002', 'T003');
        write(task, task === 'T004' ? task + ['T001', 'T002', 'T003'].map(read) : task);
        done({ total_cost_usd: 0.25 });`,
    });
    const workers = await three();
    const running = run('--check', 'echo checked by $WORKER');

    await expectEachOnce(running, dir, 4);
    expect(read(dir, 'T004')).toBe('T004T001,T002,T003');
    expect(running.output()).toMatch(/in 3 lanes[\s\S]*\$1\.00/);
    expect(new Set(calls().map((call) => hostOf(call).name)).size).toBe(3);
    const { name } = hostOf(calls('T004')[0]);
    expect(running.output()).toContain(`T004 Join them  [${name}] `);
    const store = await storeOf(dir);
    const [attempt] = store.attempts.list({ taskId: 'PRO-0005' });
    expect(attempt).toMatchObject({
      ...{ worker: name, costUsd: 0.25, sessionId: expect.any(String) },
      checkOutput: expect.stringMatching(/checked by (ash|birch|cedar)/),
    });
    expect(store.attempts.activity(attempt.id).map(({ text }) => text)).toContainEqual(
      expect.stringMatching(`^\\[${name}\\] .*Working on T004`),
    );

    expect([branches(dir), branchesOn(remote)]).toEqual([['main'], []]);
    expect(git(dir, 'for-each-ref', 'refs/remotes')).toBe('');
    for (const worker of workers) {
      const lanes = join(dirname(cloneOf(worker)), '../lanes');
      await until(() => readdirSync(lanes).length === 0);
    }
  });

  test('a retry with the real CLI on another machine starts from the earlier commit and output', async () => {
    const { dir, worker, run } = await fleet({ files: { 'plan.md': independent(1) } });
    const bash = (command) => ({ use: [['Bash', { command }]] });
    const done = { use: [['StructuredOutput', { status: 'done', summary: 'Done.' }]] };
    const isRetry = ({ prompt }) => prompt.includes('lacks-42');
    const first = await startModelApi((request) =>
      isRetry(request)
        ? new Promise(() => {})
        : ([bash('echo T001 > T001'), done][request.step] ?? { say: 'Over.' }),
    );
    const second = await startModelApi([
      bash('echo "second saw $(cat T001)" > T001'),
      done,
      { say: 'Over.' },
    ]);
    const ash = await worker('ash', { env: realCliEnv(first) });
    const running = run('--check', 'test ! -f T001 || grep second T001 || ! echo lacks-$((6*7))');
    await until(() => first.requests.some(isRetry));
    await worker('birch', { env: realCliEnv(second) });
    ash.child.kill('SIGTERM');

    await expectEachOnce(running, dir, 1);
    expect(read(dir, 'T001')).toBe('second saw T001\n');
    expect(second.requests[0].prompt).toMatch(/Make part 1[\s\S]*lacks-42/);
  });

  test('a conflict goes back to an agent, and companions travel both ways', async () => {
    const { dir, three, run } = await fleet({
      files: { shared: 'start\n' },
      body: `
        if (call === 1) await together('T001', 'T002');
        write(task);
        write('shared', call === 1 ? task : 'resolved ' + /<{7}/.test(read('shared')));
        if (task === 'T001' && call === 1) write('spec.md', read('spec.md') + ', edited');
        done();`,
    });
    writeFiles(dir, { 'plan.md': `${independent(2)}\nSee spec.md.\n`, 'spec.md': 'Uncommitted' });
    await three();

    await expectEachOnce(run(), dir, 2);
    expect([read(dir, 'shared'), read(dir, 'spec.md')]).toEqual([
      'resolved true',
      'Uncommitted, edited',
    ]);
    expect(git(dir, 'ls-files')).toBe('T001\nT002\nshared');
  });

  test('cancel_plan ends the agent on its worker, and the run continues from its work', async () => {
    const { dir, remote, env, worker, after, calls, run } = await fleet({
      files: { 'plan.md': independent(1) },
      body: `
        if (call === 1) { write('half'); raise('stuck'); return hang(); }
        write(task, task + ' found ' + fs.existsSync('half'));
        done();`,
    });
    await worker('ash', { bin: 'gateway' });
    const { call } = await connect('gateway', { env, cwd: dir });
    const { run_id } = (await call('run_plan', { path: 'plan.md', remote: 'origin' })).json();
    await after('stuck');
    await until(
      async () => (await call('plan_status', { run_id })).json().tasks[0].worker === 'ash',
    );

    expect((await call('cancel_plan', { run_id })).json().status).toBe('cancelled');
    expect([isAlive(calls()[0].pid), branchesOn(remote)]).toEqual([false, []]);
    await expectEachOnce(run(), dir, 1);
    expect(read(dir, 'T001')).toBe('T001 found true');
  });

  test('the built library runs a worker and a plan in many lanes, and then lets its process end', async () => {
    const { dir, remote, queue, agentEnv } = await fleet({ files: { 'plan.md': independent(12) } });
    const library = pathToFileURL(join(import.meta.dirname, '../../dist/index.mjs'));
    const script = `
      import { runPlan, startPlanWorker } from '${library}';
      const [queue, remote] = process.argv.slice(2);
      const worker = await startPlanWorker({ queue, remote, jobs: 12 }, { cli: process.env.CLAUDE_CLI_PATH });
      const { status } = await runPlan({ plan: 'plan.md', queue, remote: 'origin' });
      await worker.close();
      console.log(status);`;
    const entry = join(tempDir({ 'main.mjs': script }), 'main.mjs');
    const ended = await launch([queue, remote], { cwd: dir, env: agentEnv }, entry).ended();
    expect(ended).toEqual({ code: 0, output: 'done\n' });
    expect(landed(dir)).toHaveLength(12);
  });

  test('Ctrl-C ends the agent on its worker', async () => {
    const { worker, after, calls, run } = await fleet({
      files: { 'plan.md': independent(1) },
      body: `raise('stuck'); hang();`,
    });
    await worker('ash');
    const running = run();
    await after('stuck');
    running.child.kill('SIGINT');
    expect(await running.exited).toBe(130);
    await until(() => !isAlive(calls()[0].pid), 30_000);
  });

  test('a run without a worker for its repository says so, and goes on when one comes', async () => {
    const { dir, remote, queue, env, worker, run, calls, hostOf } = await fleet({
      files: { 'plan.md': independent(1) },
    });
    const fork = projectOf({}).remote;
    git(dir, 'push', '--quiet', fork, 'main');
    await worker('stranger', { serves: fork });
    const running = run();
    await running.says(`start one: tasklane worker --queue ${queue} --remote ${remote}`);
    const { call } = await connect('orchestrator', { env, cwd: dir });
    expect((await call('plan_status', {})).json()).toMatchObject({
      status: 'paused',
      reason: expect.stringContaining('No worker'),
    });

    await worker('ash', { serves: `file://${remote}/` });
    await expectEachOnce(running, dir, 1);
    expect(calls().map((each) => hostOf(each).name)).toEqual(['ash']);
  });

  test("agents have their worker's permissions and ignored files, not the coordinator's", async () => {
    const { dir, worker, run, calls } = await fleet({
      files: { 'plan.md': independent(1), '.worktreeinclude': '.env\n', '.gitignore': '.env\n' },
      body: `write(task, task + read('.env')); done();`,
      env: { TASKLANE_PERMISSIONS: 'bypass' },
    });
    writeFiles(dir, { '.env': ' of the coordinator' });
    const ash = await worker('ash', { env: { TASKLANE_PERMISSIONS: 'workspace' } });
    writeFiles(cloneOf(ash), { '.env': ' of the worker' });

    await expectEachOnce(run(), dir, 1);
    expect(read(dir, 'T001')).toBe('T001 of the worker');
    expect(calls()[0].args).toContain('acceptEdits');
  });

  test.each([
    ['everything', 'refs/', 2, /Could not push to the remote origin/],
    ["the coordinator's branches", '/base-', 2, /Could not push to the remote origin/],
    ["a worker's branch", '/attempt-', 1, /\$0\.25[\s\S]*On ash: Could not push/],
  ])('a remote that refuses %s stops the run with its words', async (_, refused, code, words) => {
    const { dir, remote, worker, run } = await fleet({
      files: { 'plan.md': independent(1) },
      body: 'write(task); done({ total_cost_usd: 0.25 });',
    });
    const hook = `#!/bin/sh\nif grep -q ${refused}; then echo Not today; exit 1; fi\n`;
    if (refused !== 'refs/') await worker('ash');
    writeFileSync(join(remote, 'hooks/pre-receive'), hook, { mode: 0o755 });

    const ended = await run().ended();
    expect(ended).toEqual({ code, output: expect.stringMatching(words) });
    expect(ended.output).toContain('Not today');
    expect([landed(dir, '--branches'), existsSync(join(dir, 'T001'))]).toEqual([[], false]);
  });

  test('a queue that is out of memory is reported in its own words', async () => {
    const { run } = await fleet({
      files: { 'plan.md': independent(1) },
      redis: () => ['--maxmemory', '1'],
    });
    expect(await run().ended()).toEqual({ code: 2, output: expect.stringContaining('maxmemory') });
  });

  test('a run whose queue is down is refused, and one that loses it can still be stopped', async () => {
    const { redis, queue, worker, run, after, calls } = await fleet({
      files: { 'plan.md': independent(1) },
      body: `raise('stuck'); hang();`,
    });
    const ash = await worker('ash');
    const running = run();
    await after('stuck');
    await redis.stop();

    expect(await run('--dry-run').ended()).toMatchObject({ code: 0 });
    running.child.kill('SIGINT');
    ash.child.kill('SIGINT');
    expect(await Promise.all([running.exited, ash.exited])).toEqual([130, 130]);
    await until(() => !isAlive(calls()[0].pid));
    expect(await run().ended()).toEqual({
      code: 2,
      output: expect.stringContaining(`The queue at ${queue} can't be reached`),
    });
  });
});
