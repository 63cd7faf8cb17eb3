import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  connect,
  git,
  realCliEnv,
  startModelApi,
  tempDir,
  tempRepo,
  writeFiles,
} from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { Runner } from '../src/index.ts';
import { limitedTo, modeFile, projectWith, trying } from './modes.ts';
import { serveReal, write } from './serve.ts';

const OK = [{ say: 'ok' }];
const NOT_FOUND = { fail: { status: 404, type: 'not_found_error', message: 'model' } };
const withModel = (modelId) => projectWith({ apiConfiguration: { modelId } });
const inMode = { prompt: 'Do the job', mode: 'm' };

test("a mode's role, instructions, rules and model reach the API; a call's model comes first", async () => {
  const fields = {
    customInstructions: 'Be "brief" $(now).',
    apiConfiguration: { modelId: 'claude-sonnet-4-5' },
  };
  const project = projectWith(fields, { '.roo/rules-m/1.md': 'Use tabs.' });
  const { call, api } = await serveReal(OK, {}, project);
  const answer = await call('claude_code', { prompt: 'x', mode: 'M' });
  expect([answer.text, answer.json(1).mode]).toEqual(['ok', 'm']);
  expect(api.requests[0].system).toMatch(
    /You are the scribe\.\s+Be "brief" \$\(now\)\..*Use tabs\./s,
  );
  await call('claude_code', { ...inMode, model: 'claude-haiku-4-5' });
  expect(api.requests.map(({ model }) => model)).toEqual(['claude-sonnet-4-5', 'claude-haiku-4-5']);
});

test.each([
  ['of another maker', 'gemini-2.5-pro'],
  ['known to be retired', 'claude-3-5-sonnet-20241022'],
  ['refused by the API', 'claude-sonnet-4-20250514'],
  ['swapped by the CLI', 'claude-opus-4-1'],
])('a model %s gives way to the default, and the reply says so', async (_, modelId) => {
  const script = ({ model }) => (model === modelId ? NOT_FOUND : OK[0]);
  const { call, api } = await serveReal(script, {}, withModel(modelId));
  await call('claude_code', { prompt: 'x' });
  const { text, isError } = await call('claude_code', inMode);
  expect(isError).toBe(false);
  expect(text).toMatch(new RegExp(`^.*"${modelId}".*default.*\\n\\nok$`));
  expect(api.requests.at(-1)).toMatchObject({
    model: api.requests[0].model,
    system: expect.stringContaining('You are the scribe.'),
    prompt: expect.stringContaining('Do the job'),
  });
});

test("neither a call's own model nor the default is ever replaced", async () => {
  const { call } = await serveReal([NOT_FOUND], {}, withModel('claude-sonnet-4-5'));
  const own = await call('claude_code', { ...inMode, model: 'claude-sonnet-4-5' });
  expect(own.text).toMatch(/^The job did not complete \(model_not_found\)/);
  expect((await call('claude_code', inMode)).json(1).error.kind).toBe('model_not_found');
});

test.each([
  ['an unknown mode', 'nope', {}, 'There is no mode "nope"'],
  ['MCP_USE_ROOMODES=false', 'm', { MCP_USE_ROOMODES: 'false' }, 'MCP_USE_ROOMODES is false'],
])('with %s the call goes on, and its first line says so', async (_, mode, env, cause) => {
  const { call, api, cwd } = await serveReal(
    trying(write('a.js')),
    env,
    projectWith({ groups: [] }),
  );
  const { text, isError } = await call('claude_code', { prompt: 'x', mode });
  const [first] = text.split('\n');
  expect(first).toContain(cause);
  expect(first).toContain('m, architect, code, debug, ask, orchestrator');
  expect([isError, readdirSync(cwd)]).toEqual([false, ['.roomodes', 'a.js']]);
  expect(api.requests[0].system).not.toContain('scribe');

  const { jobId, notes } = (
    await call('claude_code', { prompt: 'x', mode, background: true })
  ).json();
  expect(notes).toEqual([first]);
  expect((await call('wait_job', { jobIds: [jobId], waitSeconds: 45 })).json().jobs[0].result).toBe(
    text,
  );
});

test.each([
  ['entry', modeFile({ groups: 'read' }), 'groups must be a list'],
  ['file', { '.roomodes': '{"customModes": [' }, 'not valid JSON'],
  ['runaway fileRegex', modeFile(limitedTo('^(\\w+/?)*\\.md$')), 'backtracks'],
])('a broken %s fails the call before any agent starts', async (_, files, cause) => {
  const { call, api } = await serveReal(OK, {}, tempDir(files));
  expect(await call('claude_code', inMode)).toMatchObject({
    isError: true,
    text: expect.stringContaining(cause),
  });
  expect(api.requests).toEqual([]);
});

test("a mode is sought in the work folder, the project, then the server's folder", async () => {
  const [workFolder, root, cwd] = ['work', 'root', 'own'].map((name) => projectWith({ name }));
  const api = await startModelApi(OK);
  const { call } = await connect('cli-runner', {
    cwd,
    args: ['--root', root],
    env: realCliEnv(api),
  });
  for (const folder of [workFolder, root, cwd]) {
    await call('claude_code', { ...inMode, workFolder });
    writeFiles(folder, { '.roomodes': '' });
  }
  expect(api.requests.map(({ system }) => /Your mode: (\w+)/.exec(system)[1])).toEqual([
    'work',
    'root',
    'own',
  ]);
});

test('a continued session keeps its mode until a call names another', async () => {
  const script = (_, index) => (index % 2 ? OK[0] : { use: [write(`${index}.js`)] });
  const { call, api, cwd } = await serveReal(script, {}, projectWith(limitedTo('\\.md$')));
  const { sessionId } = (await call('claude_code', inMode)).json(1);
  const kept = (await call('claude_code', { prompt: 'x', sessionId })).json(1);
  expect(kept).toMatchObject({ mode: 'm', denied: [{ tool: 'Write' }] });
  await call('claude_code', { prompt: 'x', sessionId, mode: 'code' });
  expect(readdirSync(cwd)).toEqual(['.roomodes', '4.js']);
  expect(api.requests.at(-1).system).not.toContain('scribe');
});

test("a job in a worktree takes the project's mode, and its limit is relative to the worktree", async () => {
  const projectFolder = tempRepo();
  writeFiles(projectFolder, modeFile(limitedTo('^docs/')));
  const workFolder = join(tempDir(), 'lane');
  git(projectFolder, 'worktree', 'add', workFolder);
  const env = realCliEnv(await startModelApi(trying(write('docs/a'), write('b'))));
  const runner = new Runner({ env, cli: env.CLAUDE_CLI_PATH, stateDir: env.TASKLANE_STATE_DIR });
  const where = { workFolder, projectFolder };
  expect(await runner.checkMode('M', where)).toMatchObject({ slug: 'm', fileRegex: '^docs/' });
  await expect(runner.checkMode('m', { workFolder })).rejects.toMatchObject({
    code: 'unknown_mode',
  });
  expect(await new Runner({ useRooModes: false }).checkMode('nope', where)).toBeUndefined();
  expect(await runner.run({ ...inMode, ...where })).toMatchObject({
    filesChanged: [join(workFolder, 'docs/a')],
    denied: [{ tool: 'Write' }],
    notes: [],
  });
});

test.each([[[]], [['read']]])(
  'a mode with the groups %j can give structured output',
  async (groups) => {
    const env = realCliEnv(await startModelApi(trying(['StructuredOutput', { n: 7 }])));
    const runner = new Runner({ env, cli: env.CLAUDE_CLI_PATH, stateDir: env.TASKLANE_STATE_DIR });
    const outputSchema = { type: 'object', properties: { n: { type: 'number' } } };
    const report = await runner.run({
      ...inMode,
      workFolder: projectWith({ groups }),
      outputSchema,
    });
    expect(report.output).toEqual({ n: 7 });
  },
);
