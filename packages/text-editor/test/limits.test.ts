import { execFileSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { cleanEnv, tempDir } from '@tasklane/testkit';
import { beforeAll, expect, test } from 'vitest';
import { isWindows, numbered, serve, serveDir } from './server.ts';

const LONG = `${'x'.repeat(2_500_000)}middle${'y'.repeat(2_500_000)}`;
let editor: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  editor = await serve({
    small: 'small\n',
    huge: '',
    long: `${LONG}\nnext\n`,
    'trap.txt': `${'a'.repeat(60)}!\n`,
    many: 'z'.repeat(1_000_001),
    rows: numbered(20_000),
  });
  truncateSync(editor.at('huge'), 2 ** 30 + 1);
});

const everyTool = (path) =>
  Object.entries({
    view: { path },
    search: { path, pattern: 'a' },
    str_replace: { path, old_str: 'a', new_str: 'b' },
    multi_edit: { edits: [{ path, old_str: 'a', new_str: 'b' }] },
    edit: { path, start_line: 1, end_line: 1, new_content: '' },
    insert: { path, line_number: 1, text: '' },
    create: { path, content: '', overwrite: true },
  });

test('a file past the size limit is refused', async () => {
  for (const [tool, args] of everyTool('huge')) {
    expect(await editor.refusal(tool, args)).toContain('over the limit of 1024 MB');
  }
});

test.skipIf(isWindows)('a FIFO is refused, and a search passes it by', async () => {
  execFileSync('mkfifo', [editor.at('fifo')]);
  for (const [tool, args] of everyTool('fifo')) {
    expect(await editor.refusal(tool, args)).toContain('a pipe');
  }
  expect(await editor.ok('search', { pattern: 'small' })).toBe('small:1: small');
});

test('a 5 MB line gets bounded answers, and exact edits', async () => {
  const path = 'long';
  const shown = await editor.call('view', { path });
  expect(shown.text).toMatch(/^1: x{30000,36000}…$/);
  expect(shown.blocks[1]).toMatch(/Line 1 is too long.*\[2, -1\]/);
  expect(await editor.ok('search', { path, pattern: 'middle' })).toMatch(
    /^long:1: …x+middley{1,300}…$/,
  );
  const miss = await editor.refusal('str_replace', { path, old_str: 'xxMiddleyy', new_str: '' });
  expect(miss).toContain('letter case');
  expect(miss.length).toBeLessThan(1000);
  const batch = await editor.call('multi_edit', {
    edits: [{ path, old_str: 'middle', new_str: '-' }],
  });
  expect(batch.blocks).toEqual(['Applied 1 edit. Too large to show in full: long.']);
  expect(editor.read(path) === `${LONG.replace('middle', '-')}\nnext\n`).toBe(true);
  const edited = await editor.ok('edit', {
    path,
    start_line: 1,
    end_line: 1,
    new_content: 'short',
  });
  expect(edited.length).toBeLessThan(9000);
  expect(editor.read(path)).toBe('short\nnext\n');
});

test('a pattern that backtracks without end is stopped, while other calls are served', async () => {
  const order = [];
  const runaway = editor.refusal('search', { path: 'trap.txt', pattern: '(a+)+$', regex: true });
  await Promise.all([
    runaway.then(() => order.push('runaway')),
    editor.ok('view', { path: 'trap.txt' }).then(() => order.push('view')),
    editor.ok('create', { path: 'new', content: '' }).then(() => order.push('create')),
  ]);
  expect(await runaway).toContain('backtracks');
  expect(order.at(-1)).toBe('runaway');
  expect(await editor.ok('search', { path: 'trap.txt', pattern: 'a!' })).toContain('trap.txt:1');
});

test('a minified file that is too slow for a pattern is reported, and the others are searched', async () => {
  const own = await serve({ 'a.min.js': LONG, 'b.js': 'call(end);\n' });
  const { text, blocks } = await own.call('search', { pattern: '.*end', regex: true });
  expect(text).toBe('b.js:1: call(end);');
  expect(blocks[1]).toMatch(/^Skipped 1 file.*long line of a.min.js/);
});

test('a long, repetitive old_str that nearly matches everywhere gets an answer', async () => {
  const run = 'x'.repeat(200_000);
  const own = await serve({ long: LONG });
  const args = { path: 'long', old_str: `${run}!${run}`, new_str: '' };
  expect(await own.refusal('str_replace', args)).toContain('No match');
  expect(await own.ok('str_replace', { ...args, old_str: `${run}middle` })).toContain(
    '1 occurrence',
  );
});

test('too many matches or edits are refused, with a way on', async () => {
  const swap = { path: 'many', old_str: 'z', new_str: 'y' };
  expect(await editor.refusal('str_replace', swap)).toContain('Pass count');
  expect(await editor.refusal('multi_edit', { edits: Array(1001).fill(swap) })).toContain(
    '1 to 1000',
  );
  expect(await editor.ok('str_replace', { ...swap, count: 2 })).toContain('2 of 1000001');
  const swollen = { ...swap, count: 200_000, new_str: 'y'.repeat(1000) };
  expect(await editor.refusal('str_replace', swollen)).toContain('Change less at a time');
});

test('a search gives the true total of what it cannot show', async () => {
  const { text, blocks } = await editor.call('search', { path: 'rows', pattern: 'line' });
  expect(text.split('\n')).toHaveLength(200);
  expect(blocks[1]).toContain('200 of 20000');
});

test('a million matches are replaced and taken back in a small heap', async () => {
  const env = { ...cleanEnv(), NODE_OPTIONS: '--max-old-space-size=200' };
  const own = await serveDir(tempDir({ a: 'ab\n'.repeat(1e6) }), env);
  await own.ok('str_replace', { path: 'a', old_str: 'ab', new_str: 'xyz' });
  expect(own.read('a') === 'xyz\n'.repeat(1e6)).toBe(true);
  await own.ok('undo_edit', { path: 'a' });
  expect(own.read('a') === 'ab\n'.repeat(1e6)).toBe(true);
});
