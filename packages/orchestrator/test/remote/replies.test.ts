import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { cleanUp, git, hasRedis, onCleanUp, tempDir, until, writeFiles } from '@tasklane/testkit';
import { Worker } from 'bullmq';
import { afterEach, describe, expect, test } from 'vitest';
import { landed, read } from '../harness.ts';
import { fleet, independent, launch } from './fleet.ts';

afterEach(cleanUp);

const AUTHOR = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
const base64 = (text) => Buffer.from(text).toString('base64');

/** A worker whose agents' results are `answer`'s. Each comes with a commit that changes nothing. */
async function mockWorker({ redis, remote }, answer) {
  const queue = await until(() =>
    git(remote, 'for-each-ref', '--format=%(objectname)', 'refs/tasklane/queue'),
  );
  const take = async ({ id, data: { kind, order, owner } }) => {
    if (kind === 'check') return { type: 'checked', result: { output: '' } };
    const tree = `${order.commit}^{tree}`;
    const commit = git(remote, ...AUTHOR, 'commit-tree', tree, '-p', order.commit, '-m', id);
    git(remote, 'update-ref', `refs/heads/tasklane/remote/${owner}/attempt-${id}-1`, commit);
    const work = await answer(order);
    const result = {
      work: { commit, base: order.commit, conflicts: [], edits: {}, ...work },
      ...{ hasChanges: true, answer: '', costUsd: 0, verdict: { status: 'done', summary: 'So.' } },
    };
    return { type: 'worked', delivery: 1, result };
  };
  const connection = { host: '127.0.0.1', port: redis.port };
  const worker = new Worker(queue, take, { connection, prefix: 'tasklane', concurrency: 2 });
  onCleanUp(() => worker.close(true));
}

describe.runIf(hasRedis("the tests of workers' replies"))("a worker's reply", () => {
  /** A project with one companion, and edits that name other files too. */
  async function strayEdits() {
    const site = await fleet({ files: { tracked: 'mine' } });
    const plan = `${independent(1)}\nSee spec.md.\n`;
    writeFiles(site.dir, { 'plan.md': plan, 'spec.md': 'mine' });
    const outside = tempDir({ file: 'mine' });
    const climbing = '../'.repeat(30) + relative('/', join(outside, 'file'));
    const edit = { from: base64('mine'), to: base64('theirs') };
    const edits = {
      ...{ 'spec.md': edit, tracked: edit, fresh: edit, [climbing]: edit },
      'plan.md': { from: base64(plan), to: base64(`${plan}theirs`) },
    };
    const expectOnlyTheCompanion = () => {
      const { dir } = site;
      const texts = [read(dir, 'spec.md'), read(dir, 'tracked'), read(outside, 'file')];
      expect(texts).toEqual(['theirs', 'mine', 'mine']);
      expect(read(dir, 'plan.md')).not.toContain('theirs');
      expect(existsSync(join(dir, 'fresh'))).toBe(false);
    };
    return { site, edits, expectOnlyTheCompanion };
  }

  test("writes no file but its order's companions when it lands", async () => {
    const { site, edits, expectOnlyTheCompanion } = await strayEdits();
    const running = site.run();
    await mockWorker(site, () => ({ edits }));
    expect(await running.ended()).toMatchObject({ code: 0 });
    expectOnlyTheCompanion();
  });

  test('nor when its saved work is continued on this machine', async () => {
    const { site, edits, expectOnlyTheCompanion } = await strayEdits();
    const running = site.run('--attempts', '1');
    await mockWorker(site, () => ({ edits, conflicts: ['tracked'] }));
    expect(await running.ended()).toMatchObject({ code: 1 });
    const here = launch(['run', 'plan.md'], { cwd: site.dir, env: site.agentEnv });
    expect(await here.ended()).toMatchObject({ code: 0 });
    expectOnlyTheCompanion();
  });

  test("can't undo what has landed by naming a newer base", async () => {
    const site = await fleet({ files: { 'plan.md': independent(2) } });
    const { dir, remote } = site;
    const start = git(dir, 'rev-parse', 'HEAD');
    const running = site.run('--jobs', '2');
    await mockWorker(site, async ({ task }) => {
      if (task === 'T002') {
        await until(() => landed(dir, '--branches').includes('T001'));
        return { base: git(dir, 'rev-list', '-1', '--branches', `^${start}`) };
      }
      const copy = tempDir({ T001: 'T001' });
      git(copy, 'init', '--quiet');
      git(copy, 'pull', '--quiet', remote, start);
      git(copy, 'add', 'T001');
      git(copy, ...AUTHOR, 'commit', '--quiet', '--message=Work');
      git(copy, 'push', '--quiet', remote, 'HEAD:refs/heads/work');
      return { commit: git(copy, 'rev-parse', 'HEAD') };
    });
    expect(await running.ended()).toMatchObject({ code: 0 });
    expect([landed(dir), git(dir, 'ls-files')]).toEqual([['T001', 'T002'], 'T001\nplan.md']);
  });
});
