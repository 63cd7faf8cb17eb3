import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, connect, tempDir } from '@tasklane/testkit';
import { describe, expect, test } from 'vitest';
import * as library from '../src/index.ts';
import { textEditorTools } from '../src/tools/index.ts';
import { hex, numbered, serve } from './server.ts';

test('the library exports exactly these names', () => {
  expect(Object.keys(library).sort()).toEqual([
    'TasklaneError',
    'createTextEditor',
    'isTasklaneError',
  ]);
});

test('a cancelled call changes nothing, and a cancelled search ends', async () => {
  const baseDir = tempDir({ a: `${'a'.repeat(60)}!` });
  const editor = library.createTextEditor({ baseDir, stateDir: tempDir() });
  const cancel = new AbortController();
  const { signal } = cancel;
  const calls = Promise.allSettled([
    editor.replace({ path: 'a', oldText: '!', newText: '?', signal }),
    editor.search({ pattern: '(a+)+$', regex: true, signal }),
  ]);
  cancel.abort();
  expect((await calls).map(({ reason }) => reason.name)).toEqual(['AbortError', 'AbortError']);
  expect((await editor.search({ pattern: 'a!' })).total).toBe(1);
});

test('each reply begins as that of the replaced server', async () => {
  const { ok, at } = await serve();
  const path = 'dir/a.txt';
  expect(await ok('create', { path, content: 'a\nb\na\n' })).toBe(
    `Successfully created file: ${path}`,
  );
  expect(await ok('str_replace', { path, old_str: 'a', new_str: 'A' })).toBe(
    `Successfully replaced text in ${path}\nReplaced 2 occurrences, on lines 1, 3.`,
  );
  expect(await ok('edit', { path, start_line: 2, end_line: -1, new_content: 'c' })).toBe(
    `Successfully edited lines 2-3 in ${path}\n\nOld content:\nb\nA\n\nNew content:\nc`,
  );
  expect(await ok('insert', { path, insert_line: 2, text: 'd' })).toBe(
    `Successfully inserted text at line 3 in ${path}`,
  );
  expect(await ok('undo_edit', { path })).toBe(
    `Successfully restored ${path} from backup\n3 earlier edits can be undone.`,
  );
  const [heading, json] = (await ok('view', { path: 'dir' })).split('\n');
  const modified = statSync(at(path), { bigint: true }).mtime.toISOString();
  expect(heading).toBe('Directory: dir');
  expect(JSON.parse(json)).toEqual([{ name: 'a.txt', type: 'file', size: 4, modified }]);
});

test('a large folder is listed in parts', async () => {
  const editor = await serve(Object.fromEntries(Array.from({ length: 600 }, (_, n) => [n, ''])));
  const first = await editor.call('view', { path: '.' });
  const view_range = JSON.parse(/of 600.*(\[.*\])/.exec(first.blocks[1])[1]);
  const rest = await editor.ok('view', { path: '.', view_range });
  const entries = [first.text, rest].flatMap((text) => JSON.parse(text.split('\n')[1]));
  expect(entries.map(({ name }) => name)).toEqual(editor.list());
});

describe('multi_edit', () => {
  const files = { a: numbered(20), b: 'b' };
  const edits = [
    { path: 'a', old_str: 'line 1\n', new_str: 'one\nextra\n' },
    { path: 'b', old_str: 'b', new_str: 'B' },
    { path: 'a', old_str: 'extra', new_str: 'more' },
    { path: 'a', old_str: 'line 20\n', new_str: '' },
  ];
  const diff = `--- a/a
+++ b/a
@@ -1,4 +1,5 @@
-line 1
+one
+more
 line 2
 line 3
 line 4
@@ -17,4 +18,3 @@
 line 17
 line 18
 line 19
-line 20
--- a/b
+++ b/b
@@ -1,1 +1,1 @@
-b
\\ No newline at end of file
+B
\\ No newline at end of file
`;

  test('answers the same diff for a dry run, which changes nothing', async () => {
    const editor = await serve(files);
    expect(await editor.ok('multi_edit', { edits, dry_run: true })).toBe(diff);
    expect(editor.read('b')).toBe('b');
    await editor.refusal('undo_edit', { path: 'b' });
    expect(await editor.ok('multi_edit', { edits })).toBe(diff);
    expect(editor.read('b')).toBe('B');
  });

  test('changes no file if one edit fails, and says which', async () => {
    const editor = await serve(files);
    const failing = [...edits, { path: 'b', old_str: 'b', new_str: 'c' }];
    expect(await editor.refusal('multi_edit', { edits: failing })).toMatch(
      /^Edit 5 of 5.*No match/,
    );
    expect([editor.read('a'), editor.read('b')]).toEqual([files.a, files.b]);
  });
});

describe('search', () => {
  const hit = 'hit\n';

  test('honours each .gitignore, however it was saved, unless the path is named', async () => {
    const { ok } = await serve({
      '.gitignore': '\uFEFF*.log\r\n/build/\r\n',
      '.git/config': hit,
      '.hidden': hit,
      'a.log': hit,
      'build/out.js': hit,
      'src/.gitignore': '!keep.log\nlocal\n',
      'src/build/a.ts': hit,
      'src/keep.log': hit,
      'src/local': hit,
      'src/other.log': hit,
    });
    const found = async (args) =>
      (await ok('search', { pattern: 'hit', ...args })).replaceAll(':1: hit', '').split('\n');
    expect(await found({})).toEqual(['.hidden', 'src/build/a.ts', 'src/keep.log']);
    expect(await found({ path: 'src' })).toEqual(['src/build/a.ts', 'src/keep.log']);
    expect(await found({ path: 'build' })).toEqual(['build/out.js']);
    expect(await found({ path: 'a.log' })).toEqual(['a.log']);
    expect(await found({ glob: '*.{ts,js}' })).toEqual(['src/build/a.ts']);
    expect(await found({ glob: '!*.ts' })).toEqual(['.hidden', 'src/keep.log']);
    expect(await found({ glob: 'src/*' })).toEqual(['src/keep.log']);
    expect(await found({ glob: 'build/**', path: 'src' })).toEqual(['src/build/a.ts']);
  });

  test('takes text literally and expressions by line, in any Unicode file', async () => {
    const editor = await serve({
      big: `${numbered(60_000, '\r\n')}a.c\r\n`,
      binary: hex('612e63 00'),
      latin: hex('612e63 e9'),
      wide: Buffer.from('\uFEFFABC\nabc', 'utf16le'),
    });
    const { text, blocks } = await editor.call('search', { pattern: 'a.c' });
    expect(text).toBe('big:60001: a.c');
    expect(blocks[1]).toMatch(/^Skipped 1 file: latin is not valid UTF-8.*encoding/);
    expect(await editor.ok('search', { pattern: '(?i)^a.c$', regex: true })).toBe(
      'big:60001: a.c\nwide:1: ABC\nwide:2: abc',
    );
    expect(await editor.refusal('search', { pattern: '(', regex: true })).toContain('not a valid');
    expect(await editor.refusal('search', { pattern: 'a', path: 'gone' })).toContain('not exist');
  });
});

describe('the base', () => {
  test.each([
    [[], 'texteditor-data'],
    [['new/notes'], 'new/notes'],
  ])('with the arguments %j is %s, made at the start', async (args, folder) => {
    const cwd = tempDir();
    const server = await connect('text-editor', { args, cwd });
    expect(readdirSync(join(cwd, folder))).toEqual([]);
    await server.call('create', { path: 'a', content: 'a' });
    expect(readFileSync(join(cwd, folder, 'a'), 'utf8')).toBe('a');
  });

  test('is in the default workspace when a client starts the server at home', async () => {
    const env = cleanEnv();
    const server = await connect('text-editor', { cwd: env.HOME, env });
    const { blocks } = await server.call('create', { path: 'a', content: 'a' });
    expect(blocks[1]).toContain('default workspace');
    expect(existsSync(join(env.TASKLANE_STATE_DIR, 'workspace/texteditor-data/a'))).toBe(true);
  });

  test('is the project itself when no folder is given, as in the gateway', async () => {
    const stateDir = tempDir();
    const project = { dir: join(stateDir, 'workspace'), isDefault: true };
    const create = textEditorTools({ stateDir }).tools.find(({ name }) => name === 'create');
    expect(readdirSync(stateDir)).toEqual([]);
    const setting = { project, stateDir, signal: new AbortController().signal, progress() {} };
    const { content } = await create.call({ path: 'a', content: 'a' }, setting);
    expect(content[1].text).toContain('default workspace');
    expect(readdirSync(project.dir)).toEqual(['a']);
  });
});

test('the tools fit their share of the list, and only two are served read-only', async () => {
  const { client } = await serve();
  const { tools } = await client.listTools();
  const listed = tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
  expect(listed).toHaveLength(8);
  expect(JSON.stringify(listed).length).toBeLessThanOrEqual(4200);
  expect(client.getInstructions().length).toBeLessThanOrEqual(250);
  const readOnly = await connect('text-editor', { args: ['--read-only'] });
  expect((await readOnly.client.listTools()).tools.map(({ name }) => name)).toEqual([
    'view',
    'search',
  ]);
});

test('a search without matches says when its glob or pattern is the likely cause', async () => {
  const editor = await serve({ 'src/a.ts': 'hello\n' });
  const search = async (args) =>
    (await editor.call('search', { pattern: 'hello', ...args })).blocks.join();
  for (const glob of ['*.ts,*.tsx', 'src/'])
    expect(await search({ glob })).toContain('No file fits glob');
  expect(await search({ pattern: 'hello|bye' })).toContain('pass regex: true');
  expect(await search({ pattern: 'bye', glob: '*.ts' })).toBe('No matches.');
  expect(await search({ pattern: 'bye|ciao', regex: true })).toBe('No matches.');
});

test.each([
  ['let\u00a0total = 1;', 'let total = 1;', 'let\\u{a0}total'],
  ['let to\u200btal = 1;', 'let total = 1;', 'to\\u{200b}tal'],
  ['un cafe\u0301 au lait', 'un café au lait', 'cafe\\u{301}'],
])('a miss spells out a difference that cannot be seen: %j', async (a, old_str, shown) => {
  const editor = await serve({ a });
  expect(await editor.refusal('str_replace', { path: 'a', old_str, new_str: '' })).toContain(shown);
});

test('edit on an empty file points to insert', async () => {
  const editor = await serve({ a: '' });
  const args = { path: 'a', start_line: 1, end_line: -1, new_content: 'x' };
  expect(await editor.refusal('edit', args)).toContain('Use insert');
});
