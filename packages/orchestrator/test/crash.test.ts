import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { git, startBin, tempDir, tempRepo, until, writeFiles } from '@tasklane/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  agent,
  branches,
  expectNoLanes,
  landed,
  planOf,
  read,
  storeOf,
  ticked,
} from './harness.ts';

const KILLS = 30;
const IDS = ['T001', 'T002', 'T003', 'T004', 'T005', 'T006'];
// A run prints a line as it starts and three for each task.
const LINES = 1 + 3 * IDS.length;

test(`after kill -9 at ${KILLS} random moments, every task lands exactly once`, {
  timeout: 600_000,
}, async () => {
  const moments = fc.sample(fc.tuple(fc.nat(LINES), fc.nat(60)), 1000);
  const { env, cli, meet } = agent(`
    if (sh('git log --format=%B').includes('Tasklane-Task: ' + task)) raise('ran-again');
    write(task);
    write('spec/notes.md', read('spec/notes.md').replace(task + ' open', task + ' done'));
    done();`);
  const args = ['run', 'spec/plan.md', '--json', '--check', 'test -f code'];
  const notes = (word) => IDS.map((id) => `${id} ${word}\n\n\n`).join('');

  for (let kills = 0; kills < KILLS; ) {
    const dir = tempRepo({
      code: '',
      'spec/plan.md': planOf('[P] A', '[P] B', '[P] C', 'D', '[P] E', '[P] F'),
    });
    writeFiles(dir, { 'spec/notes.md': notes('open'), untracked: 'mine' });
    for (let code = null; code === null && kills < KILLS; ) {
      const [lines, delay] = moments.pop();
      const { child, exited } = startBin('orchestrator', { cwd: dir, env, args });
      let seen = 0;
      const moment = new Promise((resolve) => {
        if (lines === 0) setTimeout(resolve, delay * 3);
        child.stdout.on('data', (text) => {
          seen += String(text).split('\n').length - 1;
          if (seen >= lines) resolve(undefined);
        });
      });
      await Promise.race([exited, moment.then(() => sleep(delay))]);
      child.kill('SIGKILL');
      code = await exited;
      if (code === null) kills++;
      else expect(code).toBe(0);
    }

    expect(await cli(dir, ...args)).toMatchObject({ code: 0, stderr: '' });
    expect([landed(dir).sort(), ticked(dir, 'spec/plan.md')]).toEqual([IDS, IDS]);
    expect(git(dir, 'ls-files').split('\n')).toEqual([...IDS, 'code', 'spec/plan.md']);
    expect([read(dir, 'spec/notes.md'), read(dir, 'untracked')]).toEqual([notes('done'), 'mine']);
    expect(git(dir, 'status', '--porcelain')).toBe(
      ' M spec/plan.md\n?? spec/notes.md\n?? untracked',
    );
    const store = await storeOf(dir);
    expect(store.countByStage()).toMatchObject({
      complete: IDS.length + 1,
      planned: 0,
      'in-progress': 0,
    });
    expect(branches(dir)).toEqual(['main']);
    expectNoLanes(dir, env);
  }
  expect(existsSync(join(meet, 'ran-again'))).toBe(false);
  await until(
    () =>
      !spawnSync('ps', ['-eo', 'args'], { encoding: 'utf8' }).stdout.includes(env.CLAUDE_CLI_PATH),
  );
});

test('what an agent had done before kill -9 is kept, with its session', async () => {
  const dir = tempRepo({ 'plan.md': planOf('Long') });
  const { env, cli, calls } = agent(`
    if (call > 1) return done();
    write('half'); say('Halfway'); hang();`);
  const { child, exited } = startBin('orchestrator', { cwd: dir, env, args: ['run', 'plan.md'] });
  await until(async () => (await cli(dir, 'status')).stdout.includes('Halfway'));
  child.kill('SIGKILL');
  await exited;
  expect((await cli(dir, 'status')).stdout).toContain('interrupted');
  await cli(dir, 'run', 'plan.md');
  expect(git(dir, 'ls-files')).toBe('half\nplan.md');
  expect(calls()[1].args).toContain('--resume');
});

test('a git command that outlives kill -9 puts no companion into a commit', async () => {
  const dir = tempRepo({ code: '', 'spec/plan.md': planOf('One') });
  writeFiles(dir, { 'spec/notes.md': 'Mine' });
  // As when the kill comes between git's start and the first byte of its input.
  const bin = tempDir({
    git: `#!/bin/sh
PATH=\${PATH#*:}
case " $* " in *' add --all '*) kill -9 $PPID; git "$@" </dev/null; touch "$MEET/added"; exit;; esac
exec git "$@"`,
  });
  chmodSync(join(bin, 'git'), 0o755);
  const { env, cli, after } = agent();
  const args = ['run', 'spec/plan.md'];
  startBin('orchestrator', { cwd: dir, env: { ...env, PATH: `${bin}:${env.PATH}` }, args });
  await after('added');
  await cli(dir, ...args);
  expect(git(dir, 'ls-files')).toBe('T001\ncode\nspec/plan.md');
});

test('work that was being checked at kill -9 lands without a second agent', async () => {
  const dir = tempRepo({
    'plan.md': planOf(
      'One\n  - Check: `test -f $MEET/checking || { touch $MEET/checking; sleep 600; }`',
    ),
  });
  const { env, cli, after, ran } = agent();
  const { child, exited } = startBin('orchestrator', { cwd: dir, env, args: ['run', 'plan.md'] });
  await after('checking');
  child.kill('SIGKILL');
  await exited;
  await cli(dir, 'run', 'plan.md');
  expect([ran(), landed(dir), read(dir, 'T001')]).toEqual([['T001'], ['T001'], 'T001']);
});
