import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import {
  binPath,
  onCleanUp,
  REPO_ROOT,
  runBin,
  startBin,
  tempDir,
  tempRepo,
  until,
  writeFiles,
} from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { agent, expectNoLanes, has, planOf, read, storeOf } from './harness.ts';

test.runIf(has('tmux -V'))(
  'a terminal shows the lanes live, and after Ctrl-C twice only the summary',
  async () => {
    const dir = tempRepo({ 'plan.md': planOf('[P] Quick', '[P] Slow') });
    const { env } = agent(`if (task === 'T001') return done(); say('Thinking hard'); hang();`);
    const socket = join(tempDir(), 'tmux');
    const tmux = (...args) =>
      execFileSync('tmux', ['-u', '-S', socket, ...args], { env, cwd: dir, encoding: 'utf8' });
    const screenWith = (pattern) => until(() => pattern.test(tmux('capture-pane', '-p')));
    const run = `trap : INT; "$0" "$1" run plan.md; echo "exit $?"; cat`;
    tmux('new-session', '-d', 'sh', '-c', run, process.execPath, binPath('orchestrator'));
    onCleanUp(() => tmux('kill-server'));

    await screenWith(/█+░+ 1\/2 .*\$0\.00.*T002 Slow\n.*Thinking hard/s);
    tmux('send-keys', 'C-c', 'C-c');
    await screenWith(/exit 130/);
    const screen = tmux('capture-pane', '-p');
    expect(screen).toContain('interrupted. 1 of 2 tasks done');
    expect(screen).not.toMatch(/░|idle/);
    expectNoLanes(dir, env);
  },
);

test('a run that ends because its reader has left does not exit with 0', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One', 'Two') });
  const { env, after, raise } = agent(
    `raise('begun'); await after('go'); task === 'T001' ? done() : hang();`,
  );
  const { child, exited } = startBin('orchestrator', { cwd: dir, env, args: ['run', 'plan.md'] });
  await after('begun');
  child.stdout.destroy();
  raise('go');
  expect(await exited).toBe(1);
});

test('the demo says that it is scripted, and shows lanes, a repair and the log', {
  timeout: 120_000,
}, async () => {
  const args = [join(REPO_ROOT, 'examples/demo/main.ts')];
  const { code, stdout } = await runBin(join(REPO_ROOT, 'node_modules/tsx/dist/cli.mjs'), { args });
  expect(stdout).toMatch(/is scripted.*lane 3.*`npm test` failed.*5 of 5 tasks done.*git log/s);
  expect(code).toBe(0);
});

test('status stops asking for an answer once it is given', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One') });
  const { run, cli } = agent(`verdict('blocked', 'Which colour?');`);
  const { tasks } = await run(dir);
  (await storeOf(dir)).addComment(tasks[0].taskId, 'Blue');
  const { stdout } = await cli(dir, 'status');
  expect([stdout.includes('T001 has its answer'), stdout.includes('YOUR ANSWER')]).toEqual([
    true,
    false,
  ]);
});

test('the next step fits the run: a larger budget, and no commit outside git', async () => {
  const dir = tempDir({ 'plan.md': planOf('One'), code: '' });
  const { run } = agent(`write(task); done({ total_cost_usd: 1 });`);
  const { next } = await run(dir, { budget: 1, attempts: 1, check: '! test -f T001' });
  expect(next).toEqual([
    expect.stringContaining('make a fix'),
    expect.stringContaining('a larger --budget'),
  ]);
});

test('--unit runs and ticks a plan as convert reads it with that unit', async () => {
  const dir = tempRepo({ code: '' });
  writeFiles(dir, { 'plan.md': '# Plan\n\n## Parser\n\nWrite it.\n\n## Printer\n\nWrite it.\n' });
  const { cli, ran } = agent();
  expect((await cli(dir, 'run', 'plan.md', '--unit', 'heading')).code).toBe(0);
  expect([ran().length, read(dir, 'plan.md').match(/^## \w+ \[x\]$/gm).length]).toEqual([2, 2]);
});
