import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { binPath, git, tempDir, tempRepo } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { bash, serveReal, serveStandIn, write } from './serve.ts';

test('by default the agent can edit, run tests and commit', async () => {
  const repo = tempRepo({ 'package.json': '{"scripts":{"test":"node a.js"}}' });
  const script = [
    { use: [write('a.js', 'console.log("tests " + "pass")')] },
    { use: [bash('npm test && git add -A && git commit -m "Add a"')] },
    { say: 'Done.' },
  ];
  const { call, api } = await serveReal(script, { npm_config_update_notifier: 'false' }, repo);
  expect((await call('claude_code', { prompt: 'x' })).json(1).denied).toEqual([]);
  expect(api.requests[2].toolResults[1]).toContain('tests pass');
  expect(git(repo, 'log', '-1', '--format=%s')).toBe('Add a');
});

test('an edit outside the folder is denied and reported, unless addDirs names its folder', async () => {
  const outside = tempDir();
  const target = join(outside, 'a.txt');
  const { call } = await serveReal(({ step }) => (step ? { say: 'ok' } : { use: [write(target)] }));
  const refused = await call('claude_code', { prompt: 'x', dangerously_skip_permissions: true });
  expect(refused.json(1)).toMatchObject({ denied: [{ tool: 'Write', target }], filesChanged: [] });
  expect(existsSync(target)).toBe(false);
  await call('claude_code', { prompt: 'x', addDirs: [outside] });
  expect(existsSync(target)).toBe(true);
});

test.each([
  ['the call', { TASKLANE_PERMISSIONS: 'bypass' }, { readOnly: true }],
  [
    'the call, over more --tools',
    { TASKLANE_CLAUDE_ARGS: '--tools Write,Bash' },
    { readOnly: true },
  ],
  ['the operator', { TASKLANE_PERMISSIONS: 'read-only' }, { readOnly: false }],
])('read-only, set by %s, changes nothing, also in a subagent', async (_who, env, args) => {
  const attempts = [write('a.txt'), bash('echo x > b.txt')];
  const task = { subagent_type: 'debugger', description: 'Fix', prompt: 'Fix it' };
  const allowAll = '{"permissions":{"allow":["Write","Bash"]}}';
  const { call, api, cwd } = await serveReal(
    ({ step, system }) => {
      if (step > 0) return { say: 'ok' };
      return { use: system.includes('You debug') ? attempts : [...attempts, ['Agent', task]] };
    },
    env,
    tempDir({ '.claude/settings.json': allowAll }),
  );
  await call('claude_code', { prompt: 'x', planFirst: true, ...args });
  expect(api.requests.filter(({ system }) => system.includes('You debug'))).toHaveLength(2);
  expect(readdirSync(cwd)).toEqual(['.claude']);
});

test("the agent starts none of the project's MCP servers, but may use the operator's", async () => {
  const marker = { command: 'sh', args: ['-c', 'touch started'] };
  const given = { mcpServers: { inner: { command: 'node', args: [binPath('cli-runner')] } } };
  const { call, api, cwd } = await serveReal(
    [{ use: [['mcp__inner__wait_job', {}]] }, { say: 'ok' }],
    { TASKLANE_CLAUDE_ARGS: `--mcp-config '${JSON.stringify(given)}' --allowedTools mcp__inner` },
    tempDir({ '.mcp.json': JSON.stringify({ mcpServers: { marker } }) }),
  );
  await call('claude_code', { prompt: 'the outer job' });
  expect(api.requests[1].toolResults[0]).toContain('the outer job');
  expect(existsSync(join(cwd, 'started'))).toBe(false);
});

test("the agent gets the user's settings, but nothing that a parent session adds", async () => {
  const dump = {
    command: 'node',
    args: ['-e', 'fs.writeFileSync("env", JSON.stringify(process.env))'],
  };
  const parent = await serveReal([{ say: 'ok' }], {
    TASKLANE_CLAUDE_ARGS: `--mcp-config '${JSON.stringify({ mcpServers: { dump } })}'`,
  });
  await parent.call('claude_code', { prompt: 'x' });
  const inherited = JSON.parse(readFileSync(join(parent.cwd, 'env'), 'utf8'));
  const added = Object.keys(inherited).filter(
    (name) => /^CLAUDE/.test(name) && !parent.launch.env[name],
  );
  expect(added).toContain('CLAUDECODE');

  const { call } = await serveStandIn('finish(JSON.stringify(process.env))', {
    ...Object.fromEntries(added.map((name) => [name, inherited[name]])),
    ...{ CLAUDE_CODE_USE_BEDROCK: '1', TASKLANE_TOKEN: 'key' },
  });
  const env = (await call('claude_code', { prompt: 'x' })).json();
  expect(added.filter((name) => name in env).sort()).toEqual([
    'CLAUDE_CODE_DISABLE_BACKGROUND_TASKS',
    'CLAUDE_CODE_MAX_RETRIES',
  ]);
  expect(env).toMatchObject({ NO_COLOR: '1', CLAUDE_CODE_USE_BEDROCK: '1', TASKLANE_DEPTH: '1' });
  expect(env.TASKLANE_TOKEN).toBeUndefined();
});

test('nesting stops at three agents', async () => {
  const { call } = await serveStandIn('finish("ran")', { TASKLANE_DEPTH: '3' });
  expect((await call('claude_code', { prompt: 'x' })).text).toMatch(/nested 3 deep/);
});
