import { execSync } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import { git, tempRepo, writeFiles } from '@tasklane/testkit';
import { describe, expect, test } from 'vitest';
import { installCommands } from '../src/lane/installers.ts';
import { agent, commit, has, planOf, read, states, using } from './harness.ts';

const OFFLINE = {
  npm_config_offline: 'true',
  npm_config_update_notifier: 'false',
  npm_config_audit: 'false',
};
const sh = (cwd, env, command) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

describe.each([
  ['npm', '*', { workspaces: ['packages/*'] }, {}, 'package-lock.json'],
  [
    'pnpm',
    'workspace:*',
    {},
    { 'pnpm-workspace.yaml': 'packages: [packages/*]' },
    'pnpm-lock.yaml',
  ],
])('in an %s workspace', (manager, range, fields, files, lock) => {
  const isThere = has(`${manager} --version`);
  function workspace(plan, env) {
    const dir = tempRepo({
      ...{ ...files, 'plan.md': plan, 'packages/lib/index.js': 'module.exports = 1' },
      'package.json': JSON.stringify({ private: true, dependencies: { lib: range }, ...fields }),
      'packages/lib/package.json': '{"name":"lib","version":"1.0.0"}',
      'vendor/extra/package.json': '{"name":"extra","version":"1.0.0"}',
      'vendor/extra/index.js': 'module.exports = "extra"',
      'check.js': 'require("assert").equal(require("lib"), 1)',
    });
    sh(dir, env, `${manager} install`);
    commit(dir, lock);
    return dir;
  }

  test.runIf(isThere)(
    "a task that breaks a package fails the check, and the user's copy still works",
    async () => {
      const { run, env } = agent(
        `write('packages/lib/index.js', 'module.exports = 2'); done();`,
        OFFLINE,
      );
      const dir = workspace(planOf('Break it'), env);
      const report = await run(dir, { check: 'node check.js', attempts: 1 });
      expect(report.tasks).toMatchObject([
        { state: 'failed', output: expect.stringContaining('2 == 1') },
      ]);
      expect(sh(dir, env, 'node check.js && node -p "require.resolve(\'lib\')"')).toBe(
        `${dir}/packages/lib/index.js\n`,
      );
    },
  );

  test.runIf(isThere)('without a lockfile, lanes install and none is committed', async () => {
    const { run, env } = agent(undefined, OFFLINE);
    const dir = workspace(planOf('One', 'Two'), env);
    git(dir, 'reset', '--hard', 'HEAD~');
    expect((await run(dir, { check: 'node check.js' })).status).toBe('done');
    expect(git(dir, 'diff', '--name-only', 'HEAD~2', 'HEAD')).toBe('T001\nT002');
  });

  test.runIf(isThere)('a dependency that one task adds reaches the other lanes', async () => {
    const { run, env } = agent(
      `
      if (task === 'T001') sh('${manager} add ${manager === 'pnpm' ? '-w ' : ''}./vendor/extra');
      else { await together('T002', 'T003'); write(task, sh('node -p "require(\\'extra\\')"')); }
      done();`,
      OFFLINE,
    );
    const dir = workspace(planOf('Add it', '[P] Use it', '[P] Use it too'), env);
    const report = await run(dir, { check: 'node check.js', attempts: 1 });
    expect([read(dir, 'T002'), read(dir, 'T003')]).toEqual(['extra\n', 'extra\n']);
    expect(report.next).toEqual([
      `Reinstall your dependencies, since ${[lock, 'package.json'].sort().join(', ')} changed.`,
    ]);
    expect(git(dir, 'ls-files')).not.toContain('node_modules');
  });
});

// A build backend in the project itself, so that pip needs no network.
const BACKEND = `import os, zipfile
def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    name = 'calc-1.0-py3-none-any.whl'
    with zipfile.ZipFile(os.path.join(wheel_directory, name), 'w') as wheel:
        wheel.writestr('calc.pth', os.path.abspath('src'))
        wheel.writestr('calc-1.0.dist-info/METADATA', 'Metadata-Version: 2.1\\nName: calc\\nVersion: 1.0\\n')
        wheel.writestr('calc-1.0.dist-info/WHEEL', 'Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n')
        wheel.writestr('calc-1.0.dist-info/RECORD', '')
    return name
build_wheel = build_editable
`;

describe.each([
  [
    'pip',
    'python3 -c "import ensurepip, venv"',
    'python3 -m venv .venv && .venv/bin/pip install -e .',
    'pip install -e .',
  ],
  ['uv', 'uv --version', 'uv sync && git add uv.lock && git commit -m Lock', 'uv pip install -e .'],
])(
  'with an editable install by %s and an active virtual environment',
  (_, probe, install, reinstall) => {
    test.runIf(has(probe))(
      "a task that breaks the package fails the check, and the user's still works",
      async () => {
        const dir = tempRepo({
          'plan.md': planOf('Break it'),
          'pyproject.toml':
            '[project]\nname = "calc"\nversion = "1.0"\n[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
          'backend.py': BACKEND,
          'src/calc.py': 'ANSWER = 42\n',
        });
        const { env } = agent(`sh('${reinstall}'); write('src/calc.py', 'ANSWER = 0'); done();`, {
          PIP_NO_INDEX: '1',
          UV_OFFLINE: '1',
        });
        sh(dir, env, install);
        const active = {
          ...env,
          VIRTUAL_ENV: join(dir, '.venv'),
          PATH: join(dir, '.venv/bin') + delimiter + env.PATH,
        };
        const check = 'python -c "import calc; print(calc.__file__); assert calc.ANSWER == 42"';
        const report = await using(active).run(dir, { check, attempts: 1 });
        expect(report.tasks).toMatchObject([
          { state: 'failed', output: expect.stringContaining('AssertionError') },
        ]);
        expect(git(dir, 'diff', '--name-only', 'HEAD', report.tasks[0].branch)).toBe('src/calc.py');
        expect(sh(dir, active, check)).toBe(`${dir}/src/calc.py\n`);
      },
    );
  },
);

test('--setup runs for each lane and each change of a manifest, and what it makes is not committed', async () => {
  const dir = tempRepo({ 'plan.md': planOf('One', 'Two', 'Three'), 'go.mod': 'a', stamp: '' });
  const { run, meet } = agent(
    `write(task, read('made/deps')); if (task === 'T002') write('go.mod', 'b'); done();`,
  );
  await run(dir, {
    setup: 'mkdir -p made; cp go.mod made/deps; echo x > stamp; cat go.mod >> $MEET/setups',
  });
  expect([read(meet, 'setups'), read(dir, 'T003'), read(dir, 'stamp')]).toEqual(['ab', 'b', '']);
  expect(git(dir, 'ls-files')).not.toContain('made');
});

test('files named in .worktreeinclude are copied in, but never a dependency folder', async () => {
  const dir = tempRepo({
    'plan.md': planOf('One'),
    '.worktreeinclude': '.env\nconfig/\nnode_modules',
    '.gitignore': 'config\n*.key',
  });
  writeFiles(dir, { '.env': 'A', 'config/local': 'B', 'node_modules/x/y': '', 'other.key': '' });
  const { run } = agent(
    `write('seen', read('.env') + read('config/local') + ['node_modules', 'other.key'].some(fs.existsSync)); done();`,
  );
  await run(dir);
  expect([read(dir, 'seen'), git(dir, 'show', '--name-only', '--format=')]).toEqual([
    'ABfalse',
    'seen',
  ]);
});

test('from a folder of a repository, agents, paths and checks start in that folder', async () => {
  const dir = tempRepo({
    'app/plan.md': planOf(
      'Make `src/a.js` and `app/b/c.js` like `lib/d.js`\n  - Check: `test -f T001`',
    ),
    ...{ 'app/marker': '', 'lib/d.js': '' },
  });
  const { run, calls } = agent();
  const report = await run(join(dir, 'app'), { check: 'test -f marker' });
  expect([report.plan, states(report)]).toEqual(['app/plan.md', { T001: 'done' }]);
  const [{ cwd, prompt, args }] = calls();
  const top = dirname(cwd);
  expect(prompt).toContain(`\`${cwd}/src/a.js\` and \`${cwd}/b/c.js\` like \`${top}/lib/d.js\``);
  expect([read(dir, 'app/T001'), args.join(' ')]).toEqual([
    'T001',
    expect.stringMatching(`--add-dir.${top}( |$)`),
  ]);
});

test('from a folder of documents, they start in the project above it', async () => {
  const dir = tempRepo({ 'specs/001/plan.md': planOf('One'), marker: '' });
  await agent().run(join(dir, 'specs/001'), { check: 'test -f marker' });
  expect(read(dir, 'T001')).toBe('T001');
});

test('a new folder of a repository is an empty project', async () => {
  const dir = tempRepo({ code: '' });
  writeFiles(dir, { 'new/plan.md': planOf('One', 'Two') });
  await agent().run(join(dir, 'new'), { check: 'test -f T002', setup: 'touch made' });
  expect(git(dir, 'ls-files')).toBe('code\nnew/T001\nnew/T002');
});

test.each([
  [{ 'package.json': '{}' }, []],
  [{ 'package.json': '{"devDependencies":{}}' }, ['npm install --no-package-lock']],
  [{ 'package.json': '{}', 'yarn.lock': '' }, ['yarn install --frozen-lockfile']],
  [{ 'package.json': '{}', 'yarn.lock': '', '.yarnrc.yml': '' }, ['yarn install --immutable']],
  [{ 'package.json': '{}', 'bun.lock': '' }, ['bun install --frozen-lockfile']],
  [
    { 'package.json': '{"packageManager":"npm@10"}', 'yarn.lock': '', 'package-lock.json': '' },
    ['npm ci'],
  ],
  [{ 'pyproject.toml': '[tool.ruff]' }, []],
  [
    { 'pyproject.toml': '[project.optional-dependencies]\ntest = []', 'uv.lock': '' },
    ['--extra test'],
  ],
  [{ 'pyproject.toml': '[dependency-groups]\ndev = ["pytest>=8"]' }, ['venv', "'pytest>=8'"]],
  [
    {
      'web/package.json': '{}',
      'web/pnpm-lock.yaml': '',
      'api/requirements.txt': '',
      'docs/requirements.txt': '',
    },
    ['web: pnpm install', 'api: python3 -m venv', '-r requirements.txt'],
  ],
])('%j is installed by %j', (files, expected) => {
  const commands = installCommands(Object.keys(files), '', (path) => files[path]);
  expect(commands.map(({ folder, command }) => `${folder}: ${command}`)).toEqual(
    expected.map((part) => expect.stringContaining(part)),
  );
});
