import { createRequire } from 'node:module';
import { join } from 'node:path';
import { cleanEnv, REPO_ROOT, serveHttp, tempDir } from '@tasklane/testkit';
import { beforeAll, expect, test } from 'vitest';
import { expectToRunAPlan, install, pack, run } from './install.ts';
import { runReadmeExample } from './readme-example.ts';

let dir;
let bin;
let outside;

beforeAll(async () => {
  dir = await install(await pack(join(REPO_ROOT, 'apps/gateway')));
  bin = join(dir, 'node_modules/.bin/tasklane');
  outside = await install(
    '@modelcontextprotocol/inspector-cli@0.15.0',
    '@modelcontextprotocol/client@2.6.0',
    '@modelcontextprotocol/conformance@0.1.16',
  );
});

test('the installed gateway runs a plan', () => expectToRunAPlan(bin));

test('its README example compiles and runs', async () => {
  expect(await runReadmeExample(dir, '@tasklane/gateway')).toMatch(/\w/);
});

test("the MCP Inspector's command line lists and calls tools", async () => {
  const cli = join(outside, 'node_modules/@modelcontextprotocol/inspector-cli/build/index.js');
  const env = cleanEnv({ TASKLANE_ROOT: tempDir() });
  const inspect = async (...args) =>
    JSON.parse(await run(outside, ['node', cli, bin, ...args], env));
  expect((await inspect('--method', 'tools/list')).tools.length).toBeGreaterThan(40);
  const call = ['--method', 'tools/call', '--tool-name', 'create_task'];
  const created = await inspect(...call, '--tool-arg', 'title=Inspect', 'type=test');
  expect(created.content[0].text).toMatch(/^Created task PRO-0001/);
});

test.each(['stdio', 'HTTP'])("the SDK successor's client works over %s", async (kind) => {
  const require = createRequire(join(outside, 'x.js'));
  const { Client, StreamableHTTPClientTransport } = require('@modelcontextprotocol/client');
  const { StdioClientTransport } = require('@modelcontextprotocol/client/stdio');
  const http = kind === 'HTTP' && (await serveHttp(bin));
  const transport = http
    ? new StreamableHTTPClientTransport(new URL(`${http.url}?key=${http.key}`))
    : new StdioClientTransport({ command: bin, cwd: tempDir(), env: cleanEnv() });
  const client = new Client({ name: 'successor', version: '0' });
  await client.connect(transport);
  try {
    expect((await client.listPrompts()).prompts).toHaveLength(3);
    const created = await client.callTool({
      name: 'create_task',
      arguments: { title: 'A', type: 'fix' },
    });
    expect(created.content[0].text).toMatch(/^Created task/);
  } finally {
    await client.close();
  }
});

test.for(['server-initialize', 'ping', 'tools-list', 'prompts-list', 'dns-rebinding-protection'])(
  'the conformance scenario %s passes',
  async (scenario, { skip }) => {
    const node =
      process.env.NODE_24 ?? (Number.parseInt(process.versions.node, 10) >= 22 && 'node');
    skip(!node, 'the conformance suite needs Node 22 or later; name one in NODE_24');
    const { url, key } = await serveHttp(bin);
    const suite = join(outside, 'node_modules/.bin/conformance');
    const args = ['server', '--url', `${url}?key=${key}`, '--scenario', scenario];
    expect(await run(tempDir(), [node, suite, ...args], cleanEnv())).toMatch(
      /Passed: [1-9].* 0 failed/,
    );
  },
);
