import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir, writeFiles } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import * as library from '../src/index.ts';
import { entry, failure, json, project } from './helpers.ts';

const { getRooMode, listRooModes } = library;

test('the library exports exactly these names', () => {
  expect(Object.keys(library).sort()).toEqual([
    'TasklaneError',
    'getRooMode',
    'isTasklaneError',
    'listRooModes',
    'matchesFileRegex',
  ]);
});

test.each([
  ['architect', ['read', 'edit'], '\\.md$'],
  ['code', ['read', 'edit', 'command'], undefined],
  ['debug', ['read', 'edit', 'command'], undefined],
  ['ask', ['read'], undefined],
  ['orchestrator', ['read', 'edit', 'command', 'mcp', 'browser', 'modes'], undefined],
])('%s is built in', async (slug, groups, fileRegex) => {
  const mode = await getRooMode(slug, { folders: [] });
  expect([mode.source, mode.groups, mode.fileRegex]).toEqual(['built-in', groups, fileRegex]);
});

test('the first folder wins, .roomodes before .kilocodemodes, in any letter case', async () => {
  const near = tempDir({
    '.roomodes': json(entry('One')),
    '.kilocodemodes': json(entry('one'), entry('two')),
  });
  const far = tempDir({ '.roomodes': json(entry('two'), entry('code')) });
  const lookup = { folders: [near, near, far] };
  const { modes, problems } = await listRooModes(lookup);
  expect(modes.slice(0, 4).map(({ slug, source }) => [slug, source])).toEqual([
    ['One', join(near, '.roomodes')],
    ['two', join(near, '.kilocodemodes')],
    ['code', join(far, '.roomodes')],
    ['architect', 'built-in'],
  ]);
  expect([modes.length, problems]).toEqual([7, []]);
  for (const { slug, source } of modes) {
    expect(await getRooMode(slug.toUpperCase(), lookup)).toMatchObject({ slug, source });
  }
});

test('a broken file stops only the lookups that reach it', async () => {
  const folders = [...project(json(entry('near'))).folders, ...project('{').folders];
  expect((await getRooMode('near', { folders })).slug).toBe('near');
  await expect(getRooMode('code', { folders })).rejects.toMatchObject({ code: 'broken_mode' });
});

test('a mode file that is a link to nowhere is broken, not absent', async () => {
  const dir = tempDir();
  symlinkSync(join(dir, 'gone'), join(dir, '.roomodes'));
  await expect(getRooMode('code', { folders: [dir] })).rejects.toMatchObject({
    code: 'broken_mode',
  });
});

test('an unknown slug lists the known ones', async () => {
  await expect(getRooMode('nope', project(json(entry('mine'))))).rejects.toMatchObject(
    failure('unknown_mode', 'mine, architect, code, debug, ask, orchestrator.'),
  );
});

test('whenToUse falls back to the description, then the first sentence of the role', async () => {
  const { modes } = await listRooModes(
    project(
      json(entry('a', { description: 'D' }), entry('b', { roleDefinition: 'Edit a.md. Then go.' })),
    ),
  );
  expect(modes.slice(0, 2).map(({ whenToUse }) => whenToUse)).toEqual(['D', 'Edit a.md.']);
});

test('every edit takes effect on the next call, and callers cannot change the cache', async () => {
  const lookup = project('');
  const [dir] = lookup.folders;
  for (const name of '0123456789') {
    writeFiles(dir, { '.roomodes': json(entry('a', { name, groups: ['read'] })) });
    (await getRooMode('a', lookup)).groups.push('edit');
    expect(await getRooMode('a', lookup)).toMatchObject({ name, groups: ['read'] });
  }
  rmSync(join(dir, '.roomodes'));
  await expect(getRooMode('a', lookup)).rejects.toMatchObject({ code: 'unknown_mode' });
});

test('rule files join the instructions in name order, without litter', async () => {
  const mode = await getRooMode(
    'a',
    project(json(entry('a')), {
      '.roo/rules-a/B.md': 'second\r\nline\r\n',
      '.roo/rules-a/a.md': '\uFEFFfirst',
      '.roo/rules-a/c/deep.xml': 'third',
      '.roo/rules-a/a.md.bak': 'old',
      '.roo/rules-a/logo.png': Buffer.from([0x89, 0x50]),
      '.roorules-a': 'unused',
    }),
  );
  expect(mode.instructions.split('\n\n')).toEqual([
    'You are a.',
    ...['Rules from .roo/rules-a/a.md:', 'first'],
    ...['Rules from .roo/rules-a/B.md:', 'second\nline'],
    ...['Rules from .roo/rules-a/c/deep.xml:', 'third'],
  ]);
  expect(mode.warnings).toEqual([expect.stringContaining('logo.png was left out')]);
});

test.each(['.roorules-code', '.kilocode/rules-code/1.md', '.kilocoderules-code'])(
  '%s serves a built-in mode when the Roo folder has no rules',
  async (name) => {
    const folders = [tempDir(), tempDir({ [name]: 'Use tabs.', '.roo/rules-code/.gitkeep': '' })];
    expect((await getRooMode('CODE', { folders })).instructions).toMatch(/Use tabs\.$/);
  },
);

test("a mode does not take the rules of a later folder's mode", async () => {
  const folders = [...project(json(entry('a'))).folders, tempDir({ '.roorules-a': 'other' })];
  expect((await getRooMode('a', { folders })).instructions).toBe('You are a.');
});

test('links among the rules are followed once, and never out of the folder', async () => {
  const dir = tempDir({ 'docs/style.md': 'shared', '.roo/rules-ask/own.md': 'own' });
  const rules = join(dir, '.roo/rules-ask');
  symlinkSync(join(dir, 'docs'), join(rules, 'docs'));
  symlinkSync(rules, join(rules, 'loop'));
  symlinkSync(join(tempDir({ key: 'private' }), 'key'), join(rules, 'out.md'));
  const { instructions, warnings } = await getRooMode('ask', { folders: [dir] });
  expect(instructions.match(/^(shared|own|private)$/gm)).toEqual(['shared', 'own']);
  expect(warnings).toEqual([expect.stringContaining('out.md was left out: it is a link')]);
});
