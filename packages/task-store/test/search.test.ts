import { tempDir } from '@tasklane/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exported, open } from './support.ts';

const TITLES = [
  '修复数据库连接',
  '据说数量不对',
  'ログイン画面を直す',
  '用API同步',
  'Say "hello" to *.ts',
  'Add --dry-run',
  'Port to C++',
  'Café authentication',
  'cats OR dogs',
  'Bindings for C#',
];

test.each([
  ['数据', [0]],
  ['数据库连接', [0]],
  ['连接', [0]],
  ['据', [0, 1]],
  ['接', [0]],
  ['库数', []],
  ['画面', [2]],
  ['ログイン', [2]],
  ['ﾛｸﾞｲﾝ', [2]],
  ['直す', [2]],
  ['api', [3]],
  ['用API同', [3]],
  ['"hello"', [4]],
  ['"hello', [4]],
  ['"', [4]],
  ['*', [4]],
  ['*.ts', [4]],
  ['-', [5]],
  ['--dry-run', [5]],
  ['-run', [5]],
  ['c++', [6]],
  ['c#', [9]],
  ['cafe auth', [7]],
  ['OR', [8]],
  ['hello OR port', []],
  ['title:hello', []],
  ['NEAR(', []],
  ['%', []],
])('searching for %s finds %j', async (query, found) => {
  const store = await open();
  for (const title of TITLES) store.createTask({ title });
  const { total, tasks } = store.listTasks({ query });
  expect([total, tasks.map(({ title }) => TITLES.indexOf(title))]).toEqual([found.length, found]);
});

test('words may be spread over title, description and comments, and follow edits', async () => {
  const store = await open();
  const { id } = store.createTask({ title: 'alpha', description: 'beta' });
  store.addComment(id, 'gamma ->');
  expect(store.listTasks({ query: 'gamma alpha beta ->' }).total).toBe(1);
  store.updateTask(id, { title: 'delta', description: '' });
  expect(['alpha', 'beta', 'delta gamma'].map((query) => store.listTasks({ query }).total)).toEqual(
    [0, 0, 1],
  );
});

test('any part of an unspaced title finds it, and nothing else does', async () => {
  const store = await open();
  const text = (maxLength) =>
    fc.string({ unit: fc.constantFrom(...'数据𠮷のー'), minLength: 1, maxLength });
  const titles = fc.sample(text(8), 40);
  for (const title of titles) store.createTask({ title });
  fc.assert(
    fc.property(text(4), (query) => {
      expect(store.listTasks({ query }).tasks.map(({ title }) => title)).toEqual(
        titles.filter((title) => title.includes(query)),
      );
    }),
  );
});

test('any title is found by itself', async () => {
  const store = await open();
  const text = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' }));
  fc.assert(
    fc.property(
      text.filter((title) => title.trim() !== ''),
      (title) => {
        const { id } = store.createTask({ title });
        expect(store.listTasks({ query: title, newestFirst: true }).tasks[0]?.id).toBe(id);
      },
    ),
    { numRuns: 400 },
  );
});

test('every comment of a long thread is found, also together with the title and after an import', async () => {
  const [store, copy] = [await open(), await open()];
  store.createTask({ title: 'alpha' });
  store.createTask({ title: 'word60x' });
  const words = Array.from({ length: 60 }, (_, n) => `word${n + 1}x`);
  for (const word of words) store.addComment('APP-0001', word);
  await copy.importFile(`${tempDir({ export: exported(store) })}/export`);
  for (const each of [store, copy]) {
    const total = (query) => each.listTasks({ query }).total;
    expect(words.map((word) => total(`alpha ${word}`))).toEqual(words.map(() => 1));
    expect(['word60x', 'word1x word59x word60x', 'word60x beta'].map(total)).toEqual([2, 1, 0]);
  }
});
