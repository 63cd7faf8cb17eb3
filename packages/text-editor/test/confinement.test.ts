import { readdirSync, readFileSync, readlinkSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, tempDir } from '@tasklane/testkit';
import { beforeAll, describe, expect, test } from 'vitest';
import { serveDir } from './server.ts';

const root = tempDir({
  'base/own.txt': 'own',
  'base-2/private.txt': 'private',
  'base/..dots': 'x',
});
const [base, sibling] = [join(root, 'base'), join(root, 'base-2')];
let editor: Awaited<ReturnType<typeof serveDir>>;

beforeAll(async () => {
  symlinkSync(join(sibling, 'private.txt'), join(base, 'file-link'));
  symlinkSync('../base-2', join(base, 'folder-link'));
  symlinkSync('../base-2/missing.txt', join(base, 'dangling'));
  symlinkSync('../base-2/missing', join(base, 'dangling-folder'));
  symlinkSync('dangling', join(base, 'chain'));
  symlinkSync('loop', join(base, 'loop'));
  symlinkSync('own.txt', join(base, 'inner-link'));
  symlinkSync(base, join(root, 'base-link'));
  editor = await serveDir(join(root, 'base-link'), cleanEnv());
});

describe('promise 7: nothing outside the base', () => {
  test.each([
    '../base-2/private.txt',
    'missing/../../base-2/new.txt',
    join(sibling, 'private.txt'),
    'file-link',
    'folder-link/private.txt',
    'folder-link/private.txt/below',
    'folder-link/new/new.txt',
    'dangling',
    'dangling-folder/new.txt',
    'chain',
    '..',
  ])('every tool refuses %s', async (path) => {
    const swap = { path, old_str: 'private', new_str: 'x' };
    const calls = {
      view: { path },
      search: { path, pattern: 'private' },
      str_replace: swap,
      multi_edit: { edits: [swap] },
      edit: { path, start_line: 1, end_line: 1, new_content: 'x' },
      insert: { path, line_number: 1, text: 'x' },
      create: { path, content: 'x', overwrite: true },
      undo_edit: { path, force: true },
    };
    for (const [tool, args] of Object.entries(calls)) {
      expect(await editor.refusal(tool, args)).toMatch(/^Access denied/);
    }
    expect(readdirSync(sibling)).toEqual(['private.txt']);
    expect(readFileSync(join(sibling, 'private.txt'), 'utf8')).toBe('private');
  });

  test('a search and a listing follow no link', async () => {
    expect(await editor.ok('search', { pattern: 'private' })).toBe('No matches.');
    expect(await editor.ok('view', { path: '.' })).toContain('"folder-link","type":"symlink"');
  });

  test('a base that is a link works by every name, and a link inside it stays a link', async () => {
    for (const path of [join(base, 'own.txt'), editor.at('own.txt'), 'inner-link']) {
      await editor.ok('str_replace', { path, old_str: 'own', new_str: 'own+' });
    }
    expect(editor.read('own.txt')).toBe('own+++');
    expect(readlinkSync(join(base, 'inner-link'))).toBe('own.txt');
    expect(await editor.ok('view', { path: '..dots' })).toBe('1: x');
  });

  test.each([
    ['loop', 'loop of symbolic links'],
    ['own.txt/below', 'not a folder'],
    ['a\0b', 'NUL'],
    ['n'.repeat(300), 'too long'],
    ['folder/', 'names a folder'],
  ])('the path %j gets a clear error', async (path, message) => {
    expect(await editor.refusal('create', { path, content: '' })).toContain(message);
  });

  test('undoing a batch does not follow a folder that has since become a link', async () => {
    const dir = tempDir({ 'base/a': 'a', 'base/sub/b': 'b' });
    const inner = await serveDir(join(dir, 'base'), cleanEnv());
    const edits = ['a', 'sub/b'].map((path) => ({ path, old_str: path.at(-1), new_str: 'new' }));
    await inner.ok('multi_edit', { edits });
    renameSync(inner.at('sub'), join(dir, 'moved'));
    symlinkSync('../moved', inner.at('sub'));
    await inner.refusal('undo_edit', { path: 'a' });
    await inner.ok('undo_edit', { path: 'a', force: true });
    expect([inner.read('a'), inner.read('../moved/b')]).toEqual(['a', 'new']);
  });

  test('a state folder inside the base is off limits', async () => {
    const dir = tempDir({ 'state/key': 'secret' });
    const inner = await serveDir(dir, cleanEnv({ TASKLANE_STATE_DIR: join(dir, 'state') }));
    expect(await inner.refusal('view', { path: 'state/key' })).toContain('state folder');
    expect(await inner.ok('search', { pattern: 'secret' })).toBe('No matches.');
  });
});
