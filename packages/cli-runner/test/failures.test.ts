import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bash, serveReal, serveStandIn } from './serve.ts';

const fail = (status, type, message) => [{ fail: { status, type, message } }];
const busy = [{ say: 'Halfway.', use: [bash('true')], outputTokens: 10_000 }];
const RETRYING = { MCP_MAX_RETRIES: '1', MCP_RETRY_DELAY_MS: '1', CLAUDE_CODE_MAX_RETRIES: '0' };
const noCredit = 'Your credit balance is too low to access the Anthropic API.';
const tooLong = 'prompt is too long: 300000 tokens > 200000 maximum';
const unknownSession = '11111111-2222-4333-8444-555555555555';

test.each([
  ['authentication', /auth login/, fail(401, 'authentication_error'), {}, {}],
  ['authentication', /auth login/, [], { ANTHROPIC_API_KEY: '' }, {}],
  ['rate_limit', /fewer jobs/, fail(429, 'rate_limit_error'), {}, {}],
  ['server_error', /network/, fail(500), {}, {}],
  ['server_error', /network/, fail(529, 'overloaded_error'), {}, {}],
  ['billing', /Add credit/, fail(400, 'invalid_request_error', noCredit), {}, {}],
  ['model_not_found', /another model/, fail(404, 'not_found_error'), {}, { model: 'claude-x' }],
  ['prompt_too_long', /Shorten/, fail(400, 'invalid_request_error', tooLong), {}, {}],
  ['invalid_request', /objects to/, fail(400, 'invalid_request_error'), {}, {}],
  ['max_turns', /--max-turns/, busy, { TASKLANE_CLAUDE_ARGS: '--max-turns 1' }, {}],
  ['budget', /larger budgetUsd/, busy, {}, { budgetUsd: 0.01 }],
  ['session_not_found', /Check the sessionId/, [], {}, { sessionId: unknownSession }],
  ['cli_refused', /unknown option '--nope'/, [], { TASKLANE_CLAUDE_ARGS: '--nope' }, {}],
])('%s (row %#) has its own remedy', async (kind, remedy, script, env, args) => {
  const { call } = await serveReal(script, { ...RETRYING, ...env });
  const reply = await call('claude_code', { prompt: 'x', parentTaskId: 'p', ...args });
  expect(reply).toMatchObject({ isError: true, text: expect.stringMatching(remedy) });
  expect(reply.text).toContain(`(${kind})`);
  expect(reply.text).not.toContain('BOOMERANG');
  expect(reply.json(1)).toMatchObject({ status: 'failed', error: { kind } });

  const [job] = (await call('wait_job', { jobIds: [reply.json(1).jobId] })).json().jobs;
  const wasRetried = readFileSync(job.log, 'utf8').includes('Retry 1 of 1');
  expect(wasRetried).toBe(kind === 'rate_limit' || kind === 'server_error');
});

test('a refused connection is a server error', async () => {
  const closed = createServer().listen(0, '127.0.0.1');
  await new Promise((resolve) => closed.once('listening', resolve));
  const ANTHROPIC_BASE_URL = `http://127.0.0.1:${closed.address().port}`;
  closed.close();
  const { call } = await serveReal([], { ANTHROPIC_BASE_URL });
  expect((await call('claude_code', { prompt: 'x' })).json(1).error.kind).toBe('server_error');
});

test("a subscription's limit gives its reset time and is not retried", async () => {
  const reset = Math.floor(Date.now() / 1000) + 3600;
  const headers = {
    'anthropic-ratelimit-unified-status': 'rejected',
    'anthropic-ratelimit-unified-reset': String(reset),
    'anthropic-ratelimit-unified-representative-claim': 'five_hour',
  };
  const login = { ANTHROPIC_API_KEY: '', CLAUDE_CODE_OAUTH_TOKEN: 'dummy', MCP_MAX_RETRIES: '3' };
  const { call, api } = await serveReal([{ ...fail(429, 'rate_limit_error')[0], headers }], login);
  const reply = await call('claude_code', { prompt: 'x' });
  const resetsAt = new Date(reset * 1000).toISOString();
  expect(reply.json(1).error).toMatchObject({ kind: 'usage_limit', resetsAt });
  expect(reply.text).toContain(resetsAt);
  expect(api.requests).toHaveLength(1);
});

test('a bad key is given up on early, whatever retries the CLI is allowed', async () => {
  const script = fail(401, 'authentication_error');
  const { call, api } = await serveReal(script, { CLAUDE_CODE_MAX_RETRIES: '10' });
  expect((await call('claude_code', { prompt: 'x' })).json(1).error.kind).toBe('authentication');
  expect(api.requests.length).toBeLessThanOrEqual(4);
});

test('a 500 after a side effect is retried without repeating it', async () => {
  const { call, api, cwd } = await serveReal(({ toolResults }, index) => {
    if (toolResults.length === 0) return { use: [bash('echo once >> log')] };
    return index === 1 ? fail(500)[0] : { say: 'Done.' };
  }, RETRYING);
  const reply = await call('claude_code', { prompt: 'x' });
  expect(reply.text).toBe('Done.');
  expect(reply.json(1).costUsd).toBe(0.0016);
  expect(api.requests).toHaveLength(3);
  expect(readFileSync(join(cwd, 'log'), 'utf8')).toBe('once\n');
});

test('a retry after a failed first request still has the prompt', async () => {
  const { call, api } = await serveReal([...fail(500), { say: 'Done.' }], RETRYING);
  expect((await call('claude_code', { prompt: 'paint the shed' })).text).toBe('Done.');
  expect(api.requests[1].prompt.match(/paint the shed/g)).toHaveLength(1);
});

test('an answer that sounds like an error is not retried', async () => {
  const say = 'API Error: 429 rate limit at line 1500; ECONNRESET, timeout';
  const { call, api } = await serveReal([{ say }], RETRYING);
  expect(await call('claude_code', { prompt: 'x' })).toMatchObject({ text: say, isError: false });
  expect(api.requests).toHaveLength(1);
});

test('a failure keeps the partial answer and a session that can be continued', async () => {
  const { call } = await serveReal([...busy, ...fail(500), { say: 'Finished.' }]);
  const failed = await call('claude_code', { prompt: 'x' });
  expect(failed.text).toMatch(/Partial answer:\nHalfway\.$/);
  const { sessionId } = failed.json(1);
  expect((await call('claude_code', { prompt: 'go on', sessionId })).text).toBe('Finished.');
});

test.each([
  [
    'crashed',
    `init(); console.error('out of memory'); process.exitCode = 3`,
    /exited with 3.*out of memory/,
  ],
  ['crashed', `init(); say('Half')`, /exited with 0 and gave no result/],
  ['cli_refused', `console.log('Usage: other')`, /Usage: other/],
  ['stalled', 'init(); hang()', /printed nothing/],
])('a CLI that misbehaves is %s (row %#)', async (kind, body, message) => {
  const silence = kind === 'stalled' ? { TASKLANE_SILENCE_MS: '300' } : {};
  const { call } = await serveStandIn(body, { ...RETRYING, ...silence });
  const reply = await call('claude_code', { prompt: 'x' });
  expect(reply.json(1).error.kind).toBe(kind);
  expect(reply.text).toMatch(message);
});
