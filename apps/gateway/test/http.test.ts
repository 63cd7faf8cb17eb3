import { request } from 'node:http';
import { isAlive, runBin, serveHttp, standInEnv, until } from '@tasklane/testkit';
import { expect, test } from 'vitest';

const initialize = JSON.stringify({
  ...{ jsonrpc: '2.0', id: 1, method: 'initialize' },
  params: {
    protocolVersion: '2025-11-25',
    capabilities: {},
    clientInfo: { name: 't', version: '0' },
  },
});

function post(url, headers) {
  const accepts = {
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
  };
  return new Promise((resolve, reject) => {
    request(url, { method: 'POST', headers: { ...accepts, ...headers } }, (response) =>
      response.resume().on('end', () => resolve(response)),
    )
      .on('error', reject)
      .end(initialize);
  });
}

test('only a local request with the key is served', async () => {
  const { url, key, stderr } = await serveHttp('gateway');
  const authorization = `Bearer ${key}`;
  const status = async (headers, target = url) => (await post(target, headers)).statusCode;
  expect(await status({ authorization })).toBe(200);
  expect(await status({}, `${url}?key=${key}`)).toBe(200);
  expect(await status({})).toBe(401);
  expect(await status({ authorization: 'Bearer wrong' })).toBe(401);
  expect(await status({ authorization, host: 'example.invalid' })).toBe(403);
  expect(await status({ authorization, origin: 'http://localhost:1' })).toBe(403);
  expect(await status({ authorization, 'mcp-session-id': 'gone' })).toBe(404);
  expect(stderr()).not.toContain(key);
});

test('clients share one queue, get their own progress, and can cancel', async () => {
  const env = standInEnv(
    `init(); say('' + process.pid); prompt === 'hang' ? hang() : finish(prompt)`,
  );
  const server = await serveHttp('gateway', { env });
  const [first, second] = await Promise.all([server.connect(), server.connect()]);
  const abort = new AbortController();
  const seen = [];
  const options = { signal: abort.signal, onprogress: ({ message }) => seen.push(Number(message)) };
  const hanging = first.call('claude_code', { prompt: 'hang' }, options);
  const pid = await until(() => seen.find(Boolean));

  expect((await second.call('claude_code', { prompt: 'hello' })).text).toBe('hello');
  expect((await second.call('health')).json().jobs).toMatchObject({ running: 1, ended: 1 });
  expect(seen.filter(Boolean)).toEqual([pid]);
  abort.abort();
  await expect(hanging).rejects.toThrow();
  await until(() => !isAlive(pid), 5000);
});

test('abandoned sessions make room for new ones, and a connected client keeps its own', async () => {
  const { url, key, connect } = await serveHttp('gateway');
  const { client } = await connect();
  for (let n = 0; n < 210; n++) expect((await post(`${url}?key=${key}`)).statusCode).toBe(200);
  expect(await client.ping()).toEqual({});
});

test('a port that is taken is a clear error', async () => {
  const { port } = new URL((await serveHttp('gateway')).url);
  expect(await runBin('gateway', { args: ['--http', port] })).toMatchObject({
    code: 2,
    stderr: `Port ${port} is in use. Give --http another.\n`,
  });
});
