import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cleanUp, git, hasRedis, isAlive, tempDir, until } from '@tasklane/testkit';
import { afterEach, describe, expect, test } from 'vitest';
import { landed, read, storeOf } from '../harness.ts';
import { branchesOn, expectEachOnce, fleet, independent } from './fleet.ts';

afterEach(cleanUp);

const SOON = ['--takeover-seconds', '3'];
const files = { 'plan.md': independent(6) };
// The first agent of T002 waits for the test, with its work half done.
const body = `
  write(task, task + ' call ' + call);
  if (task === 'T002' && call === 1) { raise('stuck'); await after('go'); }
  done();`;

describe.runIf(hasRedis('the tests of workers that fail'))('every task lands exactly once', () => {
  test('when a worker is killed', async () => {
    const { dir, remote, three, run, after, calls, hostOf } = await fleet({ body, files });
    await three(...SOON);
    const running = run();
    await after('stuck');
    const [first] = calls('T002');
    hostOf(first).child.kill('SIGKILL');

    await expectEachOnce(running, dir, 6);
    const heir = hostOf(calls('T002').at(-1)).name;
    expect(heir).not.toBe(hostOf(first).name);
    const store = await storeOf(dir);
    const [attempt] = store.attempts.list({ taskId: 'PRO-0003' });
    expect(attempt.worker).toBe(heir);
    expect(store.attempts.activity(attempt.id).map(({ text }) => text)).toContain(
      `[${heir}] Starting again, since ${hostOf(first).name} stopped answering`,
    );
    await until(() => !isAlive(first.pid));
    expect(branchesOn(remote)).toEqual([]);
  });

  test('when a worker is frozen, and wakes with finished work while another has its task', async () => {
    const { dir, remote, three, run, after, raise, calls, hostOf } = await fleet({
      files,
      body: `
        write(task, task + ' call ' + call);
        if (task === 'T002') { raise('call' + call); await after('go' + call); }
        done();`,
    });
    await three(...SOON);
    const running = run();
    await after('call1');
    const [first] = calls('T002');
    const frozen = hostOf(first);
    frozen.child.kill('SIGSTOP');
    raise('go1');
    await after('call2');
    frozen.child.kill('SIGCONT');
    await frozen.says('T002: agent dropped');
    expect(landed(dir, '--branches')).not.toContain('T002');
    raise('go2');

    await expectEachOnce(running, dir, 6);
    expect(read(dir, 'T002')).toBe('T002 call 2');
    expect(branchesOn(remote)).toEqual([]);
  });

  test('when Redis restarts empty', async () => {
    const { dir, remote, redis, three, run, after, calls } = await fleet({ body, files });
    const workers = await three();
    const running = run();
    await after('stuck');
    await redis.stop();
    await running.says('does not answer');
    await workers[0].says('does not answer');
    await redis.start();

    await expectEachOnce(running, dir, 6);
    expect(read(dir, 'T002')).toBe('T002 call 2');
    await until(() => !isAlive(calls('T002')[0].pid));
    expect(branchesOn(remote)).toEqual([]);
  });

  test('when the coordinator is killed and started again', async () => {
    const { dir, remote, three, run, after, calls } = await fleet({ body, files });
    await three();
    const first = run();
    await after('stuck');
    await until(() => landed(dir, '--branches').length >= 2);
    first.child.kill('SIGKILL');
    await first.exited;
    const before = landed(dir, '--branches');

    await expectEachOnce(run(), dir, 6);
    for (const task of before) expect(calls(task)).toHaveLength(1);
    await until(() => !isAlive(calls('T002')[0].pid));
    await until(() => branchesOn(remote).length === 0);
  });

  test.each(['SIGKILL', 'SIGINT'])(
    'when work is handed in after the coordinator has ended by %s: it and its cost are kept',
    async (signal) => {
      const { dir, remote, worker, run, after, raise, calls } = await fleet({
        files: { 'plan.md': independent(1) },
        body: `
          if (call === 1) { write('half'); raise('stuck'); await after('go'); }
          write(task, task + ' call ' + call);
          done(call === 1 && { total_cost_usd: 0.25 });`,
      });
      const ash = await worker('ash');
      // A slow network: the worker's push waits for the test.
      const gate = tempDir();
      const hook = `grep -q /attempt- || exit 0; touch ${gate}/pushing; until test -f ${gate}/open; do sleep 0.05; done`;
      writeFileSync(join(remote, 'hooks/pre-receive'), `#!/bin/sh\n${hook}\n`, { mode: 0o755 });
      const first = run();
      await after('stuck');
      raise('go');
      await until(() => existsSync(join(gate, 'pushing')));
      first.child.kill(signal);
      await first.exited;
      writeFileSync(join(gate, 'open'), '');
      await ash.says('T001: agent ended');

      const second = run();
      await expectEachOnce(second, dir, 1);
      expect([read(dir, 'half'), read(dir, 'T001')]).toEqual(['T001', 'T001 call 2']);
      expect(calls()[1].args).toContain('--resume');
      expect(second.output()).toContain('$0.25');
      expect(branchesOn(remote)).toEqual([]);
    },
  );

  test('when the coordinator is suspended, which it does not blame on the queue', async () => {
    const { dir, three, run, after, raise } = await fleet({ body, files });
    await three();
    const running = run();
    await after('stuck');
    running.child.kill('SIGSTOP');
    // Longer than a run waits for the queue before it says so.
    await sleep(4000);
    running.child.kill('SIGCONT');
    raise('go');

    await expectEachOnce(running, dir, 6);
    expect(running.output()).not.toContain('does not answer');
  });

  test('when a worker is told to end: another continues from its work, at no attempt', async () => {
    const { dir, worker, run, after, calls } = await fleet({
      files: { 'plan.md': independent(1) },
      body: `
        if (call === 1) { write('half'); raise('stuck'); return hang(); }
        write(task, task + ' found ' + fs.existsSync('half'));
        done();`,
    });
    const ash = await worker('ash');
    const running = run('--attempts', '1');
    await after('stuck');
    await worker('birch');
    ash.child.kill('SIGTERM');

    await expectEachOnce(running, dir, 1);
    expect(read(dir, 'T001')).toBe('T001 found true');
    expect([await ash.exited, isAlive(calls()[0].pid)]).toEqual([143, false]);
  });

  test('when a worker is told to end in a check, which does not count as failed', async () => {
    const { dir, worker, run, after, ran } = await fleet({ files: { 'plan.md': independent(1) } });
    const ash = await worker('ash');
    const check = 'test ! -f T001 || test $WORKER = birch || { touch $MEET/stuck; sleep 600; }';
    const running = run('--attempts', '1', '--check', check);
    await after('stuck');
    await worker('birch');
    ash.child.kill('SIGTERM');

    await expectEachOnce(running, dir, 1);
    expect(ran()).toEqual(['T001']);
    expect(git(dir, 'status', '--porcelain')).toBe(' M plan.md');
  });
});
