import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { connect, tempDir } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { install, manifestIn, pack, run, SERVERS, toolCount } from './install.ts';
import { runReadmeExample } from './readme-example.ts';

const WITH_SQLITE = ['task-store', 'orchestrator'];

test.each(SERVERS.map((dir) => [basename(dir), dir]))(
  '%s installs alone, serves, and imports with types',
  async (folder, source) => {
    const { name, version } = manifestIn(source);
    const dir = await install(await pack(source));
    expect(readdirSync(join(dir, 'node_modules/@tasklane'))).toEqual([folder]);
    expect(existsSync(join(dir, 'node_modules/better-sqlite3'))).toBe(WITH_SQLITE.includes(folder));
    expect(existsSync(join(dir, 'node_modules', name, 'LICENSE'))).toBe(true);

    const bin = `tasklane-${folder}`;
    expect(await run(dir, ['npx', '--no', '--', bin, '--version'])).toBe(`${version}\n`);
    expect(await toolCount(join(dir, 'node_modules/.bin', bin))).toBeGreaterThan(1);
    expect(await runReadmeExample(dir, name)).toMatch(/\w/);

    if (folder !== 'markdown-converter') return;
    const cwd = tempDir({ 'plan.md': 'No tasks here.' });
    const { call } = await connect(join(dir, 'node_modules/.bin', bin), { cwd });
    const { helpUrl } = (await call('convert_task_markdown', { markdownPath: 'plan.md' })).json();
    expect(existsSync(new URL(helpUrl))).toBe(true);
  },
);

test('npx runs one server straight from its tarball', async () => {
  const tarball = await pack(SERVERS.find((dir) => dir.endsWith('text-editor')));
  const help = await run(tempDir(), ['npx', '--yes', `file:${tarball}`, '--help']);
  expect(help).toMatch(/^Usage: tasklane-text-editor/);
});
