import { join } from 'node:path';
import { tempRepo } from '@tasklane/testkit';
import { describe, expect, test } from 'vitest';
import { convertPlan, markPlanText, parsePlan, renderPlanPrompt } from '../src/index.ts';
import { boxes, graphOf, titlesOf } from './plans.ts';

describe('a line that stands in for a heading', () => {
  test('makes the classic requirements context', async () => {
    const head =
      '# Task 004: Tides\n\n**Objective**: Chart them.\n\n**Requirements**:\n1. [ ] Metric\n';
    const plan = await parsePlan(`${head}\n## Work\n${boxes('Draw')}`);
    expect(plan).toMatchObject({ dialect: 'classic', tasks: [{ title: 'Draw' }] });
    expect(plan.context).toContain('Metric');
    expect((await parsePlan(`${head}\n### Task 1: Draw\n${boxes('Ink')}`)).warnings).toEqual([]);
  });

  test('is told only to the tasks under it', async () => {
    const text = `## Work\n**Server**\n${boxes('Add tests')}\n**Client**\n${boxes('Add tests')}`;
    expect((await parsePlan(text)).tasks.map(({ notes }) => notes)).toEqual([
      ['## Work', '**Server**'],
      ['## Work', '**Client**'],
    ]);
  });
});

test.each([
  '**Future ideas:**',
  '## Future Development',
  '## Phase 4: Future Enhancements',
  '## Post-MVP',
  '## Nice to Have Features',
])('work under %s is left out', async (name) => {
  for (const top of ['## Now', '## Parent Task: Tides']) {
    const plan = await parsePlan(`${top}\n${boxes('A')}\n${name}\n${boxes('B')}`);
    expect(plan).toMatchObject({ tasks: [{ title: 'A' }], warnings: [{ line: 5 }] });
  }
});

test('unindented details belong to the numbered box above', async () => {
  const { tasks } = await parsePlan(
    [
      '## Phase 1\n- [ ] T001 A\n\n**Acceptance**:\n- [ ] it builds\n',
      '- [ ] T002 B\n\n**Acceptance**: it runs\n\n**Checkpoint**: ready\n',
      '## Phase 2\n- [ ] T003 C\n- [ ] T004 D\n\n**Validation**: all pass',
    ].join('\n'),
  );
  expect(tasks.map(({ text }) => text)).toEqual([
    'T001 A\n\n**Acceptance**:\n\n- it builds',
    'T002 B\n\n**Acceptance**: it runs',
    'T003 C',
    'T004 D',
  ]);
  expect(tasks[2]?.notes).toEqual(['## Phase 2\n\n**Validation**: all pass']);
});

test("a list's dependencies do not free its last task from the others", async () => {
  const text = `## 1. Model\n${boxes('1.1 Add it', '1.2 Test it')}\n**Dependencies**: None`;
  expect(await graphOf(text)).toEqual(['1.1', '1.2 < 1.1']);
});

test('a task that is struck out is left out, unless other work takes its place', async () => {
  const text = boxes('~~A~~', '~~B~~ (moved)', '~~C~~ not needed', '~~Redis~~ Remove the cache');
  expect(await titlesOf(text)).toEqual(['~~Redis~~ Remove the cache']);
});

test('open steps of a ticked task are warned of', async () => {
  const { warnings } = await parsePlan('- [x] A\n  - [ ] b\n');
  expect(warnings).toEqual([{ line: 1, message: expect.stringContaining('open steps') }]);
});

test('ids are read through emoji, backticks, tight tags and stars', async () => {
  expect(await graphOf(boxes('🚀 T001 A', '`T002` B', 'T003[P] C'))).toEqual([
    'T001',
    'T002 < T001',
    'T003 < T002',
  ]);
  expect(await graphOf(boxes('1. A', '*2. Optional'))).toEqual(['1']);
});

describe('sections', () => {
  test.each([
    'Task 2A: B',
    'Task B1. B',
    'Task 4/5: B',
    'Subtask 2: B',
    'Task ID: TASK-002',
    'Final Task: B',
    'Task: B',
  ])('%s is a task', async (name) => {
    const text = `### Task 1: A\n${boxes('a')}### ${name}\n${boxes('b')}`;
    expect(await parsePlan(text)).toMatchObject({
      tasks: [{ id: '1' }, { text: `${name}\n\n- b` }],
      warnings: [],
    });
  });

  test.each([
    '## Context\nWhy\n## Step 1: A\nDo\n## Step 2 - B\nDo',
    '## Parent Task: All\n### 1. A\nDo\n### 2. B\nDo',
    '## Phase 1: A\n### Success Criteria\n- [ ] ok\n## Phase 2: B\nDo',
    '### US-001: A\nAs a user\n**Acceptance Criteria:**\n- [ ] ok\n### US-002: B\nDo',
  ])('a series is the tasks where no box is one: %j', async (text) => {
    expect(await titlesOf(text)).toEqual(['A', 'B']);
    const marks = (await parsePlan(text)).tasks.map(({ id }) => ({ id }));
    const { tasks } = await parsePlan((await markPlanText(text, marks)).text);
    expect(tasks).toMatchObject(marks.map(({ id }) => ({ id, done: true })));
  });

  test('what a log or a review says of a task is not another', async () => {
    const log = '## Progress Log\n### Task 1: A\nDid it\n## Self-Review\n### Task 2 coverage\nGood';
    expect(await titlesOf(`## Task 1: A\nDo\n## Task 2: B\nDo\n${log}`)).toEqual(['A', 'B']);
    expect(await titlesOf(`${boxes('C')}${log}`)).toEqual(['C']);
  });

  test('a final phase is a phase', async () => {
    const { tasks } = await parsePlan(`## Final Phase: Polish\n${boxes('T001 A')}`);
    expect(tasks[0]?.phase).toBe('Final Phase: Polish');
  });

  test('the chapters of a document are no tasks', async () => {
    await expect(parsePlan('# Guide\n## 1. Intro\nHi\n## 2. Use\nSo')).rejects.toThrow('no tasks');
  });

  test("spec-kit's sections keep their dialect, without its advice", async () => {
    const plan = await parsePlan('### T001 [P] - A\nDo\n### T002 - B\nDo\n## Parallel Example\nGo');
    expect(plan).toMatchObject({ dialect: 'spec-kit', context: '', tasks: [{ title: 'A' }, {}] });
  });

  test.each([
    'T001 [X] A',
    'T001 ✅ A',
    'T001 A (COMPLETED)',
    'T001 A - ✅ **DONE**',
    'T001 A\n**File**: a.js\n**Status**: ✅ Complete',
  ])('%j is done, until it is unticked', async (name) => {
    const text = `### ${name}\nDo\n### T002 B\nDo`;
    expect((await parsePlan(text)).tasks[0]).toMatchObject({ title: 'A', done: true });
    const unticked = await markPlanText(text, [{ id: 'T001', done: false }]);
    expect((await parsePlan(unticked.text)).tasks[0]).toMatchObject({ title: 'A', done: false });
  });
});

describe('prompts', () => {
  test('leave out advice on ticking and on who runs the plan', async () => {
    const text = '## Progress Tracking\nTick\n## Task 1: A\nDo\n## Execution Handoff\nWhich way?';
    expect((await parsePlan(text)).context).toBe('');
  });

  test('name the documents beside a tasks.md', async () => {
    const root = tempRepo({ 'change/tasks.md': boxes('1.1 A'), 'change/proposal.md': 'Why' });
    const { calls } = await convertPlan(join(root, 'change/tasks.md'));
    expect(calls[0]?.arguments.prompt).toContain(`in \`${join(root, 'change/proposal.md')}\`:`);
  });

  test("take /src/ and /docs/x.md for the project's, and leave routes alone", () => {
    const root = tempRepo({ a: '' });
    const text = 'Create `/src/db/` and `/docs/db.md`, and serve `/docs/api`';
    expect(renderPlanPrompt({ context: '' }, { id: '1', text }, { root })).toContain(
      `Create \`${join(root, 'src/db/')}\` and \`${join(root, 'docs/db.md')}\`, and serve \`/docs/api\``,
    );
  });
});

describe('boxes beside the work', () => {
  test.each([
    'Non-goals',
    "What We're NOT Doing",
    'Open questions',
    'Rollback plan',
    'Future work',
  ])('under %s are left out in any dialect', async (name) => {
    for (const work of [boxes('A'), boxes('1.1 A'), boxes('1. A'), boxes('T001 A')]) {
      const plan = await parsePlan(`## Now\n${work}\n## ${name}\n${boxes('Drop the table')}`);
      expect(plan).toMatchObject({ tasks: [{ title: 'A' }], warnings: [{ line: 5 }] });
    }
  });

  test('are tasks if they have an id', async () => {
    const text = `## Now\n${boxes('T001 A')}## Rollback plan\n${boxes('T002 Write the script')}`;
    expect(await graphOf(text)).toEqual(['T001', 'T002 < T001']);
  });

  test.each([
    '## Implementation Steps\n### 1. A\nDo\n### 2. B\nDo\n## Test plan\n- [ ] It works',
    '## Out of scope\n- [ ] Refunds\n## Phase 1: A\nDo\n## Phase 2: B\nDo',
    '## Stage 1: A\nDo\n**Verification:**\n- [ ] It works\n## Stage 2: B\nDo',
    '## Milestone 1: A\nDo\n### Testing\n- [ ] It works\n## Milestone 2: B\nDo',
    '## Step 1: A\n- [ ] one\n- [ ] two\n## Step 2: B\nDo',
  ])('do not take the place of a series of sections: %j', async (text) => {
    expect(await titlesOf(text)).toEqual(['A', 'B']);
  });

  test('stay the tasks where they spell out every step', async () => {
    const text = `## Step 1: X\n${boxes('A')}## Step 2: Y\n${boxes('B')}## Testing\n${boxes('C')}`;
    expect(await titlesOf(text)).toEqual(['A', 'B', 'C']);
  });
});

test('a phase of prose among phases of boxes is warned of, unless it is done', async () => {
  const text = `## Phase 1: A ✅\nDid\n## Phase 2: B\n${boxes('b')}## Phase 3: C\nDeploy it`;
  expect(await parsePlan(text)).toMatchObject({ tasks: [{ title: 'b' }], warnings: [{ line: 5 }] });
});

test('non-goals do not hide the dialect', async () => {
  const text = `## 1. Now\n${boxes('1.1 A')}## Non-goals\n${boxes('B', 'C')}`;
  expect(await graphOf(text)).toEqual(['1.1']);
});

test('what is out of scope is told to every task', async () => {
  const { context } = await parsePlan(`## Out of scope\nRefunds\n## Now\n${boxes('A')}`);
  expect(context).toContain('Refunds');
});

test('issue numbers are ids', async () => {
  const text = boxes('#12 A (blocked by #14)', '#14 B', 'C', 'D', 'E');
  expect((await graphOf(text)).slice(0, 2)).toEqual(['14', '12 < 14']);
});

test('an issue outside a plan without ids is a warning, whatever its tasks start with', async () => {
  const { warnings } = await parsePlan(boxes('2 factor login', 'Deploy (blocked by #14)'));
  expect(warnings).toEqual([{ line: 2, message: expect.stringContaining('names no task') }]);
});
