import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { refusalOf } from '../src/modes/check-edit.ts';

const real = tempDir({ 'docs/a.md': '', 'src/deep/a.js': '' });
const added = tempDir();
const workFolder = join(tempDir(), 'link');
symlinkSync(real, workFolder);
const links = {
  'js.md': '../src/a.js',
  'md.js': 'a.md',
  'same.md': 'a.md',
  deep: '../src/deep',
  loop: 'loop',
};
for (const [name, target] of Object.entries(links)) symlinkSync(target, join(real, 'docs', name));

const check = (path, fileRegex) =>
  refusalOf(path, workFolder, { fileRegex, workFolder, addDirs: [added] });

test.each([
  ['docs/new/b.md', '^docs/.*\\.md$'],
  [join(real, 'docs/a.md'), '^docs/a\\.md$'],
  [join(workFolder, 'docs/a.md'), '^docs/a\\.md$'],
  ['docs/same.md', '\\.md$'],
  ['..notes.md', '\\.md$'],
  [join(added, 'a.md'), '\\.md$'],
])('%s may be edited under %s', (path, fileRegex) => {
  expect(check(path, fileRegex)).toBeUndefined();
});

test.each([
  ['a.MD', '\\.md$', 'a.MD does not'],
  ['a.js', 'project', 'a.js does not'],
  ['docs/js.md', '\\.md$', 'src/a.js does not'],
  ['docs/md.js', '\\.md$', 'docs/md.js does not'],
  ['docs/deep/../b', '^docs/', 'src/b does not'],
  ['a.js ', '(?<!\\.js)$', 'a.js does not'],
  ['../a.md', '\\.md$', 'outside the work folder'],
  ['~/a.md', '\\.md$', 'outside the work folder'],
  [join(added, 'a.js'), '\\.md$', 'a.js does not'],
])('%j may not be edited under %s', (path, fileRegex, reason) => {
  expect(check(path, fileRegex)).toContain(reason);
});

test('a loop of links cannot be checked', () => {
  expect(() => check('docs/loop', '.')).toThrow(/ELOOP/);
});
