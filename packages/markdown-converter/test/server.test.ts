import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, connect, runBin, tempDir, tempRepo } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { boxes, fixture } from './plans.ts';

const NAME = 'markdown-converter';
const CONVERT = 'convert_task_markdown';
const numbered = (length: number) => Array.from({ length }, (_, n) => `T${n + 1}`);

test('a plan is converted, ticked and converted again', async () => {
  const repo = tempRepo({ 'specs/tasks.md': fixture('spec-kit') });
  const markdownPath = join(repo, 'specs/tasks.md');
  const server = await connect(NAME);
  const heard: unknown[] = [];
  const first = await server.call(
    CONVERT,
    { markdownPath },
    { onprogress: ({ message }) => heard.push(message) },
  );
  expect(first.json()).toMatchObject({
    status: 'success',
    tasksCount: 9,
    outputPath: 'none',
    dialect: 'spec-kit',
    doneCount: 1,
    warnings: [expect.stringMatching(/^Line 40: /)],
  });
  expect(first.json().tasks[6]).toEqual({
    tool: 'claude_code',
    arguments: {
      prompt: expect.stringContaining('Service'),
      workFolder: repo,
      taskDescription: 'Service',
      mode: 'code',
    },
    id: 'T008',
    title: 'Service',
    line: 26,
    dependsOn: ['T006a'],
  });
  expect(heard[0]).toContain('T002 Add the linter');

  const marked = await server.call('mark_plan_task', { markdownPath, id: 'T002' });
  expect(marked.json()).toEqual({
    status: 'success',
    id: 'T002',
    line: 10,
    done: true,
    changedLines: [10],
  });
  expect((await server.call(CONVERT, { markdownPath })).json()).toMatchObject({
    tasksCount: 8,
    doneCount: 2,
  });
});

test('a long reply is cut by whole tasks, and the file has them all', async () => {
  const cwd = tempDir({ 'plan.md': boxes(...numbered(300).map((id) => `${id} Work`)) });
  const server = await connect(NAME, { cwd });
  const reply = (
    await server.call(CONVERT, { markdownPath: 'plan.md', outputPath: 'out/tasks.json' })
  ).json();
  const saved = JSON.parse(readFileSync(join(cwd, 'out/tasks.json'), 'utf8'));
  expect(saved).toHaveLength(300);
  expect(saved[0].arguments.workFolder).toBe(cwd);
  expect(reply).toMatchObject({ tasksCount: 300, note: expect.stringContaining(reply.outputPath) });
  expect(reply.tasks.at(-1)).toEqual(saved[reply.tasks.length - 1]);
});

test('a work folder in another checkout is never sent back to the first', async () => {
  const [repo, workFolder] = [tempRepo({ 'plan.md': boxes('Edit `src/a.js`') }), tempRepo()];
  const server = await connect(NAME);
  const { text } = await server.call(CONVERT, { markdownPath: join(repo, 'plan.md'), workFolder });
  expect(text).toContain(join(workFolder, 'src/a.js'));
  expect(text).not.toContain(repo);
});

test('what cannot be done is refused with its cause', async () => {
  const cwd = tempDir({
    'prose.md': '# Thoughts',
    'plan.md': boxes('A'),
    'big.md': Buffer.alloc(2 ** 24 + 1, 'a'),
    'latin.md': Buffer.from('- [ ] é!', 'latin1'),
  });
  const server = await connect(NAME, { cwd });
  const refusal = async (args: Record<string, unknown>) => {
    const answer = await server.call(CONVERT, { markdownPath: 'plan.md', ...args });
    expect(answer.isError).toBe(true);
    return answer.text;
  };
  const { helpUrl, ...rest } = JSON.parse(await refusal({ markdownPath: 'prose.md' }));
  expect(rest).toEqual({
    status: 'error',
    error: 'Markdown format validation failed',
    details: expect.stringMatching(/Line 1: There are no tasks.*# Task 001/s),
  });
  expect(readFileSync(new URL(helpUrl), 'utf8')).toMatch(/^# Plans/);
  expect(await refusal({ strict: true })).toContain('Objective');
  expect(await refusal({ markdownPath: 'big.md' })).toContain('limit of 16 MB');
  expect(await refusal({ markdownPath: 'latin.md' })).toContain('Save it as UTF-8');
  expect(await refusal({ markdownPath: 'gone.md' })).toContain('gone.md does not exist');
  expect(await refusal({ workFolder: 'gone' })).toContain('does not exist');
  expect(await refusal({ outputPath: './plan.md' })).toContain('the plan itself');
  expect(readFileSync(join(cwd, 'plan.md'), 'utf8')).toBe(boxes('A'));
});

test('parallel ticks from several processes all take effect', async () => {
  const ids = numbered(40);
  const text = boxes(...ids.map((id) => `${id} Work`));
  const launch = { cwd: tempDir({ 'plan.md': text }), env: cleanEnv() };
  const servers = await Promise.all([1, 2, 3, 4].map(() => connect(NAME, launch)));
  await Promise.all(
    ids.map((id, n) => servers[n % 4]?.call('mark_plan_task', { markdownPath: 'plan.md', id })),
  );
  expect(readFileSync(join(launch.cwd, 'plan.md'), 'utf8')).toBe(text.replaceAll('[ ]', '[x]'));
});

test('convert prints the graph, JSON, or the errors', async () => {
  const cwd = tempDir({ 'plan.md': fixture('spec-kit'), 'bad.md': boxes('T1 A (depends on T5)') });
  const convert = (...args: string[]) => runBin(NAME, { cwd, args: ['convert', ...args] });
  const [plain, json, bad] = await Promise.all([
    convert('plan.md'),
    convert('plan.md', '--json'),
    convert('bad.md'),
  ]);
  expect(plain.stdout).toMatch(
    /\(spec-kit\): 9 open, 1 done.*Phase 2: Tides.*T009 +Wire it up {2}← T007, T008.*Line 40/s,
  );
  expect(JSON.parse(json.stdout).tasks).toHaveLength(9);
  expect(bad).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('Line 1: T1 depends on T5'),
  });
});
