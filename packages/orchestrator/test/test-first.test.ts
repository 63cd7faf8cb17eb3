import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { git, tempDir, tempRepo, writeFiles } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { agent, branches, commit, landed, planOf, read, states, ticked } from './harness.ts';

const plan = 'specs/001-greet/tasks.md';
const research = 'specs/001-greet/research.md';
const check = 'for file in tests/*.sh; do sh $file || exit 1; done';

function feature(testsHeading: string) {
  const dir = tempRepo({ 'tests/base.sh': 'true' });
  writeFiles(dir, {
    'specs/001-greet/spec.md': 'The spec',
    'specs/001-greet/contracts/api.yaml': 'The contract',
    [research]: 'Findings\n',
    [plan]: `# Tasks: Greet

## Phase 1: Setup

- [ ] T001 Research the options

## Phase 2: ${testsHeading}

- [ ] T002 [P] Test hello
- [ ] T003 [P] Test goodbye

## Phase 3: Implementation

- [ ] T004 [P] Implement hello
- [ ] T005 [P] Implement goodbye
`,
  });
  return dir;
}

const FEATURE_AGENT = `
  if (task === 'T001') fs.appendFileSync('${research}', read('specs/001-greet/contracts/api.yaml'));
  if (task === 'T002') write('tests/hello.sh', 'test -f hello');
  if (task === 'T003') write('tests/goodbye.sh', 'test -f goodbye');
  if (task === 'T004') write('hello');
`;

test.each(['Tests First (TDD)', '测试'])(
  'a spec-kit feature with the red phase "%s" runs to its end',
  async (heading) => {
    const dir = feature(heading);
    const { run, ran, calls } = agent(
      `${FEATURE_AGENT} if (task === 'T005') write('goodbye'); done();`,
    );
    expect((await run(dir, { plan, check })).status).toBe('done');
    expect(ran().sort()).toEqual(['T001', 'T002', 'T003', 'T004', 'T005']);
    expect(ticked(dir, plan)).toHaveLength(5);
    expect(read(dir, research)).toBe('Findings\nThe contract');
    expect(git(dir, 'ls-files')).not.toContain('specs');
    expect(calls('T002')[0].prompt).toContain('may fail for now');
  },
);

test('an agent repairs a gate that fails', async () => {
  const dir = feature('Tests');
  const { run, calls } = agent(
    `${FEATURE_AGENT} if (task === 'gate-end') write('goodbye'); done();`,
  );
  expect((await run(dir, { plan, check })).status).toBe('done');
  expect([landed(dir).at(-1), ticked(dir, plan).length]).toEqual(['gate-end', 5]);
  expect(calls('gate-end')[0].prompt).toContain('It ended with exit code 1');
});

test("if the gate can't be repaired, the branch stays at the last commit that passed", async () => {
  const dir = feature('Tests');
  const { run, ran } = agent(`${FEATURE_AGENT} done();`);
  const report = await run(dir, { plan, check, attempts: 2 });
  expect(states(report)).toMatchObject({ T001: 'done', T005: 'provisional', 'gate-end': 'failed' });
  expect([landed(dir), ticked(dir, plan)]).toEqual([['T001'], ['T001']]);
  expect(landed(dir, branches(dir)[1])).toHaveLength(5);

  await expect(run(dir, { plan })).rejects.toThrow(/T002.* has not passed.*--check /);
  expect([landed(dir), ticked(dir, plan)]).toEqual([['T001'], ['T001']]);

  writeFiles(dir, { goodbye: '' });
  commit(dir, 'goodbye');
  const before = ran();
  expect((await run(dir, { plan, check })).status).toBe('done');
  expect([ran(), landed(dir).length, ticked(dir, plan).length]).toEqual([before, 5, 5]);
});

test("edits of two tasks to a companion are joined, and the user's own is never overwritten", async () => {
  const dir = tempRepo({ '.gitignore': 'specs' });
  writeFiles(dir, { [plan]: planOf('[P] One', '[P] Two', 'Three'), [research]: 'Findings\n' });
  const { start, after, raise } = agent(`
    if (task === 'T003') { raise('begun'); await after('go'); } else await together('T001', 'T002');
    fs.appendFileSync('${research}', task + '\\n'); done();`);
  const run = await start(dir, { plan });
  await after('begun');
  expect(read(dir, research).split('\n').sort()).toEqual(['', 'Findings', 'T001', 'T002']);
  writeFiles(dir, { [research]: 'Mine' });
  raise('go');
  const { notes } = await run.result;
  expect(read(dir, research)).toBe('Mine');
  expect(read(/The task's version is (.+)/.exec(notes.join('\n'))[1])).toContain('T003');
});

test("a new document beside an ignored plan reaches later tasks and the user's folder", async () => {
  const dir = tempRepo({ '.gitignore': 'specs', code: '' });
  writeFiles(dir, { 'specs/a/plan.md': planOf('One', 'Two') });
  await agent(`
    if (task === 'T001') { write('specs/a/notes/new.md', 'Found'); write('specs/a/.env'); }
    else write('seen', read('specs/a/notes/new.md'));
    done();`).run(dir, { plan: 'specs/a/plan.md' });
  expect([read(dir, 'seen'), read(dir, 'specs/a/notes/new.md')]).toEqual(['Found', 'Found']);
  expect(existsSync(join(dir, 'specs/a/.env'))).toBe(false);
});

test('such a document stays with its task while that is blocked', async () => {
  const dir = tempRepo({ '.gitignore': 'specs', code: '' });
  writeFiles(dir, { 'specs/plan.md': planOf('[P] One', '[P] Two') });
  const { run, ran } = agent(`
    if (task === 'T002') return done();
    write('specs/draft.md'); verdict('blocked', 'Why?');`);
  await run(dir, { plan: 'specs/plan.md', jobs: 1 });
  expect([ran(), existsSync(join(dir, 'specs/draft.md'))]).toEqual([['T001', 'T002'], false]);
});

test('at the top, companions are the markdown files that the plan names', async () => {
  const dir = tempRepo({ 'design.md': 'Committed', code: '' });
  writeFiles(dir, {
    'plan.md': planOf('Follow design.md and `docs/new.md`'),
    'design.md': 'Edited',
    'docs/new.md': 'New',
    'diary.md': '',
  });
  await agent(
    `write('seen', read('design.md') + read('docs/new.md') + fs.existsSync('diary.md')); done();`,
  ).run(dir);
  expect([read(dir, 'seen'), git(dir, 'show', 'HEAD:design.md')]).toEqual([
    'EditedNewfalse',
    'Committed',
  ]);
});

const FROM_NOTHING = `
  if (task === 'T001') { write('package.json', '{"scripts":{"test":"node test.js"}}'); write('node_modules/x/index.js'); write('.env'); write('.env.example'); }
  if (task === 'T002') write('test.js', 'require("./app.js")');
  if (task === 'T003') write('app.js', '');
  if (task === 'T004') write('app.js', call === 1 ? 'throw 1' : '// Fine');
  done();`;

test('an empty project may be red until its check first passes', async () => {
  const dir = tempDir({ 'plan.md': planOf('Manifest', 'Test', 'App', 'Polish') });
  git(dir, 'init', '--initial-branch=main');
  const { run, ran } = agent(FROM_NOTHING);
  const order = [];
  const onEvent = ({ task }) =>
    /done|provisional/.test(task?.state) && order.push(`${task.id} ${task.state}`);
  expect((await run(dir, { check: 'npm test', onEvent })).status).toBe('done');
  expect(order.slice(0, 3)).toEqual(['T001 provisional', 'T002 provisional', 'T003 done']);
  expect(ran()).toEqual(['T001', 'T002', 'T003', 'T004', 'T004']);
  expect(git(dir, 'ls-files')).toBe('.env.example\napp.js\npackage.json\ntest.js');
});

test('so may an empty folder outside git', async () => {
  const dir = tempDir({ 'plan.md': planOf('Manifest', 'Test', 'App', 'Polish') });
  expect((await agent(FROM_NOTHING).run(dir, { check: 'node test.js' })).status).toBe('done');
  expect([read(dir, 'app.js'), ticked(dir).length, existsSync(join(dir, '.git'))]).toEqual([
    '// Fine',
    4,
    false,
  ]);
});

test('--allow-red-start still enforces the check at the end', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One'), code: '' });
  const report = await agent().run(dir, { check: 'false', allowRedStart: true, attempts: 1 });
  expect([report.status, landed(dir), ticked(dir)]).toEqual(['incomplete', [], []]);
});
