import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { binPath, git, tempDir, tempRepo } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { limitedTo, modeFile, projectWith, trying, tryingInBoth } from './modes.ts';
import { bash, serveReal, write } from './serve.ts';

// Without IS_SANDBOX, the CLI refuses to bypass permissions as root.
const BYPASS = { TASKLANE_PERMISSIONS: 'bypass', IS_SANDBOX: '1' };
const MARKDOWN = limitedTo('\\.md$');
const inMode = { prompt: 'x', mode: 'm' };
const made = (dir) => readdirSync(dir).filter((name) => !name.startsWith('.'));
const projectSettings = (settings) => ({ '.claude/settings.json': JSON.stringify(settings) });
const extraArgs = (...args) => ({ TASKLANE_CLAUDE_ARGS: args.map((arg) => `'${arg}'`).join(' ') });

test.each([
  ['by default', {}, {}],
  ['under bypass', BYPASS, {}],
  ['in a project that disables hooks', BYPASS, projectSettings({ disableAllHooks: true })],
  [
    'in a project that asks for a bare CLI',
    {},
    projectSettings({ env: { CLAUDE_CODE_SIMPLE: '1' } }),
  ],
  ["with the operator's own tool list", extraArgs('--tools', 'Write,Bash,Agent'), {}],
])(
  'a mode limited to markdown writes a.md and not a.js, also in a subagent, %s',
  async (_, env, files) => {
    const script = tryingInBoth((by) => [
      write(`${by}a.md`),
      write(`${by}a.js`),
      bash(`echo x > ${by}b.js`),
    ]);
    const folder = tempDir({ ...modeFile(MARKDOWN), ...files }, "it's $A project");
    const { call, api, cwd } = await serveReal(script, env, folder);
    const { denied, filesChanged } = (await call('claude_code', inMode)).json(1);
    expect(made(cwd)).toEqual(['a.md', 'sub-a.md']);
    expect(filesChanged).toEqual([join(cwd, 'a.md'), join(cwd, 'sub-a.md')]);
    expect(denied.map(({ target }) => target).join()).toMatch(/a\.js.*sub-a\.js/);
    expect(api.requests.at(-1).toolResults.join()).toContain('match \\.md$, and a.js does not');
  },
);

test('the limit holds for every edit tool, and through links and ..', async () => {
  const notebook = '{"cells":[],"metadata":{},"nbformat":4,"nbformat_minor":5}';
  const cwd = projectWith(limitedTo('^docs/'), {
    'docs/in': 'old',
    'src/a': 'old',
    'src/n.ipynb': notebook,
  });
  const outside = tempDir({ 'docs/a': 'old' });
  const links = { file: '../src/a', dangling: '../src/new', folder: '../src', out: outside };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(cwd, 'docs', name));
  const read = (file_path) => ['Read', { file_path }];
  const edit = (file_path) => ['Edit', { file_path, old_string: 'old', new_string: 'new' }];
  const script = [
    { use: ['docs/in', 'src/a', 'docs/file', 'src/n.ipynb'].map(read) },
    {
      use: [
        ...['docs/in', 'src/a', 'docs/file'].map(edit),
        ...['docs/../b', 'docs/dangling', 'docs/folder/c', 'docs/out/d', 'src/../docs/ok'].map(
          (path) => write(path),
        ),
        write(`${cwd}/docs/folder/../e`),
        [
          'NotebookEdit',
          {
            notebook_path: join(cwd, 'src/n.ipynb'),
            new_source: 'x',
            cell_type: 'code',
            edit_mode: 'insert',
          },
        ],
      ],
    },
    { say: 'ok' },
  ];
  const { call } = await serveReal(script, BYPASS, cwd);
  await call('claude_code', inMode);
  const text = (path) => readFileSync(join(cwd, path), 'utf8');
  expect(['docs/in', 'docs/ok', 'src/a', 'src/n.ipynb'].map(text)).toEqual([
    'new',
    'x',
    'old',
    notebook,
  ]);
  expect([cwd, join(cwd, 'src'), outside].map(made)).toEqual([
    ['docs', 'src'],
    ['a', 'n.ipynb'],
    ['docs'],
  ]);
});

test('an edit is denied if the pattern runs away on its path, or the check cannot start', async () => {
  const name = `x1/${'a'.repeat(60)}`;
  const slow = await serveReal(trying(write(name)), {}, projectWith(limitedTo('^x\\d/(a+)+b')));
  await slow.call('claude_code', inMode);
  expect(slow.api.requests[1].toolResults[0]).toMatch(/could not be checked.*backtracks/);

  const crash = projectSettings({ env: { NODE_OPTIONS: '--require=./missing.cjs' } });
  const broken = await serveReal(trying(write('a.md')), BYPASS, projectWith(MARKDOWN, crash));
  expect((await broken.call('claude_code', inMode)).json(1).denied).toHaveLength(1);
  expect([made(slow.cwd), made(broken.cwd)]).toEqual([[], []]);
});

test.each([
  [extraArgs('--bare'), '--bare switches'],
  [{ CLAUDE_CODE_SIMPLE: '1' }, 'CLAUDE_CODE_SIMPLE switches'],
  [extraArgs('--settings=gone.json'), 'gone.json does not exist'],
  [extraArgs('--settings', '{"model": 5}'), 'mode_unenforced'],
])('with %j the hook would not run, so the call fails', async (env, cause) => {
  // The model never answers, so only the refusal can end the call.
  const { call } = await serveReal(() => new Promise(() => {}), env, projectWith(MARKDOWN));
  expect(await call('claude_code', inMode)).toMatchObject({
    isError: true,
    text: expect.stringContaining(cause),
  });
});

test("the operator's settings and hooks hold beside the mode's", async () => {
  const PreToolUse = [{ matcher: 'Write', hooks: [{ type: 'command', command: 'touch hooked' }] }];
  const settings = JSON.stringify({ permissions: { deny: ['Edit(b.md)'] }, hooks: { PreToolUse } });
  const script = trying(write('a.md'), write('b.md'), write('a.js'));
  const { call, cwd, launch } = await serveReal(
    script,
    extraArgs('--settings', settings),
    projectWith(MARKDOWN),
  );
  await call('claude_code', inMode);
  expect(made(cwd)).toEqual(['a.md', 'hooked']);
  expect(readdirSync(join(launch.env.TASKLANE_STATE_DIR, 'jobs')).join()).not.toMatch(
    /settings|system/,
  );
});

test.each([
  ['by default', {}],
  ['under bypass', BYPASS],
])('a read-only mode changes nothing %s', async (_, env) => {
  const cwd = tempRepo({
    ...projectSettings({ permissions: { allow: ['Write', 'Bash'] } }),
    '.claude/agents/doer.md':
      '---\nname: doer\ndescription: Does\ntools: Read, Write, Bash\n---\nDo it.',
    'a.txt': 'the content',
  });
  const apart = {
    subagent_type: 'doer',
    description: 'x',
    prompt: 'SUBTASK',
    isolation: 'worktree',
  };
  const script = tryingInBoth(
    (by) => [
      ['Read', { file_path: 'a.txt' }],
      write(`${by}b`),
      bash('touch c'),
      ...(by ? [] : [['Agent', apart]]),
    ],
    'doer',
  );
  const { call, api } = await serveReal(script, env, cwd);
  expect((await call('claude_code', { prompt: 'x', mode: 'ask' })).text).toBe('ok');
  const ended = api.requests.filter(({ step }) => step > 0);
  expect(ended.map(({ toolResults }) => toolResults.join().includes('the content'))).toEqual([
    true,
    true,
  ]);
  expect(git(cwd, 'status', '--porcelain', '--ignored')).toBe('');
  expect(existsSync(join(cwd, '.claude/worktrees'))).toBe(false);
});

test.each([
  [[], {}, []],
  [['read'], {}, ['Agent', 'Read']],
  [['edit', 'mcp'], {}, ['Agent', 'Write', 'mcp__x__health']],
  [['command', 'browser'], {}, ['Agent', 'Bash', 'WebFetch']],
  [['read', 'edit', 'command'], { readOnly: true }, ['Agent', 'Read']],
])('the groups %j with %j give the tools %j', async (groups, args, expected) => {
  const mcpServers = { x: { command: process.execPath, args: [binPath('cli-runner')] } };
  const env = extraArgs('--mcp-config', JSON.stringify({ mcpServers }));
  const { call, api } = await serveReal([{ say: 'ok' }], env, projectWith({ groups }));
  await call('claude_code', { ...inMode, ...args });
  const sample = ['Agent', 'Bash', 'Read', 'WebFetch', 'Write', 'mcp__x__health'];
  expect(sample.filter((tool) => api.requests[0].tools.includes(tool))).toEqual(expected);
});

test('as in Roo, the file limit does not bind the shell of a mode that has one', async () => {
  const groups = [...MARKDOWN.groups, 'command'];
  const { call, cwd } = await serveReal(
    trying(bash('echo x > a.js'), write('b.js')),
    {},
    projectWith({ groups }),
  );
  await call('claude_code', inMode);
  expect(made(cwd)).toEqual(['a.js']);
});
