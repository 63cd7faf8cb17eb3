import { execFileSync } from 'node:child_process';
import { readdirSync, statSync, utimesSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { tempDir } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { accessKey, findProject, pruneFolder, readText } from '../src/index.ts';

test('the project is the first that is named, and must exist', () => {
  const cwd = tempDir({ 'a/x': '', 'b/x': '', 'c/x': '', 'd/x': '' });
  const find = (root, env) => findProject({ root, env, cwd, stateDir: '/state' }).dir;
  const env = { TASKLANE_ROOT: 'b', CLAUDE_TASKS_CWD: 'c', CLAUDE_PROJECT_DIR: 'd' };
  expect(find('a', env)).toBe(join(cwd, 'a'));
  expect(find(undefined, env)).toBe(join(cwd, 'b'));
  expect(find(undefined, { ...env, TASKLANE_ROOT: '' })).toBe(join(cwd, 'c'));
  expect(find(undefined, { CLAUDE_PROJECT_DIR: 'd' })).toBe(join(cwd, 'd'));
  expect(find(undefined, {})).toBe(cwd);
  expect(() => find(undefined, { TASKLANE_ROOT: 'z' })).toThrow(/TASKLANE_ROOT .* does not exist/);
  expect(() => find('a/x', {})).toThrow(/--root .* is not a folder/);
});

test.each(['/', homedir()])('%s is the project only when it is named', (cwd) => {
  const options = { env: {}, cwd, stateDir: '/state' };
  expect(findProject(options)).toEqual({ dir: join('/state', 'workspace'), isDefault: true });
  expect(findProject({ ...options, root: cwd }).isDefault).toBe(false);
});

test('text is read as UTF-8 or UTF-16, and anything else is refused with its cause', () => {
  const utf16 = Buffer.from('\uFEFFé計', 'utf16le');
  const dir = tempDir({
    plain: 'é計',
    bom: '\uFEFFé計',
    le: utf16,
    be: Buffer.from(utf16).swap16(),
    latin: Buffer.from('é!', 'latin1'),
    big: 'x'.repeat(2000),
  });
  execFileSync('mkfifo', [join(dir, 'pipe')]);
  const read = (name) => readText(join(dir, name), 1024);
  expect(['plain', 'bom', 'le', 'be'].map(read)).toEqual(Array(4).fill('é計'));
  expect(() => read('latin')).toThrow('Save it as UTF-8');
  expect(() => read('big')).toThrow('over the limit of 1 KB');
  expect(() => read('pipe')).toThrow('a pipe');
  expect(() => read('.')).toThrow('a folder');
});

test.each([
  [{ maxFiles: 2 }, ['0', '1']],
  [{ maxBytes: 35 }, ['0', '1', '2']],
  [{ maxAgeMs: 1_800_000 }, ['0']],
  [{ maxFiles: 1, keep: (name) => name === '3' }, ['0', '3']],
])('pruning to %j keeps %j', async (bound, kept) => {
  const names = ['0', '1', '2', '3'];
  const dir = tempDir(Object.fromEntries(names.map((name) => [name, '0123456789'])));
  for (const name of names) utimesSync(join(dir, name), 0, Date.now() / 1000 - Number(name) * 3600);
  await pruneFolder(dir, { maxFiles: 9, maxBytes: 999, maxAgeMs: 1e9, ...bound });
  expect(readdirSync(dir).sort()).toEqual(kept);
});

test('the access key is made once, for its owner alone, unless one is set', () => {
  const stateDir = join(tempDir(), 'state');
  expect(accessKey({ stateDir, env: { TASKLANE_TOKEN: 'mine' } })).toBe('mine');
  const key = accessKey({ stateDir, env: {} });
  expect(key).toMatch(/^[0-9a-f]{64}$/);
  expect(accessKey({ stateDir, env: {} })).toBe(key);
  expect(statSync(stateDir).mode & 0o777).toBe(0o700);
  expect(statSync(join(stateDir, 'access-key')).mode & 0o777).toBe(0o600);
  expect(() => accessKey({ stateDir, env: { TASKLANE_TOKEN: ' ' } })).toThrow('TASKLANE_TOKEN');
});
