import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { git, REPO_ROOT, tempDir } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { expectToRunAPlan, install, run, SERVERS, toolCount } from './install.ts';

// These see the last commit, not the working tree.
function freshClone() {
  const dir = tempDir({}, 'tasklane');
  git(dir, 'clone', '--quiet', REPO_ROOT, '.');
  return dir;
}
const gitUrl = () => `git+${pathToFileURL(freshClone())}`;
const bins = ['tasklane', ...SERVERS.map((dir) => `tasklane-${basename(dir)}`)];

test('npm install of a git URL gives every bin and the library', async () => {
  const dir = await install(gitUrl());
  for (const bin of bins) {
    expect(await toolCount(join(dir, 'node_modules/.bin', bin)), bin).toBeGreaterThan(1);
  }
  await expectToRunAPlan(join(dir, 'node_modules/.bin/tasklane'));
  const script = 'import("tasklane").then((library) => console.log(typeof library.parsePlan))';
  expect(await run(dir, ['node', '-e', script])).toBe('function\n');
});

test('a global install of a git URL works, and asks for the flag that npm needs', async () => {
  const prefix = tempDir();
  const command = ['npm', 'install', '--global', '--prefix', prefix, gitUrl()];
  await expect(run(prefix, command)).rejects.toThrow('one more flag: --install-links');
  await run(prefix, [...command, '--install-links']);
  await expectToRunAPlan(join(prefix, 'bin/tasklane'));
});

test('npx of a git URL gives every bin', async () => {
  const everyHelp = bins.map((bin) => `${bin} --help`).join(' && ');
  const output = await run(tempDir(), ['npx', '--yes', '--package', gitUrl(), '--call', everyHelp]);
  expect(output.match(/(?<=^Usage: )\S+/gm)).toEqual(bins);
});

test('npm start in a fresh clone serves, with a clean stdout and without the Claude Code CLI', async () => {
  const dir = freshClone();
  const ping = `echo '{"jsonrpc":"2.0","id":1,"method":"ping"}' | CLAUDE_TASKS_PORT=off npm start --silent`;
  expect(JSON.parse(await run(dir, ['sh', '-c', ping]))).toEqual({
    jsonrpc: '2.0',
    id: 1,
    result: {},
  });
  expect(readdirSync(join(dir, 'node_modules/.pnpm')).join()).not.toContain('claude-code');
  expect(existsSync(join(dir, 'apps/gateway/dist/bin.js'))).toBe(true);
  expect(git(dir, 'status', '--short')).toBe('');
});
