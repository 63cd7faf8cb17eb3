import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { git, tempRepo, writeFiles } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { agent, branches, expectNoLanes, landed, planOf, read, states, ticked } from './harness.ts';

test('a plan without parallel marks runs in order, in one reused lane', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One', 'Two', 'Three'), 'log.txt': '' });
  const { run, calls } = agent(`fs.appendFileSync('log.txt', task + ' '); done();`);
  const report = await run(dir);
  expect(read(dir, 'log.txt')).toBe('T001 T002 T003 ');
  expect(new Set(calls().map(({ cwd, lane }) => cwd + lane)).size).toBe(1);
  expect(report.tasks.map(({ unchecked }) => unchecked)).toEqual([true, true, true]);
});

test('--parallel frees tasks that state no dependency, and --skip lets dependents go on', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One', 'Two', 'Three', 'Four (depends on T003)') });
  const { run } = agent(`await together('T001', 'T002', 'T004'); write(task); done();`);
  const report = await run(dir, { parallel: true, skip: ['t003'] });
  expect([report.status, ticked(dir)]).toEqual(['done', ['T001', 'T002', 'T004']]);
});

test('two tasks that pass alone and fail together never both land unrepaired', async () => {
  const dir = tempRepo({ 'plan.md': planOf('[P] One', '[P] Two') });
  const check = '! { test -f T001 && test -f T002; }';
  const { run, calls } = agent(`
    if (call === 1) { await together('T001', 'T002'); write(task); } else fs.renameSync(task, 'repaired');
    done();`);
  expect((await run(dir, { check })).status).toBe('done');
  expect(calls()).toHaveLength(3);
  for (const commit of git(dir, 'rev-list', 'HEAD').split('\n')) {
    expect(git(dir, 'ls-tree', '--name-only', commit)).not.toMatch(/T001\nT002/);
  }
  expect(existsSync(join(dir, 'repaired'))).toBe(true);
});

test('checks of different lanes overlap, unless --check-jobs forbids it', async () => {
  const plan = planOf('[P] One', '[P] Two', '[P] Three');
  const body = `await together('T001', 'T002', 'T003'); write(task); done();`;
  const meeting = `test -z "$TASKLANE_TASK" || { touch $MEET/c$TASKLANE_TASK
    until test -f $MEET/cT001 -a -f $MEET/cT002 -a -f $MEET/cT003; do sleep 0.02; done; }`;
  expect((await agent(body).run(tempRepo({ 'plan.md': plan }), { check: meeting })).status).toBe(
    'done',
  );
  const alone = 'mkdir $MEET/busy && sleep 0.1 && rmdir $MEET/busy';
  const options = { check: alone, checkJobs: 1, attempts: 1 };
  expect((await agent(body).run(tempRepo({ 'plan.md': plan }), options)).status).toBe('done');
});

test('two tasks that edit the same line end merged, and markers never land', async () => {
  const dir = tempRepo({ 'plan.md': planOf('[P] One', '[P] Two'), 'list.txt': 'items:\n' });
  const { run, calls } = agent(`
    if (call === 1) { await together('T001', 'T002'); write('list.txt', 'items: ' + task + '\\n'); }
    if (call === 3) write('list.txt', 'items: ' + read('list.txt').match(/T00\\d/g).sort().join(' ') + '\\n');
    done();`);
  expect((await run(dir)).status).toBe('done');
  expect(read(dir, 'list.txt')).toBe('items: T001 T002\n');
  expect(calls().at(-1).prompt).toContain('These files conflict with other work: list.txt');
  expect(git(dir, 'log', '-p')).not.toContain('<<<<<<<');
  expect(branches(dir)).toEqual(['main']);
});

test("a task's own check counts, and only its dependents wait for it", async () => {
  const plan = planOf(
    '[P] Bad\n  - Check: `test -f never`',
    '[P] Good',
    'After bad (depends on T001)',
    'After good (depends on T002)',
  );
  const dir = tempRepo({ 'plan.md': plan });
  const { cli, calls, env } = agent();
  const { code, stdout } = await cli(dir, 'run', 'plan.md');
  expect([code, ticked(dir), calls('T001').length]).toEqual([1, ['T002', 'T004'], 3]);
  expect(stdout).toContain('failed after 3 attempts: `test -f never` failed.');
  expect(stdout).toContain('Waiting: T003');
  expectNoLanes(dir, env);
});

test('no change is done only with a verdict, and is reported', async () => {
  const dir = tempRepo({
    'plan.md': planOf('[P] Says done', '[P] Says nothing', '[P] Works silently'),
  });
  const { run } = agent(
    `if (task === 'T003') write('x'); task === 'T001' ? done() : finish('Hm.');`,
  );
  const report = await run(dir, { attempts: 1 });
  expect(report.tasks).toMatchObject([
    { state: 'done', unchanged: true },
    { state: 'failed', reason: expect.stringContaining('changed nothing and gave no verdict') },
    { state: 'done', unchanged: undefined },
  ]);
});

test.each([
  [
    'commits twice',
    `write('a'); sh('git add -A && git commit -m 1'); write('b'); sh('git add -A && git commit -m 2')`,
  ],
  [
    'switches branch',
    `sh('git switch -c mine'); write('a'); sh('git add -A && git commit -m 1'); write('b')`,
  ],
  [
    'stops in a rebase',
    `write('a'); sh('git add -A && git commit -m 1'); try { sh('git rebase --exec false HEAD~1') } catch {} write('b')`,
  ],
  [
    'leaves the index locked',
    `write('a'); write('b'); write(sh('git rev-parse --git-path index.lock').trim())`,
  ],
  [
    'commits secrets and ticks',
    `write('a'); write('b'); write('.env'); write('node_modules/x'); write('plan.md', 'mine'); sh('git add -Af && git commit -m 1')`,
  ],
])('an agent that %s still yields one clean commit', async (_, body) => {
  const dir = tempRepo({ 'plan.md': planOf('Messy', 'Next') });
  const { run } = agent(
    `if (task === 'T001') { ${body} } else write('seen', sh('git status')); done();`,
  );
  expect((await run(dir)).status).toBe('done');
  expect(git(dir, 'log', '--format=%s')).toBe('Next [PRO-0003]\nMessy [PRO-0002]\nStart');
  expect(git(dir, 'show', '--name-only', '--format=', 'HEAD~1')).toBe('a\nb');
  expect(read(dir, 'seen')).not.toMatch(/rebas|On branch|to be committed/);
  expect(ticked(dir)).toEqual(['T001', 'T002']);
});

test('the markers of a rebase that stopped on a conflict go back to the agent', async () => {
  const dir = tempRepo({ 'plan.md': planOf('Messy'), f: 'start\n' });
  const { run } = agent(`
    if (call === 1) try {
      sh('echo 1 > f; git commit -am 1; one=$(git rev-parse HEAD); git checkout HEAD~1; echo 2 > f; git commit -am 2; git rebase $one');
    } catch {} else write('f', 'both\\n');
    done();`);
  await run(dir);
  expect([landed(dir), read(dir, 'f')]).toEqual([['T001'], 'both\n']);
});

test('a repository that an agent makes inside its lane lands as files', async () => {
  const dir = tempRepo({ 'plan.md': planOf('Scaffold') });
  await agent(`
    write('app/a'); write('lib/b'); sh('git init lib; cd app; git init; git add .; git -c user.name=a -c user.email=a@b commit -m 1');
    done();`).run(dir);
  expect(git(dir, 'ls-files')).toBe('app/a\nlib/b\nplan.md');
});

test("a failed task's files do not leak into the next task of its lane", async () => {
  const dir = tempRepo({
    'plan.md': planOf('[P] Bad\n  - Check: `touch litter; false`', '[P] Good'),
  });
  const { run } = agent(
    `if (task === 'T001') { write('.gitignore', 'dist'); write('dist/x'); } write(task); done();`,
  );
  await run(dir, { jobs: 1, attempts: 1 });
  expect(git(dir, 'ls-files')).toBe('T002\nplan.md');
});

test('a task splits, a part splits again, and the parts run in parallel', async () => {
  const dir = tempRepo({ 'plan.md': planOf('Big\n  - Check: `test -f T001-2-2`', 'After') });
  const { run, calls } = agent(`
    const subtasks = [{ title: 'Left', description: 'The left of ' + task }, { title: 'Right' }];
    if (task === 'T001') return verdict('split', 'Too big.', { subtasks: [...subtasks, { title: 'Last', depends_on: [2] }] });
    if (task === 'T001/2') return verdict('split', 'Too big.', { subtasks });
    if (!['T002', 'T001/3'].includes(task)) await together('T001/1', 'T001/2/1', 'T001/2/2');
    write(task.replaceAll('/', '-')); done();`);
  const report = await run(dir);
  expect([report.status, ticked(dir)]).toEqual(['done', ['T001', 'T002']]);
  expect(
    landed(dir)
      .filter((id) => id !== 'T001/1')
      .slice(2),
  ).toEqual(['T001/2', 'T001/3', 'T001', 'T002']);
  expect(calls('T001/2/1')[0].prompt).toMatch(/Big[\s\S]*The left of T001\/2/);
  expect(calls('T001')).toHaveLength(1);
});

test('splitting stops at its depth', async () => {
  const dir = tempRepo({ 'plan.md': planOf('Big') });
  const { run, calls } = agent(`
    task.endsWith('/2') ? done() : verdict('split', '', { subtasks: [{ title: 'A' }, { title: 'B' }] });`);
  expect(states(await run(dir, { attempts: 1 }))).toMatchObject({
    'T001/1/1/1': 'failed',
    T001: 'waiting',
  });
  expect(calls('T001/1/1/1')[0].args.join()).not.toContain('split');
});

test('a split survives a restart, and its landed parts do not run again', async () => {
  const dir = tempRepo({ 'plan.md': planOf('Big') });
  const { start, run, ran, raise, after } = agent(`
    if (task === 'T001') return verdict('split', '', { subtasks: [{ title: 'A' }, { title: 'B', depends_on: [1] }] });
    if (task === 'T001/2') { raise('begun'); await after('go'); }
    write(task.at(-1)); done();`);
  const first = await start(dir);
  await after('begun');
  await first.cancel();
  raise('go');
  expect((await run(dir)).status).toBe('done');
  expect([ran(), landed(dir)]).toEqual([
    ['T001', 'T001/1', 'T001/2', 'T001/2'],
    ['T001/1', 'T001/2', 'T001'],
  ]);
});

test('no prompt points at the checkout or at another lane', async () => {
  const dir = tempRepo();
  writeFiles(dir, { 'plan.md': planOf('[P] One', '[P] Two', `Read ${dir}/a.js`) });
  const { run, calls } = agent(`
    if (task !== 'T003') await together('T001', 'T002');
    verdict('done', 'Wrote ' + path.resolve('src', task));`);
  await run(dir);
  const [{ prompt, cwd }] = calls('T003');
  expect(prompt).toMatch(/Wrote src\/T001[\s\S]*Wrote src\/T002/);
  expect(prompt.replaceAll(cwd, 'LANE')).toContain('Read LANE/a.js');
  expect(prompt.replaceAll(cwd, 'LANE')).not.toContain(dir.split('/').slice(0, 2).join('/'));
});

test("a task's mode comes before the run's, and a mode file need not be committed", async () => {
  const dir = tempRepo({ 'plan.md': planOf('One\n  - Mode: poet', 'Two') });
  const mode = (slug) => ({
    slug,
    name: slug,
    roleDefinition: `You are a ${slug}.`,
    groups: ['read', 'edit', 'command'],
  });
  writeFiles(dir, { '.roomodes': JSON.stringify({ customModes: [mode('poet'), mode('clerk')] }) });
  const { run, calls } = agent(`write(task, read(flag('--append-system-prompt-file'))); done();`);
  await run(dir, { mode: 'clerk', model: 'opus' });
  expect(read(dir, 'T001') + read(dir, 'T002')).toMatch(/You are a poet[\s\S]*You are a clerk/);
  expect(calls()[0].args.join(' ')).toContain('--model opus');
});

test('more lanes than Node expects listeners for print no warning', async () => {
  const dir = tempRepo({ 'plan.md': planOf(...Array(12).fill('[P] Same')) });
  const { cli } = agent(
    `await until(() => read(log).split('\\n').length > 12); write(task); done();`,
  );
  expect(await cli(dir, 'run', 'plan.md', '--jobs', '12')).toMatchObject({ code: 0, stderr: '' });
  expect(ticked(dir)).toHaveLength(12);
});
