import { appendFileSync, linkSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { numbered, serve } from './server.ts';

const finish = (path, n) => ({ path, old_str: `line ${n}\n`, new_str: `done ${n}\n` });
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const allDone = (count) => numbered(count).replaceAll('line', 'done');

describe('promise 4: no lost edit', () => {
  test('parallel calls to one server take effect in the order sent', async () => {
    const editor = await serve({ a: '' });
    const append = (n) => editor.ok('insert', { path: 'a', insert_line: -1, text: `line ${n}` });
    await Promise.all(upTo(20).map(append));
    expect(editor.read('a')).toBe(numbered(20));
  });

  test('4 servers making 50 edits each keep all 200, and all can be undone', async () => {
    const first = await serve({ a: numbered(200) });
    const servers = [first, ...(await Promise.all([first.twin(), first.twin(), first.twin()]))];
    await Promise.all(upTo(200).map((n) => servers[n % 4].ok('str_replace', finish('a', n))));
    expect(first.read('a')).toBe(allDone(200));
    await Promise.all(upTo(200).map((n) => servers[n % 4].ok('undo_edit', { path: 'a' })));
    expect(first.read('a')).toBe(numbered(200));
    expect(first.list()).toEqual(['a']);
  });

  test('batches in opposite orders and edits through a hard link lose nothing', async () => {
    const one = await serve({ a: numbered(60), b: numbered(40) });
    linkSync(one.at('a'), one.at('link'));
    const [two, three] = await Promise.all([one.twin(), one.twin()]);
    await Promise.all(
      upTo(20).flatMap((n) => [
        one.ok('multi_edit', { edits: [finish('a', n), finish('b', n)] }),
        two.ok('multi_edit', { edits: [finish('b', n + 20), finish('a', n + 20)] }),
        three.ok('str_replace', finish('link', n + 40)),
      ]),
    );
    expect([one.read('a'), one.read('b')]).toEqual([allDone(60), allDone(40)]);
  });

  test('line numbers are refused after an outside change, until the file is shown again', async () => {
    const editor = await serve({ a: numbered(3) });
    const edit = { path: 'a', start_line: 1, end_line: 1, new_content: 'first' };
    await editor.ok('view', { path: 'a' });
    await editor.ok('insert', { path: 'a', line_number: 4, text: 'own' });
    await editor.ok('edit', edit);

    appendFileSync(editor.at('a'), 'outside\n');
    expect(await editor.refusal('edit', edit)).toMatch(/changed from outside.*View it again/);
    await editor.ok('str_replace', finish('a', 2));
    await editor.ok('search', { pattern: 'own' });
    await editor.refusal('insert', { path: 'a', line_number: 1, text: 'x' });

    await editor.ok('view', { path: 'a' });
    await editor.ok('edit', { ...edit, new_content: 'top' });
    expect(editor.read('a')).toBe('top\ndone 2\nline 3\nown\noutside\n');
  });

  test("a search shows line numbers too, and another server's edit is an outside change", async () => {
    const editor = await serve({ a: numbered(3) });
    await editor.ok('search', { pattern: 'line 2' });
    await (await editor.twin()).ok('insert', { path: 'a', line_number: 1, text: 'top' });
    const edit = { path: 'a', start_line: 2, end_line: 2, new_content: '' };
    expect(await editor.refusal('edit', edit)).toContain('changed from outside');
  });
});

test('a line edit is refused after an outside change that follows an overwrite', async () => {
  const editor = await serve({ a: 'old\n' });
  await editor.ok('view', { path: 'a' });
  await editor.ok('create', { path: 'a', content: 'one\ntwo\n', overwrite: true });
  writeFileSync(editor.at('a'), '// header\none\ntwo\n');
  const args = { path: 'a', start_line: 2, end_line: 2, new_content: '2' };
  expect(await editor.refusal('edit', args)).toContain('changed from outside');
  await editor.ok('create', { path: 'a', content: 'one\ntwo\n', overwrite: true });
  await editor.ok('edit', args);
  expect(editor.read('a')).toBe('one\n2\n');
});
