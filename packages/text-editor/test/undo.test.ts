import {
  appendFileSync,
  chmodSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isWindows, numbered, serve } from './server.ts';

const swap = (path, old_str, new_str) => ({ path, old_str, new_str });
const records = ({ env }) =>
  readdirSync(join(env.TASKLANE_STATE_DIR, 'editor/undo'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

describe('promise 5: undo', () => {
  test('has many levels, survives a restart, and removes what create made', async () => {
    const first = await serve();
    mkdirSync(first.at('kept'));
    const path = 'kept/new/deep/a.txt';
    await first.ok('create', { path, file_text: 'v0' });
    for (let n = 0; n < 30; n++) await first.ok('str_replace', swap(path, `v${n}`, `v${n + 1}`));
    await first.close();

    const editor = await first.twin();
    for (let n = 29; n >= 0; n--) {
      await editor.ok('undo_edit', { path });
      expect(editor.read(path)).toBe(`v${n}`);
    }
    expect(await editor.ok('undo_edit', { path })).toContain(`Removed ${path}`);
    expect(editor.list()).toEqual(['kept']);
    expect(await editor.refusal('undo_edit', { path })).toContain('No backup available');
    expect(records(editor)).toEqual([]);
  });

  test('erases an outside change only when forced, at any level', async () => {
    const editor = await serve({ a: 'one two' });
    await editor.ok('str_replace', swap('a', 'one', '1'));
    await editor.ok('str_replace', swap('a', 'two', '2'));
    writeFileSync(editor.at('a'), '1 3');
    await editor.ok('str_replace', swap('a', '3', '4'));
    await editor.ok('undo_edit', { path: 'a' });
    expect(await editor.refusal('undo_edit', { path: 'a' })).toMatch(/from outside.*force/);
    expect(editor.read('a')).toBe('1 3');
    await editor.ok('undo_edit', { path: 'a', force: true });
    expect(editor.read('a')).toBe('1 two');
    await editor.ok('undo_edit', { path: 'a' });
    expect(editor.read('a')).toBe('one two');
  });

  test('goes by content, so a file that was only saved again can be undone', async () => {
    const editor = await serve({ a: 'old' });
    await editor.ok('str_replace', swap('a', 'old', 'new'));
    writeFileSync(editor.at('a'), 'new');
    await editor.ok('undo_edit', { path: 'a' });
    expect(editor.read('a')).toBe('old');
  });

  test.skipIf(isWindows)('when forced, brings back a removed file with its mode', async () => {
    const editor = await serve({ 'dir/a': 'old secret' });
    chmodSync(editor.at('dir/a'), 0o600);
    await editor.ok('str_replace', swap('dir/a', 'old', 'new'));
    rmSync(editor.at('dir'), { recursive: true });
    expect(await editor.refusal('undo_edit', { path: 'dir/a' })).toContain('removed from outside');
    await editor.ok('undo_edit', { path: 'dir/a', force: true });
    expect(editor.read('dir/a')).toBe('old secret');
    expect(statSync(editor.at('dir/a')).mode & 0o777).toBe(0o600);
  });

  test('when forced on a large file, takes back the edit where it now is, or refuses', async () => {
    const text = numbered(50_000);
    const editor = await serve({ a: text });
    await editor.ok('str_replace', swap('a', 'line 30000\n', 'changed\n'));
    const edited = editor.read('a');
    writeFileSync(editor.at('a'), edited.replace('changed', 'changed again'));
    expect(await editor.refusal('undo_edit', { path: 'a', force: true })).toContain('Nothing was');
    writeFileSync(editor.at('a'), `top\n${edited}`);
    expect(await editor.ok('undo_edit', { path: 'a', force: true })).toContain('kept the outside');
    expect(editor.read('a')).toBe(`top\n${text}`);
  });

  test.each([8000, 500_000])('grows with the edits, not with a file of %i lines', async (count) => {
    const editor = await serve({ a: numbered(count) });
    const size = () => records(editor).reduce((sum, file) => sum + statSync(file).size, 0);
    await editor.ok('str_replace', swap('a', 'line 1\n', 'first\n'));
    const first = size();
    for (let n = 2; n < 12; n++) await editor.ok('str_replace', swap('a', `line ${n}\n`, 'x\n'));
    expect(first).toBeLessThan(40_000);
    expect(size() - first).toBeLessThan(10 * 700);
    expect(editor.list()).toEqual(['a']);
  });

  test('takes back a whole batch, but not from under a later edit', async () => {
    const editor = await serve({ a: 'a', b: 'b' });
    await editor.ok('multi_edit', { edits: [swap('a', 'a', 'A'), swap('b', 'b', 'B')] });
    await editor.ok('str_replace', swap('b', 'B', 'later'));
    expect(await editor.refusal('undo_edit', { path: 'a' })).toMatch(/changed b.*edited since/);
    await editor.ok('undo_edit', { path: 'b' });
    appendFileSync(editor.at('b'), '!');
    expect(await editor.refusal('undo_edit', { path: 'a' })).toContain('b has been changed');
    expect(editor.read('a')).toBe('A');
    await editor.ok('undo_edit', { path: 'a', force: true });
    expect([editor.read('a'), editor.read('b')]).toEqual(['a', 'b']);
    expect(records(editor)).toEqual([]);
  });

  test('refuses a damaged record, and edits go on', async () => {
    const editor = await serve({ a: 'old' });
    await editor.ok('str_replace', swap('a', 'old', 'new'));
    appendFileSync(records(editor)[0], 'x');
    expect(await editor.refusal('undo_edit', { path: 'a' })).toContain('damaged');
    await editor.ok('str_replace', swap('a', 'new', 'newer'));
    await editor.ok('undo_edit', { path: 'a' });
    expect(editor.read('a')).toBe('new');
  });

  test('keeps 500 levels, for 30 days', async () => {
    const editor = await serve({ a: '0', b: 'b' });
    for (let n = 0; n < 503; n++) await editor.ok('str_replace', swap('a', `${n}`, `${n + 1}`));
    expect(records(editor)).toHaveLength(500);
    writeFileSync(editor.at('a'), 'outside');
    expect(await editor.ok('undo_edit', { path: 'a', force: true })).toContain('499 earlier edits');
    expect(editor.read('a')).toBe('502');

    const past = new Date(Date.now() - 31 * 86_400_000);
    const marker = join(editor.env.TASKLANE_STATE_DIR, 'editor/swept');
    for (const file of [marker, ...records(editor)]) utimesSync(file, past, past);
    await editor.ok('str_replace', swap('b', 'b', 'B'));
    expect(records(editor)).toHaveLength(1);
  });

  test('reads the first stored format', async () => {
    const editor = await serve({ a: 'x' });
    await editor.ok('str_replace', swap('a', 'x', 'hello'));
    const header = `{"version":1,"id":"1","paths":[${JSON.stringify(editor.at('a'))}],"mode":420,"folders":[],"after":{"size":5,"crc":907060870},"spans":[1,1,0],"crc":3904355907}`;
    writeFileSync(records(editor)[0], `${header}\na`);
    await editor.ok('undo_edit', { path: 'a' });
    expect(editor.read('a')).toBe('haello');
  });
});
