import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { bash, serveReal, serveStandIn, write } from './serve.ts';

test('the reply is the answer, then the facts, and progress tells what the agent does', async () => {
  const { call, cwd } = await serveReal([{ use: [write('a.txt', 'hello')] }, { say: 'Wrote it.' }]);
  const progress = [];
  const reply = await call(
    'claude_code',
    { command: 'Write a.txt', dangerously_skip_permissions: true },
    { onprogress: ({ message }) => progress.push(message) },
  );
  expect(reply).toMatchObject({ text: 'Wrote it.', isError: false });
  expect(reply.json(1)).toEqual({
    jobId: expect.stringMatching(/^job-/),
    sessionId: expect.stringMatching(/^[0-9a-f-]{36}$/),
    status: 'completed',
    costUsd: 0.0016,
    durationMs: expect.any(Number),
    filesChanged: [join(cwd, 'a.txt')],
    denied: [],
  });
  expect(readFileSync(join(cwd, 'a.txt'), 'utf8')).toBe('hello');
  expect(progress).toContain('Write a.txt');
});

test.each([
  ['1 MB', `start ${'言葉 word '.repeat(90_000)} end`],
  ['a slash command', '/clear the cache'],
  ['a flag', '--help me'],
])('a prompt of %s reaches the model whole', async (_name, prompt) => {
  const { call, api } = await serveReal([{ say: 'ok' }]);
  expect((await call('claude_code', { prompt })).text).toBe('ok');
  expect(api.requests[0].prompt.includes(prompt)).toBe(true);
});

test('Japanese output that is split inside its characters arrives whole', async () => {
  const { call } = await serveStandIn(`
    const line = JSON.stringify({ type: 'result', subtype: 'success', result: '日本語の答え🙂' });
    for (const byte of Buffer.from(line)) {
      fs.writeSync(1, Buffer.of(byte));
      await new Promise((resolve) => setTimeout(resolve, 1));
    }`);
  expect((await call('claude_code', { prompt: 'x' })).text).toBe('日本語の答え🙂');
});

test('a long answer goes whole to a file, and the marker stays at the end', async () => {
  const answer = '日本語の答え。'.repeat(20_000);
  const { call } = await serveReal([{ say: answer }]);
  const { text, blocks } = await call('claude_code', { prompt: 'x', parentTaskId: 'p1' });
  expect(blocks.join('').length).toBeLessThan(40_000);
  expect(readFileSync(/are in (.*)\]/.exec(text)[1], 'utf8') === answer).toBe(true);
  expect(text).toMatch(/\n\n<!-- BOOMERANG_RESULT \{.*\} -->$/);
});

test.each([
  [{ workFolder: 'missing' }, /workFolder names .*missing, which does not exist/],
  [{ prompt: 'Your work folder is /no/such/place\nGo' }, /does not exist/],
  [{ addDirs: ['missing'] }, /addDirs names/],
  [{ prompt: ' \n' }, /prompt is empty/],
  [{ prompt: 'x'.repeat(9 * 2 ** 20) }, /limit of 8 MB/],
  [{ sessionId: '--continue' }, /not a session id/],
  [{ model: '--dangerously-skip-permissions' }, /not a model name/],
  [{ budgetUsd: 0 }, /budgetUsd must be above 0/],
])('bad request %# is an error and runs nothing', async (args, message) => {
  const { call, cwd } = await serveStandIn(`fs.writeFileSync('ran', ''); finish('ok')`);
  const reply = await call('claude_code', { prompt: 'x', ...args });
  expect(reply).toMatchObject({ isError: true, text: expect.stringMatching(message) });
  expect(readdirSync(cwd)).toEqual([]);
});

test("the prompt's first line can name the work folder", async () => {
  const { call } = await serveStandIn('finish(process.cwd())');
  const dir = tempDir({}, 'my project');
  for (const named of [dir, `\`${dir}\``, `${dir}.\r`]) {
    const prompt = `Your work folder is ${named}\nGo`;
    expect((await call('claude_code', { prompt })).text).toBe(dir);
  }
});

test('a subtask is told of its parent, and no value closes its marker early', async () => {
  const { call, api } = await serveReal([{ say: 'Done.' }]);
  const plain = await call('claude_code', {
    prompt: 'x',
    parentTaskId: 'p1',
    returnMode: 'summary',
  });
  expect(plain.text).toMatch(
    /^Done\.\n\n<!-- BOOMERANG_RESULT \{"parentTaskId":"p1","returnMode":"summary","taskDescription":"Unknown task","completed":"[\dT:.-]+Z"\} -->$/,
  );
  expect(api.requests[0].prompt).toMatch(/subtask of task p1.*short summary/s);

  const taskDescription = 'a --> b --!> c';
  const { text } = await call('claude_code', { prompt: 'x', parentTaskId: 'p2', taskDescription });
  expect(JSON.parse(/RESULT (.*?)--!?>/.exec(text)[1])).toMatchObject({
    taskDescription,
    returnMode: 'full',
  });
});

test('a plan-first agent can delegate to the specialists, whose edits are reported', async () => {
  const task = { subagent_type: 'test-writer', description: 'Tests', prompt: 'Write the tests' };
  const { call, api, cwd } = await serveReal(
    ({ system, step }) => {
      if (step > 0) return { say: 'Done.' };
      return { use: [system.includes('You write tests') ? write('a.test.js') : ['Agent', task]] };
    },
    { TASKLANE_PLAN_FIRST: 'true' },
  );
  const reply = await call('claude_code', { prompt: 'x' });
  expect(api.requests[0].system).toContain('numbered plan');
  expect(reply.json(1).filesChanged).toEqual([join(cwd, 'a.test.js')]);
  expect(existsSync(join(cwd, 'a.test.js'))).toBe(true);
});

test('calls on one session take turns, see each other, and each reports its own cost', async () => {
  const { call, api } = await serveReal(({ step }) => ({ say: `answer ${step}` }));
  const { sessionId } = (await call('claude_code', { prompt: 'first', model: 'opus' })).json(1);
  const replies = await Promise.all([
    call('claude_code', { prompt: 'second', sessionId }),
    call('claude_code', { prompt: 'third', sessionId, planFirst: true }),
  ]);
  expect(replies.map(({ text }) => text)).toEqual(['answer 1', 'answer 2']);
  expect(replies.map((reply) => reply.json(1).costUsd)).toEqual([0.0008, 0.0008]);
  expect(api.requests[2].prompt).toMatch(/first.*second.*third/s);
  expect(api.requests[2].system).toContain('numbered plan');
});

test('a result without text falls back to what the agent said', async () => {
  const { call } = await serveStandIn(`init(); emit({ type: 'new' }); say('Real'); finish('')`);
  expect((await call('claude_code', { prompt: 'x' })).text).toBe('Real');
});

test('a model that the CLI swaps for another is named in the reply', async () => {
  const { call, api } = await serveReal([{ say: 'ok' }]);
  const { text } = await call('claude_code', { prompt: 'x', model: 'claude-opus-4-1' });
  expect(text).toContain(`"claude-opus-4-1", so its default, ${api.requests[0].model}, is used`);
});

test('a follow-up works where its session did, unless it names a folder', async () => {
  const { call, cwd } = await serveReal([
    { say: 'Ready.' },
    { use: [bash('echo x > second')] },
    { say: 'Done.' },
    { use: [bash('echo x > third')] },
    { say: 'Done.' },
  ]);
  const workFolder = tempDir();
  const { sessionId, jobId } = (await call('claude_code', { prompt: 'a', workFolder })).json(1);
  await call('claude_code', { prompt: 'b', sessionId });
  await call('claude_code', { prompt: 'c', sessionId, workFolder: cwd });
  expect([readdirSync(workFolder), readdirSync(cwd)]).toEqual([['second'], ['third']]);
  expect((await call('claude_code', { prompt: 'd', sessionId: jobId })).text).toContain("job's id");
});

test('an agent that says nothing still gets a reply with text', async () => {
  const { call } = await serveStandIn(`init(); finish('')`);
  expect((await call('claude_code', { prompt: 'a' })).text).toContain('without a message');
});
