import { expect, test } from 'vitest';
import { getRooMode, matchesFileRegex } from '../src/index.ts';
import { entry, failure, json, project } from './helpers.ts';

const range = (length) => Array.from({ length }, (_, index) => index);
const limitedTo = (fileRegex) => json(entry('a', { groups: [['edit', { fileRegex }]] }));
const aliasBomb = [
  'l0: &l0 [x, x, x, x, x, x, x, x, x]',
  ...range(12).map((n) => `l${n + 1}: &l${n + 1} [${`*l${n}, `.repeat(9)}]`),
  'customModes: *l12',
].join('\n');

test.each([
  ['size', ' '.repeat(4 * 2 ** 20 + 1), 'over the limit of 4 MB'],
  ['modes', json(...range(2001).map((n) => entry(`m${n}`))), 'over the limit of 2000'],
  ['JSON nesting', `{"customModes":${'['.repeat(1e5)}${']'.repeat(1e5)}}`, 'more than 32 levels'],
  ['YAML nesting', `customModes: ${'['.repeat(1e5)}`, 'more than 32 levels'],
  ['block nesting', `customModes:\n${'- '.repeat(1e5)}x`, 'more than 32 levels'],
  ['aliases', aliasBomb, 'aliases expand to more than 4 MB'],
  [
    'merges',
    `a: &a {${range(200).join(', ')}}\ncustomModes:\n${'- <<: *a\n'.repeat(60)}`,
    'Use fewer',
  ],
  ['an alias of itself', 'customModes: &a [*a]', 'more than 32 levels'],
  ['pattern length', limitedTo('a'.repeat(2001)), 'longer than 2000'],
])('a file past the limit on %s is refused', async (_, text, cause) => {
  await expect(getRooMode('a', project(text))).rejects.toMatchObject(failure('broken_mode', cause));
});

test.each([
  [{ '.roorules-a': 'x'.repeat(2 ** 20 + 1) }, 'more than 1 MB'],
  [Object.fromEntries(range(1001).map((n) => [`.roo/rules-a/${n}`, 'x'])), 'more than 1000 files'],
])('rules past a limit are refused (%#)', async (files, cause) => {
  await expect(getRooMode('a', project(json(entry('a')), files))).rejects.toMatchObject(
    failure('broken_mode', cause),
  );
});

test.each(['^(a+)+$', '^src/(\\w+/?)*\\.md$', '(x|x)*y$'])(
  '%s is refused up front',
  async (regex) => {
    await expect(getRooMode('a', project(limitedTo(regex)))).rejects.toMatchObject(
      failure('broken_mode', 'backtracks for more than 500 ms'),
    );
  },
);

test.each([
  '.*',
  '(.*\\.(md|ts)$|.*\\.json$)',
  '^(?!.*\\.env).*/?.*\\.ts$',
  '^([\\w-]+/)*[\\w-]+\\.md$',
])('%s is not taken for a runaway', async (regex) =>
  expect((await getRooMode('a', project(limitedTo(regex)))).fileRegex).toBe(regex),
);

test('a very long list of options is read without running out of stack', async () => {
  const edit = ['edit', ...range(200_000).map(() => ({})), { fileRegex: 'x' }];
  const text = JSON.stringify({ customModes: [entry('a', { groups: [edit] })] });
  expect((await getRooMode('a', project(text))).fileRegex).toBe('x');
});

test('a match is unanchored, case-sensitive and limited in time', () => {
  expect(['x/docs/a', 'x/Docs/a'].map((path) => matchesFileRegex('docs/', path))).toEqual([
    true,
    false,
  ]);
  expect(() => matchesFileRegex('^(a+)+$', `${'a'.repeat(60)}!`)).toThrow(/backtracks/);
});
