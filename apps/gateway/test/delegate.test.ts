import { execFile, execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { openTaskStore } from '@tasklane/task-store';
import {
  binPath,
  connect,
  REPO_ROOT,
  realCliEnv,
  realCliPath,
  runBin,
  standInEnv,
  startModelApi,
  tempDir,
  tempRepo,
} from '@tasklane/testkit';
import { expect, test } from 'vitest';

const plan = readFileSync(join(REPO_ROOT, 'examples/greeter.md'), 'utf8');

test('a plan is converted, each task goes to the real CLI, and the files change', async () => {
  const cwd = tempRepo({ 'plan.md': plan });
  const code = {
    'greet.test.mjs': `import { greet } from './greet.mjs'; console.log(greet('plan'));`,
    'greet.mjs': 'export const greet = (name) => `Hello, ${name}!`;',
  };
  // Like a model, it knows only what the prompt says.
  const api = await startModelApi(({ prompt, step }) => {
    const [, file_path, name] = /Write `(\/.*\/(.*?))`/.exec(prompt);
    return step
      ? { say: `Wrote ${name}.` }
      : { use: [['Write', { file_path, content: code[name] }]] };
  });
  const { call } = await connect('gateway', { cwd, env: realCliEnv(api) });

  const { tasks } = (await call('convert_task_markdown', { markdownPath: 'plan.md' })).json();
  const answers = [];
  for (const task of tasks) {
    answers.push((await call(task.tool, task.arguments)).text);
    await call('mark_plan_task', { markdownPath: 'plan.md', id: task.id });
  }

  expect(answers).toEqual(['Wrote greet.mjs.', 'Wrote greet.test.mjs.']);
  expect(api.requests[0].prompt).toContain('Use only what ships with Node');
  expect(String(execFileSync('node', ['greet.test.mjs'], { cwd }))).toBe('Hello, plan!\n');
  const after = (await call('convert_task_markdown', { markdownPath: 'plan.md' })).json();
  expect(after).toMatchObject({ tasksCount: 0, doneCount: 2 });
});

test('the real CLI, connected by the printed command, calls a gateway tool', async () => {
  const cwd = tempRepo({ 'plan.md': plan });
  const tool = 'mcp__tasklane__convert_task_markdown';
  const api = await startModelApi([{ use: [[tool, { markdownPath: 'plan.md' }]] }, { say: 'ok' }]);
  const env = realCliEnv(api);
  const run = (file, args) => {
    const running = promisify(execFile)(file, args, { cwd, env });
    running.child.stdin.end('Convert the plan');
    return running;
  };
  const { stdout } = await runBin('gateway', { args: ['config', 'claude-code'], env });
  expect(stdout).toContain(binPath('gateway'));
  await run('sh', ['-c', stdout.replace(/^claude/, '"$CLAUDE_CLI_PATH"')]);
  await run(realCliPath(), ['-p', '--allowedTools', tool]);
  expect(JSON.parse(api.requests[1].toolResults[0])).toMatchObject({ tasksCount: 2 });
});

test("a job is recorded on its parent task, in the work folder's store or else the project's", async () => {
  const [project, other] = [tempDir({}, 'shop'), tempDir({}, 'blog')];
  const stores = await Promise.all([openTaskStore(project), openTaskStore(other)]);
  const ids = stores.map((store) => store.createTask({ title: 'Parent', type: 'feat' }).id);
  const env = standInEnv(`init(); finish('Did it.', { total_cost_usd: 0.25 })`);
  const { call } = await connect('gateway', { cwd: project, env });

  for (const parentTaskId of [...ids, 'not-stored']) {
    const reply = await call('claude_code', { prompt: 'x', workFolder: other, parentTaskId });
    expect(reply.text).toContain('BOOMERANG_RESULT');
  }
  for (const [index, store] of stores.entries()) {
    expect(store.attempts.list({ taskId: ids[index] })).toMatchObject([
      { outcome: 'done', summary: 'Did it.', costUsd: 0.25, sessionId: expect.any(String) },
    ]);
  }
});
