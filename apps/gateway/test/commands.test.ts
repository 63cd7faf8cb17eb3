import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  binPath,
  cleanEnv,
  connect,
  realCliEnv,
  runBin,
  standInEnv,
  startModelApi,
  tempDir,
  tempRepo,
} from '@tasklane/testkit';
import { expect, test } from 'vitest';

async function doctor(launch) {
  const { stdout, code } = await runBin('gateway', { args: ['doctor', '--json'], ...launch });
  const rows = JSON.parse(stdout).map(({ name, status, detail }) => [name, `${status}: ${detail}`]);
  return { code, ...Object.fromEntries(rows) };
}

test('doctor passes a ready machine, and writes nothing into the project', async () => {
  const cwd = tempRepo();
  const { code, ...findings } = await doctor({ cwd, env: realCliEnv(await startModelApi([])) });
  expect(Object.values(findings).filter((finding) => !finding.startsWith('ok'))).toEqual([]);
  expect({ code, count: Object.keys(findings).length }).toEqual({ code: 0, count: 7 });
  expect(readdirSync(cwd)).toEqual(['.git']);
});

test('doctor gives the fix for each failure', async () => {
  const cwd = tempDir({ '.claude-tasks/tasks.db': 'not a database'.repeat(100), state: '' });
  const env = cleanEnv({ PATH: tempDir(), TASKLANE_STATE_DIR: `${cwd}/state/below-a-file` });
  expect(await doctor({ cwd, env })).toMatchObject({
    code: 1,
    git: expect.stringMatching(/^fail: .*Install git/),
    'Claude Code': expect.stringMatching(/^fail: .*CLAUDE_CLI_PATH/),
    SQLite: expect.stringMatching(/^fail: .*tasks\.db/),
    'State folder': expect.stringMatching(/^fail: .*is a file/),
    Project: expect.stringMatching(/^warn: .*git init/),
  });
  const loggedOut = realCliEnv(await startModelApi([]), { ANTHROPIC_API_KEY: '' });
  expect((await doctor({ env: loggedOut })).Login).toMatch(/^fail: .*claude auth login/);
});

test.each(['claude-desktop', 'Cursor', 'windsurf', 'VS Code'])(
  'the snippet for %s starts a working server from / with a bare PATH',
  async (client) => {
    const [cwd, env] = [tempDir({}, 'my "project"'), standInEnv('finish(process.cwd())')];
    const snippet = JSON.parse(
      (await runBin('gateway', { args: ['config', client], cwd, env })).stdout,
    );
    const { command, args, env: extra } = (snippet.mcpServers ?? snippet.servers).tasklane;
    expect(command).toBe(process.execPath);
    const launch = {
      args: args.slice(1),
      cwd: '/',
      env: cleanEnv({ PATH: dirname(cwd), ...extra }),
    };
    const { call } = await connect(args[0], launch);
    expect((await call('claude_code', { prompt: 'x' })).text).toBe(cwd);
  },
);

test('the snippet keeps the flags that narrow the server', async () => {
  const args = ['config', 'cursor', '--toolsets', 'roomodes,cli-runner', '--read-only'];
  const [bin, ...flags] = JSON.parse((await runBin('gateway', { args })).stdout).mcpServers.tasklane
    .args;
  const { tools } = await (await connect(bin, { args: flags })).client.listTools();
  expect(tools.map(({ name }) => name).sort()).toEqual([
    'get_mode',
    'health',
    'list_modes',
    'wait_job',
  ]);
});

test('the snippet for Codex is a TOML table', async () => {
  expect((await runBin('gateway', { args: ['config', 'codex'] })).stdout).toBe(
    `[mcp_servers.tasklane]\ncommand = "${process.execPath}"\nargs = ["${binPath('gateway')}"]\ntool_timeout_sec = 1800\n`,
  );
});

test.each([
  [['config', 'emacs'], /"claude-code".*"codex"/],
  [['config'], /missing required argument 'client'/],
  [['config', 'cursor', '--toolsets', 'nope'], /not a toolset/],
  [['tasks', 'add', 'A', '--read-only'], /--read-only does not apply to 'tasks add'/],
  [['--http', '0', 'config', 'cursor'], /--http does not apply to 'config'/],
  [['doctr'], /unknown command 'doctr'/],
  [['--nope'], /unknown option '--nope'/],
  [['--toolsets', 'nope'], /not a toolset. Choose from: cli-runner/],
  [['--root', 'missing'], /--root names .*missing, which does not exist/],
  [['--http', 'x'], /Give a port/],
])('%j is refused with its cause', async (args, message) => {
  expect(await runBin('gateway', { args })).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
