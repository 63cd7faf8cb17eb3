import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  cleanEnv,
  connect,
  runBin,
  standInEnv,
  tempDir,
  until,
  writeFiles,
} from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { serveReal, serveStandIn } from './serve.ts';

// Works until a file named after its prompt appears.
const GATED = `
  init(); say('Working on ' + prompt);
  while (!fs.existsSync(prompt)) await new Promise((resolve) => setTimeout(resolve, 10));
  finish('Did ' + prompt)`;

const start = async (call, prompt) =>
  (await call('claude_code', { prompt, background: true })).json().jobId;
const look = async (call, jobIds, waitSeconds = 0) =>
  (await call('wait_job', { jobIds, waitSeconds })).json().jobs;

test('jobs past the limit wait in order, and a waiting one can be cancelled', async () => {
  const { call, cwd } = await serveStandIn(GATED, { TASKLANE_MAX_JOBS: '1' });
  const ids = [await start(call, 'a'), await start(call, 'b'), await start(call, 'c')];
  await until(async () => (await look(call, ids))[0].activity === 'Working on a');
  expect((await look(call, ids)).map(({ status }) => status)).toEqual([
    'running',
    'queued',
    'queued',
  ]);
  expect((await call('health')).json().jobs).toEqual({ running: 1, queued: 2, ended: 0 });

  expect((await call('cancel_job', { jobId: ids[1] })).json().status).toBe('cancelled');
  writeFiles(cwd, { a: '', c: '' });
  expect(await look(call, ids, 45)).toMatchObject([
    { status: 'completed', result: 'Did a' },
    { status: 'cancelled', sessionId: null },
    { status: 'completed', result: 'Did c' },
  ]);
});

test('ending a wait leaves the job running, and another server can follow it', async () => {
  const { call, cwd, launch, close } = await serveStandIn(GATED);
  const jobId = await start(call, 'a');
  const abort = new AbortController();
  const options = { signal: abort.signal, onprogress: () => abort.abort() };
  await expect(call('wait_job', { jobIds: [jobId] }, options)).rejects.toThrow();

  const other = await connect('cli-runner', launch);
  await until(async () => (await look(other.call, [jobId]))[0].activity === 'Working on a');
  expect((await other.call('cancel_job', { jobId })).text).toMatch(/another Tasklane server/);
  writeFiles(cwd, { a: '' });
  expect(await look(other.call, [jobId], 45)).toMatchObject([{ result: 'Did a' }]);
  await close();
  expect((await other.call('wait_job')).json()).toMatchObject({
    total: 1,
    jobs: [{ jobId, status: 'completed', title: 'a' }],
  });
});

test('a quiet job sends heartbeats that say what it is doing', async () => {
  const { call, cwd } = await serveStandIn(GATED, { MCP_HEARTBEAT_INTERVAL_MS: '20' });
  const onprogress = ({ message }) => {
    if (/^Working for \d+ s: Working on a$/.test(message)) writeFiles(cwd, { a: '' });
  };
  expect((await call('claude_code', { prompt: 'a' }, { onprogress })).text).toBe('Did a');
});

test.each(['job-000000000-000000', '../../etc/passwd'])('%s is no job', async (jobId) => {
  const { call } = await serveStandIn('');
  expect(await call('wait_job', { jobIds: [jobId] })).toMatchObject({
    isError: true,
    text: expect.stringContaining('There is no job'),
  });
});

test('health is ok only when a job could run', async () => {
  const ready = (await (await serveReal([])).call('health')).json();
  expect(ready).toMatchObject({
    status: 'ok',
    claudeCli: { status: 'available', version: expect.stringMatching(/^2\./), loggedIn: true },
    config: { debugMode: false, heartbeatIntervalMs: 15000, executionTimeoutMs: 1800000 },
    system: { memory: { total: expect.stringMatching(/^\d+MB$/) } },
  });
  const loggedOut = await serveReal([], { ANTHROPIC_API_KEY: '' });
  expect((await loggedOut.call('health')).json()).toMatchObject({
    status: 'error',
    problem: expect.stringContaining('not logged in'),
  });
  const missing = await connect('cli-runner');
  expect((await missing.call('health')).json()).toMatchObject({
    status: 'error',
    claudeCli: { status: 'unavailable' },
    problem: expect.stringMatching(/Tried: .*no-cli$/),
  });
});

test('with a bare PATH, the CLI is found in a usual place', async () => {
  const { CLAUDE_CLI_PATH: cli, ...env } = standInEnv('finish("found")');
  cpSync(cli, join(env.HOME, '.local/bin/stand-in-claude'));
  const { call } = await connect('cli-runner', {
    env: { ...env, PATH: tempDir(), CLAUDE_CLI_NAME: 'stand-in-claude' },
  });
  expect((await call('claude_code', { prompt: 'x' })).text).toBe('found');
});

test('started in the home folder, a job runs in the default workspace and says so', async () => {
  const env = standInEnv(`fs.writeFileSync('made', ''); finish('ok')`);
  const { call } = await connect('cli-runner', { env, cwd: env.HOME });
  expect((await call('claude_code', { prompt: 'x' })).blocks[2]).toContain('default workspace');
  expect(existsSync(join(env.TASKLANE_STATE_DIR, 'workspace/made'))).toBe(true);
});

test('the debug log goes to stderr, with its prefixes', async () => {
  const { call, stderr } = await serveStandIn('finish("ok")', { MCP_CLAUDE_DEBUG: 'TRUE' });
  await call('claude_code', { prompt: 'x' });
  await until(() => stderr().includes('completed'));
  expect(stderr()).toMatch(/^\[MCP\] Running .*^\[CLAUDE\] \{/ms);
});

test.each([
  ['MCP_MAX_RETRIES', 'many'],
  ['TASKLANE_MAX_JOBS', '0'],
  ['TASKLANE_PERMISSIONS', 'all'],
  ['MCP_CLAUDE_DEBUG', 'maybe'],
  ['TASKLANE_CLAUDE_ARGS', '--model "x'],
])('%s=%s stops the start and is named', async (name, value) => {
  const { code, stderr } = await runBin('cli-runner', { env: cleanEnv({ [name]: value }) });
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(`^${name} is`) });
});
