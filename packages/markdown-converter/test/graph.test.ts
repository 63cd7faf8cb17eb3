import { expect, test } from 'vitest';
import { isInvalidPlanError, openPlanTasks, parsePlan } from '../src/index.ts';
import { boxes, fixture, graphOf } from './plans.ts';

const statedBy = async (last: string, labels = ['T001', 'T002', 'T003', 'T004']) => {
  const plan = await parsePlan(`${boxes(...labels.map((id) => `${id} Work`)).trim()} ${last}`);
  return plan.tasks.at(-1)?.statedDependsOn.join(' ');
};

test.each([
  ['(depends on T001, T003)', 'T001 T003'],
  ['[Depends on T001 and T2]', 'T001 T002'],
  ['(depends on T001–T003)', 'T001 T002 T003'],
  ['(depends on T001-003)', 'T001 T002 T003'],
  ['(after T002)', 'T002'],
  ['（依赖 T001、T002）', 'T001 T002'],
  ['(depends on T001, parallel with T002)', 'T001'],
  ['\n  - **Depends on:** T001 (not T002), T003', 'T001 T003'],
  ['(does not depend on T001)', ''],
  ['with `depends on T001` in the help', ''],
  ['(depends on React 18)', ''],
])('%j states %j', async (words, ids) => {
  expect(await statedBy(words)).toBe(ids);
});

test.each([
  ['\n  - _Depends: 1.2, 2.1_', '1.2 2.1'],
  ['\n  - _Depends: 1.1-1.2_', '1.1 1.2'],
  ['\n  - Dependencies: 3 new packages, Node 20', ''],
])('among numbered tasks, %j states %j', async (words, ids) => {
  expect(await statedBy(words, ['1.1', '1.2', '2.1', '2.2'])).toBe(ids);
});

test('a dependency on a parent is one on its tasks', async () => {
  const text = boxes('1. A', '1.1 B', '1.2 C', '2. D\n  - _Depends: 1_');
  expect((await parsePlan(text)).tasks[2]?.statedDependsOn).toEqual(['1.1', '1.2']);
});

test('a task that is needed earlier moves up', async () => {
  expect(await graphOf(boxes('T1 A (depends on T3)', 'T2 B', 'T3 C'))).toEqual([
    'T3',
    'T1 < T3',
    'T2 < T1',
  ]);
});

test('a dependency that names no task keeps the order, with a warning', async () => {
  const { tasks, warnings } = await parsePlan(boxes('T1 A', 'T2 B (depends on FR-001)'));
  expect([tasks[1]?.dependsOn, warnings[0]?.line]).toEqual([['T1'], 2]);
});

test('open tasks wait through done ones, or only for what they state', async () => {
  const plan = await parsePlan('- [ ] T1 A\n- [x] T2 B\n- [ ] T3 C\n- [ ] T4 D (depends on T1)');
  const needs = (parallel: boolean) =>
    openPlanTasks(plan, { parallel }).map((task) => task.dependsOn);
  expect(needs(false)).toEqual([[], ['T1'], ['T1']]);
  expect(needs(true)).toEqual([[], [], ['T1']]);
});

test('half-done runs do not make the lists of prerequisites grow', async () => {
  const phases = Array.from(
    { length: 300 },
    (_, n) => `## Phase ${n}\n- [ ] T${n}a [P] A\n- [x] T${n}b [P] B\n`,
  );
  const open = openPlanTasks(await parsePlan(phases.join('')));
  expect(open.at(-1)?.dependsOn).toEqual(['T298a']);
});

test('every error is listed with its line', async () => {
  const text = boxes(
    'T1 A (depends on T2)',
    'T2 B (depends on T1)',
    'T3 C (depends on T9)',
    'T4 D (depends on T4)',
  );
  const error = await parsePlan(text).catch((thrown) => thrown);
  expect(isInvalidPlanError(error)).toBe(true);
  expect(error.problems).toEqual([
    { line: 2, message: expect.stringContaining('T1 → T2 → T1') },
    { line: 3, message: expect.stringContaining('T9, which is not in the plan') },
    { line: 4, message: expect.stringContaining('T4 → T4') },
  ]);
});

test('a plan without tasks says why, and its example is valid', async () => {
  const { message } = await parsePlan('# Idea\n## Future\n- [ ] Fly').catch((thrown) => thrown);
  expect(message).toMatch(/no tasks.*Line 3: .*under "Future"/s);
  expect((await parsePlan(message.split('A valid plan:')[1], { strict: true })).tasks).toHaveLength(
    1,
  );
});

test('strict lists all that the classic form lacks', async () => {
  await expect(parsePlan(boxes('A'), { strict: true })).rejects.toThrow(
    /title.*Objective.*Requirements.*steps/s,
  );
  const stepless = fixture('classic').replace('  - [x] Compare totals\n', '');
  await expect(parsePlan(stepless, { strict: true })).rejects.toThrow(
    'Line 18: This task needs steps',
  );
});

const parallel = (phase: number) =>
  Array.from({ length: 1500 }, (_, n) => `- [ ] T${phase}${n + 1000} [P] A\n`).join('');

test.each([
  ['characters', () => 'a'.repeat(2 ** 24 + 1)],
  ['lines', () => '\n'.repeat(500_001)],
  ['boxes', () => '- [ ] a\n'.repeat(100_001)],
  [
    'levels of nested lists at line 33',
    () => Array.from({ length: 2000 }, (_, n) => `${'  '.repeat(n)}- [ ] a\n`).join(''),
  ],
  ['dependencies', () => `## Phase 1\n${parallel(1)}## Phase 2\n${parallel(2)}`],
])('a plan with too many %s is refused', async (what, make) => {
  await expect(parsePlan(make())).rejects.toMatchObject({
    code: 'too_large',
    message: expect.stringContaining(what),
  });
});
