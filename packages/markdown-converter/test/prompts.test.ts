import { join } from 'node:path';
import { type Files, tempDir } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { type PlanPromptOptions, parsePlan, renderPlanPrompt } from '../src/index.ts';
import { boxes, fixture } from './plans.ts';

async function promptOf(text: string, index: number, options: PlanPromptOptions) {
  const plan = await parsePlan(text);
  return renderPlanPrompt(plan, plan.tasks[index] ?? expect.unreachable(), options);
}

test('a prompt holds the shared context and its own task, and no other', async () => {
  const root = tempDir({}, 'my project');
  const prompt = await promptOf(fixture('classic'), 1, { root });
  expect(prompt).toMatch(
    /Ledger checks.*adds up.*No mocks.*Latin-1.*Compare totals.*When you are done/s,
  );
  expect(prompt).toContain(`Validate \`${join(root, 'ledger/sums.py')}\``);
  expect(prompt).toContain(`\`cd '${root}' && source .venv/bin/activate\``);
  expect(prompt).not.toContain('rates.py');
});

test("a phase's goal is told; advice for the whole plan is not", async () => {
  const prompt = await promptOf(fixture('spec-kit'), 7, { root: tempDir() });
  expect(prompt).toMatch(/next high tide.*must pass\n\n- `npm test`/s);
  expect(prompt).not.toMatch(/Checkpoint|Parallel Example|different files/);
});

test('code is left as written, and ticked steps are named', async () => {
  const root = tempDir();
  expect(await promptOf(fixture('superpowers'), 0, { root })).toContain(
    '\ngrep term `src/terms.txt`\n',
  );
  expect(await promptOf(fixture('ralphex'), 1, { root })).toContain(
    'already done\n\n- add the cache\n',
  );
});

test("a lane's prompt points at no other checkout", async () => {
  const checkout = tempDir({ 'specs/1/spec.md': '', '.lanes/1/specs/1/spec.md': '' });
  const root = join(checkout, '.lanes/1');
  const prompt = await promptOf(
    boxes(`Follow \`spec.md\`, edit ${checkout}/a.js, not ${checkout}-old`),
    0,
    {
      root,
      checkout,
      planPath: join(checkout, 'specs/1/tasks.md'),
      sections: [`# Earlier\n\nWrote ${root}/b.js`],
      report: 'End with a verdict.',
    },
  );
  const shown = prompt.replaceAll(root, 'LANE').replace(`${checkout}-old`, 'OLD');
  expect(shown).toMatch(
    /LANE\/specs\/1\/tasks.md.*LANE\/specs\/1\/spec.md.*LANE\/a.js, not OLD.*Wrote LANE\/b.js/s,
  );
  expect(shown).not.toContain(checkout);
  expect(shown.endsWith('# When you are done\n\nEnd with a verdict.')).toBe(true);
});

test.each([
  'src/new.ts',
  'README.md',
  'lib/a.js:12-20',
  'app/[id]/page.tsx',
  'build/',
  'web/parts',
])('`%s` becomes absolute', async (path) => {
  const root = tempDir({ 'README.md': '', 'web/a': '' });
  expect(await promptOf(boxes(`Edit \`${path}\``), 0, { root })).toContain(
    `\`${join(root, path)}\``,
  );
});

test.each([
  '/api/users',
  'github.com/a/b.go',
  '@scope/name',
  'user.id',
  'linux/amd64',
  'npm test',
  'test',
  '../up.js',
  'somewhere.py',
  'https://example.invalid/a.js',
  'src/*.ts',
])('`%s` stays', async (code) => {
  const root = tempDir({ 'test/a': '' });
  expect(await promptOf(boxes(`Edit \`${code}\``), 0, { root })).toContain(`Edit \`${code}\`\n`);
});

test.each<[string, Files, string]>([
  ['Install dependencies', { 'package.json': '', 'pnpm-lock.yaml': '' }, 'pnpm install'],
  ['Install the dependencies.', { 'pyproject.toml': '', 'uv.lock': '' }, 'uv sync'],
  ['Create a virtual environment', { 'uv.lock': '' }, 'uv venv'],
  ['Activate the virtual environment (`.venv`)', {}, 'source .venv/bin/activate'],
  [
    'Create a venv, activate it and install requirements',
    { 'requirements.txt': '' },
    'python3 -m venv .venv && source .venv/bin/activate && pip install -r requirements.txt',
  ],
])('%s becomes a command', async (step, files, command) => {
  const root = tempDir(files);
  expect(await promptOf(boxes(step), 0, { root })).toContain(`: \`cd ${root} && ${command}\``);
});

test.each(['Install dependencies', 'Activate it', 'Activate .venv and feed the cat'])(
  '%s stays as written in an empty project',
  async (step) => {
    expect(await promptOf(boxes(step), 0, { root: tempDir() })).toContain(`\n${step}\n`);
  },
);
