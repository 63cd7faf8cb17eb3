import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, connect, tempDir } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { entry, json } from './helpers.ts';

const holding = (...modes) => tempDir({ '.roomodes': json(...modes) });

test("modes come from the named folder, the project, the server's folder, then the built-ins", async () => {
  const named = holding(entry('a'), { slug: 'bad' });
  const root = holding(entry('a'), entry('b'));
  const cwd = holding(entry('b'), entry('c'));
  const env = cleanEnv({ MCP_WATCH_ROOMODES: 'true' });
  const server = await connect('roomodes', { cwd, env, args: ['--root', root] });
  const { modes, problems } = (await server.call('list_modes', { project_path: named })).json();
  expect(modes.slice(0, 3)).toEqual(
    Object.entries({ a: named, b: root, c: cwd }).map(([slug, dir]) => ({
      slug,
      name: `The ${slug}`,
      whenToUse: `You are ${slug}.`,
      source: join(dir, '.roomodes'),
    })),
  );
  expect(problems).toEqual([
    {
      file: join(named, '.roomodes'),
      line: 8,
      message: 'Mode "bad": name is missing or empty. Add it.',
    },
  ]);
  expect((await server.call('get_mode', { slug: 'Architect' })).json()).toMatchObject({
    groups: ['read', 'edit'],
    fileRegex: '\\.md$',
  });
  expect(await server.call('get_mode', { slug: 'z' })).toMatchObject({
    isError: true,
    text: expect.stringContaining('The known modes are: a, b, c, architect'),
  });
  expect(readdirSync(root)).toEqual(['.roomodes']);
});

test('a long list comes in pages, and long instructions go to a file', async () => {
  const roleDefinition = '"quoted"\n'.repeat(9000).trim();
  const many = Array.from({ length: 600 }, (_, n) => entry(`m${n}`));
  const server = await connect('roomodes', {
    cwd: holding(entry('big', { roleDefinition }), ...many),
  });
  const slugs = [];
  for (let more = true; more; ) {
    const page = (await server.call('list_modes', { offset: slugs.length })).json();
    slugs.push(...page.modes.map(({ slug }) => slug));
    more = page.totalModes === 606;
  }
  expect(new Set(slugs).size).toBe(606);
  const { instructions } = (await server.call('get_mode', { slug: 'big' })).json();
  expect(readFileSync(/are in (.*)\]$/.exec(instructions)[1], 'utf8')).toBe(roleDefinition);
});
