import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, connect, REPO_ROOT, runBin, tempDir, writeFiles } from '@tasklane/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged } from './damaged-text.ts';
import { CAPPED, expectClear, FUZZ_RUNS, HANG_MS } from './fuzzing.ts';

const PLANS = [
  ...['greeter.md', 'demo/project/plan.md'].map((name) =>
    readFileSync(join(REPO_ROOT, 'examples', name), 'utf8'),
  ),
  '# Tasks\n\n## Phase 1: Setup\n\n- [ ] T001 [P] [US1] Make src/a.ts\n\n**Checkpoint**: it builds\n\n## Dependencies\n\n- T002 depends on T001\n\n## Phase 2\n\n- [ ] T002 Run `npm test`\n',
  '# Plan\n\n- [ ] 1. Model\n  - [ ] 1.1 Types\n    - _Requirements: 1.2_\n  - [ ]* 1.2 Tests\n\n### Task 2: Store\n\n**Files:**\n- Create: `db.ts`\n\n- [ ] **Step 1: Write it**\n\n```sh\nnpm test\n```\n',
];
const MODE = { slug: 'docs', name: 'Docs', roleDefinition: 'You write.' };
const MODES = [
  JSON.stringify({ customModes: [{ ...MODE, groups: ['read', ['edit', { fileRegex: '.md$' }]] }] }),
  'customModes:\n  - slug: docs\n    name: Docs\n    roleDefinition: >-\n      You write.\n    groups:\n      - read\n      - - edit\n        - fileRegex: \\.md$\n',
];
const CHECKLIST = JSON.stringify({
  task_description: 'Ship',
  checklist: [{ task: 'Build', detailed_description: 'All of it', done: false }],
  notes: [{ timestamp: '2025-01-02T03:04:05.000Z', content: 'Soon' }],
  metadata: { tags: ['web'], priority: 'high' },
});

test.each([
  ['convert_task_markdown', 'plan.md', PLANS, { markdownPath: 'plan.md' }],
  ['mark_plan_task', 'plan.md', PLANS, { markdownPath: 'plan.md', id: 'T001' }],
  ['get_mode', '.roomodes', MODES, { slug: 'docs' }],
])(
  '%s: any damage to %s gets a result or a clear error',
  async (tool, file, texts, args) => {
    const cwd = tempDir();
    const { call, stderr } = await connect('gateway', { cwd, env: cleanEnv(CAPPED) });
    let succeeded = 0;
    const property = fc.asyncProperty(damaged(...texts), async (text) => {
      writeFiles(cwd, { [file]: text });
      const { blocks, isError } = await call(tool, args, { signal: AbortSignal.timeout(HANG_MS) });
      expectClear(blocks.join(''), isError);
      if (!isError) succeeded++;
    });
    await fc.assert(property, { numRuns: FUZZ_RUNS, endOnFailure: true });
    expect([succeeded > 0, stderr()]).toEqual([true, '']);
  },
  3_600_000,
);

test('any damage to an import brings in a store that opens, or a clear error and no task', async () => {
  const run = (cwd, ...args) => runBin('gateway', { cwd, args, env: cleanEnv(CAPPED) });
  const source = tempDir({ 'list.json': CHECKLIST });
  await run(source, 'import', 'list.json');
  await run(source, 'tasks', 'comment', 'PRO-0002', 'Looks right');
  const { stdout: exported } = await run(source, 'export');
  const outcomes = new Set();
  const property = fc.asyncProperty(damaged(exported, CHECKLIST), async (text) => {
    const cwd = tempDir({ file: text });
    const { code, stdout, stderr } = await run(cwd, 'import', 'file');
    expectClear(stdout + stderr, code !== 0);
    const listed = await run(cwd, 'tasks', 'list', '--json');
    expect(JSON.parse(listed.stdout).total > 0).toBe(code === 0);
    outcomes.add(code);
  });
  await fc.assert(property, { numRuns: FUZZ_RUNS / 2, endOnFailure: true });
  expect([...outcomes].sort()).toEqual([0, 2]);
}, 3_600_000);
