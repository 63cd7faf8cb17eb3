import { describe, expect, test } from 'vitest';
import * as library from '../src/index.ts';
import { boxes, DIALECTS, fixture, graphOf, titlesOf } from './plans.ts';

const { parsePlan } = library;

test('the library exports exactly these names', () => {
  expect(Object.keys(library).sort()).toEqual([
    'TasklaneError',
    'convertPlan',
    'formatPlan',
    'isInvalidPlanError',
    'isTasklaneError',
    'markPlanTasks',
    'markPlanText',
    'openPlanTasks',
    'parsePlan',
    'readPlan',
    'renderPlanPrompt',
  ]);
});

test.each(DIALECTS)('%s is detected', async (dialect) => {
  expect((await parsePlan(fixture(dialect))).dialect).toBe(dialect);
});

test('classic: top-level boxes are tasks, and requirements are context', async () => {
  const plan = await parsePlan(fixture('classic'), { strict: true });
  expect(plan.tasks.map(({ title, done, line }) => [title, done, line])).toEqual([
    ['Install dependencies', false, 11],
    ['Validate `ledger/sums.py`', false, 14],
    ['Validate `ledger/rates.py`', true, 18],
  ]);
  expect(plan.context).toMatch(/adds up.*No mocks.*in cents.*Latin-1/s);
});

test('classic list: nested boxes are tasks', async () => {
  const plan = await parsePlan(fixture('classic-list'));
  expect(plan.tasks.map(({ title }) => title)).toEqual([
    'Add the header row',
    'Add the totals',
    'Announce it',
  ]);
  expect(plan.tasks[0]?.notes).toEqual(['## Parent Task: Export', '- Write the exporter']);
  expect(plan.context).toMatch(/each month.*src\/export.ts/s);
});

test('spec-kit: phases go in turn, and runs of [P] together unless they share a file', async () => {
  expect(await graphOf(fixture('spec-kit'))).toEqual([
    'T001',
    'T002 < T001',
    'T003 < T001',
    'T004 < T002 T003',
    'T005 < T004',
    'T006a < T005',
    'T007 < T005',
    'T008 < T006a',
    'T009 < T007 T008',
    'T010 < T009 T004 T005 T006a',
  ]);
  const plan = await parsePlan(fixture('spec-kit'));
  expect(plan.hasPhases).toBe(true);
  expect(plan.tasks[7]).toMatchObject({
    title: 'Service',
    phase: 'Phase 2: Tides',
    checks: ['npm test'],
    mode: 'code',
    statedDependsOn: ['T006a'],
  });
  expect(plan.tasks[8]?.statedDependsOn).toEqual([]);
  expect(plan.warnings).toEqual([{ line: 40, message: expect.stringContaining('code block') }]);
});

test('Kiro: children at any indent, parents with work, optional tasks', async () => {
  expect(await graphOf(fixture('kiro'))).toEqual([
    '1.1',
    '1.2',
    '2 < 1.1 1.2',
    '2.1 < 2 1.2',
    '3 < 2.1',
  ]);
  const { warnings } = await parsePlan(fixture('kiro'));
  expect(warnings).toEqual([{ line: 8, message: expect.stringMatching(/optional.*line 14/) }]);
});

test('Kiro: waves give the order, and an unlisted task waits for all above it', async () => {
  const waves = (json: string) =>
    `${boxes('1. A', '2. B', '3. C', '4. Checkpoint', '5. E')}\n\`\`\`json\n{"waves": ${json}}\n\`\`\``;
  const text = waves(
    '[{"id": 0, "tasks": ["2"]}, {"id": 1, "tasks": ["1", "3"]}, {"tasks": ["5"]}]',
  );
  expect(await graphOf(text)).toEqual(['2', '1 < 2', '3 < 2', '4 < 1 3', '5 < 4']);
  await expect(parsePlan(waves('[{"tasks": ["9"]}]'))).rejects.toThrow(/Line 7: .* names 9/);
  await expect(parsePlan(waves('[{"tasks": oops'))).rejects.toThrow(/Line 7: .* must be JSON/);
});

test('ai-dev-tasks: children, and a parent without any', async () => {
  expect(await graphOf(fixture('ai-dev-tasks'))).toEqual(['1.1', '1.2 < 1.1', '2.0 < 1.2']);
});

test('OpenSpec: any script, and only x is done', async () => {
  const { tasks } = await parsePlan(fixture('openspec'));
  expect(tasks.map(({ id, done }) => `${id} ${done}`)).toEqual([
    '1.1 true',
    '1.2 false',
    '8b.1 false',
    '9.1 false',
  ]);
});

test('superpowers: whole sections, also around a fence in a fence', async () => {
  expect(await graphOf(fixture('superpowers'))).toEqual(['1', '2 < 1', '3 < 1']);
  const { tasks, warnings, context } = await parsePlan(fixture('superpowers'));
  expect(tasks[0]?.text).toMatch(/\n# list the terms\n.*\n## Usage\n.*Step 2: Commit/s);
  expect(tasks[2]?.checks).toEqual(['make lint']);
  expect(context).toBe('**Goal:** Explain our terms.');
  expect(warnings).toEqual([
    { line: 40, message: expect.stringContaining('outside the task sections') },
  ]);
});

test('ralphex: a section is done when all of its boxes are', async () => {
  const { tasks } = await parsePlan(fixture('ralphex'));
  expect(tasks).toMatchObject([{ done: true }, { done: false, doneSteps: ['add the cache'] }]);
});

test('checklist: criteria, later work, logs and comments are not tasks', async () => {
  const { tasks, warnings } = await parsePlan(fixture('checklist'));
  expect(tasks.map(({ title }) => title)).toEqual([
    'Write tests',
    'UTF-8 names in exports',
    'Write tests',
  ]);
  expect(tasks[2]?.id).toBe(`${tasks[0]?.id}-2`);
  expect(warnings.map(({ line }) => line)).toEqual([4, 19]);
});

test('unit overrides the dialect', async () => {
  const text = fixture('classic');
  expect(await titlesOf(text, { unit: 'heading' })).toEqual(['Setup', 'Modules']);
  expect(await titlesOf(text, { unit: 'leaf' })).toHaveLength(4);
  expect(await graphOf(fixture('kiro'), { unit: 'item' })).toEqual(['1', '2 < 1', '3 < 2']);
  expect(await titlesOf('# P\n## Dig\nDeep\n## Fill\nIn', { unit: 'heading' })).toEqual([
    'Dig',
    'Fill',
  ]);
});

describe('ids', () => {
  test.each([
    ['[P1-1] Go', 'P1-1'],
    ['**CI-01** Go', 'CI-01'],
    ['UX.2.10 Go', 'UX.2.10'],
    ['**T001: Go**', 'T001'],
    ['T014-T016 Go', 'T014-T016'],
    ['Task 3: Go', '3'],
    ['[P] T002 - Go', 'T002'],
  ])('%s', async (words, id) => {
    expect((await parsePlan(boxes(words))).tasks).toMatchObject([{ id, title: 'Go' }]);
  });

  test('a made-up id survives edits to other tasks', async () => {
    const before = await parsePlan(boxes('Dig the hole'));
    const after = await parsePlan(`${boxes('Buy a spade')}## Done\n- [x] Dig the hole`);
    expect(after.tasks[1]?.id).toBe(before.tasks[0]?.id);
  });

  test('a repeated label gets a suffix and a warning', async () => {
    const { tasks, warnings } = await parsePlan(boxes('T001 A', 'T001 B'));
    expect([tasks[1]?.id, warnings[0]?.line]).toEqual(['T001-2', 2]);
  });
});

test('an index of boxes and the sections below it are the same tasks', async () => {
  const text = `${boxes('T001: A', 'T002: B')}\n### T001: A\n${boxes('a step')}\n### T002: B\n**Dependencies:** none`;
  expect(await graphOf(text)).toEqual(['T001', 'T002']);
  expect((await parsePlan(text)).tasks[0]?.text).toContain('- a step');
});

test('a first heading that starts a series is no title', async () => {
  const { tasks } = await parsePlan(`# Phase 1\n${boxes('A')}# Phase 2\n${boxes('B')}`);
  expect(tasks.map(({ phase }) => phase)).toEqual(['Phase 1', 'Phase 2']);
});

test.each([
  '- [ ] A\n-[ ] B',
  '- [ ] A\n- [] B',
  '[ ] A\n[ ] B',
  'Do:\n2. [ ] A\n3. [ ] B',
  '- [ ] A\n - [ ] B',
  '<details>\n- [ ] A\n- [ ] B',
  '## Do\n\n    - [ ] A\n    - [ ] B',
  '- Group\n  - [ ] A\n  - [ ] B',
  '---\ntodo: 1\n---\n- [ ] A\r- [ ] B',
  '## Optional chaining\n- [ ] A\n- [ ] B',
])('boxes as people type them: %j', async (text) => {
  expect(await titlesOf(text)).toEqual(['A', 'B']);
});

test('code and fields below a box belong to it, indented or not', async () => {
  const text =
    '- [ ] A\n\nRun:\n\n```\nmake\n\tall\n```\n\nCheck: `` echo `a` ``\n- [ ] Check: `b`\n';
  const [a, b] = (await parsePlan(text)).tasks;
  expect(a).toMatchObject({
    text: expect.stringContaining('```\nmake\n\tall\n```'),
    checks: ['echo `a`'],
  });
  expect(b?.checks).toEqual([]);
});

test("a parent's mode goes to all of its tasks, and its check to the last", async () => {
  const text = '- [ ] 1. P\n  - Mode: docs\n  - Check: `make`\n  - [ ] 1.1 A\n  - [ ] 1.2 B';
  expect((await parsePlan(text)).tasks).toMatchObject([
    { mode: 'docs', checks: [] },
    { mode: 'docs', checks: ['make'] },
  ]);
});

test('a check that cannot be run, and tasks that a fence swallows, are warned of', async () => {
  const { warnings } = await parsePlan('- [ ] A\n  Check: npm test\n\n```sh\nls\n\n- [ ] B\n');
  expect(warnings.map(({ line }) => line)).toEqual([2, 4, 7]);
});

test('a task heading inside a code block is warned of', async () => {
  const { warnings } = await parsePlan('## Task 1: A\n```\nls\n## Task 2: B\n- [ ] b\n```\n');
  expect(warnings.map(({ line }) => line)).toEqual([2, 5]);
});

test.each([
  ['ends in a colon', '```\nkey:\n```\nText'],
  ['is less indented than its fence', '- [ ] a\n  ```sh\nls\n  ```'],
  ['holds an indented fence', '```py\n    ```\n## Task 9\n    ```\n```'],
  ['starts a list item', '- ```sh\n  ls\n  ```'],
  ['holds a bare fence', '```markdown\nSay:\n\n```\nHello\n## Task 9\n```\n```'],
  ['is longer than a window', `\`\`\`\n${'# a\n- b\n'.repeat(200)}\`\`\``],
])('the next task is found after code that %s', async (_, code) => {
  const text = `## Task 1: A\n${code}\n\n## Task\u00a02: B\n\`\`\`js\na\n\`\`\`\n\n\`\`\`\nb\n\`\`\``;
  expect(await titlesOf(text)).toEqual(['A', 'B']);
});
