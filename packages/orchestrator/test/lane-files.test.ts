import { spawnSync } from 'node:child_process';
import { readdirSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { git, tempRepo, writeFiles } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { agent, commit, planOf, read, states } from './harness.ts';

test.each([
  ["an earlier check's build", `fs.rmSync('src/a');`],
  ["the agent's own build", `sh('cp -r src/. dist'); fs.rmSync('src/a');`],
  ['an ignored file that the agent made', `fs.rmSync('src/a'); write('dist/a');`],
])('%s does not make a check pass', async (_, body) => {
  const dir = tempRepo({
    'plan.md': planOf('One'),
    '.gitignore': 'dist',
    'src/a': '',
    'src/b': '',
  });
  const check = 'cp -r src/. dist && test -f dist/a';
  const report = await agent(`${body} done();`).run(dir, { check, attempts: 1 });
  expect(states(report)).toEqual({ T001: 'failed' });
});

test('what the set-up made, included files and caches outlast tasks; what a check left does not', async () => {
  const dir = tempRepo({
    ...{ 'plan.md': planOf('One', 'Two'), code: '', '.worktreeinclude': '*.key\r\n' },
    '.gitignore': '*.db\n*.key\ntarget',
  });
  writeFiles(dir, { 'keys/a.key': '' });
  const { run } = agent(`write('data/' + task, sh('ls target')); done();`);
  const report = await run(dir, {
    setup: 'mkdir data && touch data/made.db',
    check:
      'cat data/made.db keys/a.key && mkdir -p target/debug && touch junk target/debug/x target/old && echo x >> code',
  });
  expect([report.status, read(dir, 'data/T002')]).toEqual(['done', 'debug\n']);
  expect(git(dir, 'diff', '--name-only', 'HEAD~2', 'HEAD')).toBe('data/T001\ndata/T002');
});

test('renames, deletions, modes, binary files and links land, and no link leads into the lane', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One'), old: 'text', gone: '' });
  await agent(`
    sh('mkdir sub && mv old "sub/nëw name" && rm gone && ln -s "$PWD/sub/nëw name" link');
    fs.writeFileSync('tool', Buffer.from([0, 255, 13, 10]), { mode: 0o755 });
    done();`).run(dir);
  expect([readlinkSync(join(dir, 'link')), read(dir, 'link')]).toEqual(['sub/nëw name', 'text']);
  expect(
    git(
      dir,
      'ls-tree',
      '--format=%(objectmode) %(objectsize) %(path)',
      'HEAD',
      'tool',
      'old',
      'gone',
    ),
  ).toBe('100755 4 tool');
});

test("where git checks out CRLF and refuses to convert, an agent's LF lands", async () => {
  const dir = tempRepo({ 'plan.md': planOf('One') });
  for (const name of ['core.autocrlf', 'core.safecrlf']) git(dir, 'config', name, 'true');
  await agent(`write('new', 'a\\nb\\n'); done();`).run(dir);
  expect(read(dir, 'new')).toBe('a\r\nb\r\n');
});

function withSubmodule(plan) {
  const [dir, lib] = [tempRepo({ 'plan.md': plan }), tempRepo({ file: 'old' })];
  git(dir, '-c', 'protocol.file.allow=always', 'submodule', 'add', lib, 'lib');
  git(dir, 'commit', '--message=Add lib');
  return { dir, lib };
}
const LOCAL_CLONES = { GIT_ALLOW_PROTOCOL: 'file' };

test.each(['true', 'git -c user.name=A -c user.email=a@b commit -am Mine'])(
  'a change inside a submodule (then: %s) is not taken for landed work',
  async (then) => {
    const { dir } = withSubmodule(planOf('One'));
    const body = `write('lib/file'); sh('cd lib && ${then}'); write('outside'); done();`;
    const { tasks } = await agent(body, LOCAL_CLONES).run(dir, { attempts: 1 });
    expect(tasks).toMatchObject([
      { state: 'failed', reason: expect.stringContaining('submodule lib') },
    ]);
    expect(git(dir, 'diff', '--name-only', 'HEAD', tasks[0].branch)).toBe('outside');
  },
);

test('a submodule that one task moves on is not moved back by another lane', async () => {
  const { dir, lib } = withSubmodule(planOf('[P] Update', '[P] B', 'C', '[P] D', '[P] E'));
  writeFiles(lib, { file: 'new' });
  commit(lib, 'file');
  const body = `if (task === 'T001') sh('git -C lib checkout origin/main'); write(task, read('lib/file')); done();`;
  await agent(body, LOCAL_CLONES).run(dir);
  expect([read(dir, 'T004'), read(dir, 'T005')]).toEqual(['new', 'new']);
  expect(git(dir, 'rev-parse', 'HEAD:lib')).toBe(git(lib, 'rev-parse', 'HEAD'));
});

test("what a killed write left is no companion and is removed, unlike a person's backup", async () => {
  const dir = tempRepo({ 'spec/plan.md': planOf('One') });
  const { pid } = spawnSync(process.execPath, ['--version']);
  writeFiles(dir, { [`spec/plan.md.tasklane-write-${pid}-0a.123`]: '', 'spec/plan.md.123': '' });
  await agent(`write('seen', sh('ls spec')); done();`).run(dir, { plan: 'spec/plan.md' });
  expect(read(dir, 'seen')).toBe('plan.md\nplan.md.123\n');
  expect(readdirSync(join(dir, 'spec'))).toEqual(['plan.md', 'plan.md.123']);
});
