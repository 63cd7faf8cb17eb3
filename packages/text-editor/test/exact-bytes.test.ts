import { chmodSync, chownSync, linkSync, statSync, writeFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { hex, isRoot, isWindows, numbered, serve } from './server.ts';

let editor: Awaited<ReturnType<typeof serve>>;
let made = 0;
beforeAll(async () => {
  editor = await serve();
});

function file(content) {
  const path = `file-${++made}.txt`;
  writeFileSync(editor.at(path), content);
  return path;
}
const swap = (old_str, new_str, more = {}) => ['str_replace', { old_str, new_str, ...more }];
const lines = (start_line, end_line, new_content) => [
  'edit',
  { start_line, end_line, new_content },
];
const add = (line_number, text) => ['insert', { line_number, text }];

describe('promise 1: only the asked-for bytes change', () => {
  test.each([
    ['a BOM and tabs stay', '\uFEFF\ta\n\tb\n', lines(1, 1, '\tA'), '\uFEFF\tA\n\tb\n'],
    ['text goes in after the BOM', '\uFEFFa\n', add(1, 'top'), '\uFEFFtop\na\n'],
    ['LF matches CRLF', 'a\r\nb\r\nc\r\n', swap('a\nb', 'x\ny\nz'), 'x\r\ny\r\nz\r\nc\r\n'],
    ['a leading LF takes its CR along', 'a\r\nb\r\n', swap('\nb', ''), 'a\r\n'],
    ['CRLF matches LF', 'a\nb\n', swap('a\r\nb', 'x\r\ny'), 'x\ny\n'],
    ['a typed CR converts endings', 'a\r\nb\r\n', swap('\r\n', '\n'), 'a\nb\n'],
    ['a split line keeps its ending', 'a\nb c\r\nd\n', swap(' ', '\n'), 'a\nb\r\nc\r\nd\n'],
    ['moved lines keep theirs', 'a\nb\r\nc\n', swap('a\nb\nc', 'n\na\nb\nc'), 'n\na\nb\r\nc\n'],
    ['edited lines keep theirs', 'a\nb\r\nc\n', lines(1, 3, 'A\nB\nC'), 'A\nB\r\nC\n'],
    ['no final newline: edit', 'a\nb', lines(2, 2, 'B\n'), 'a\nB'],
    ['no final newline: delete', 'a\r\nb', lines(-1, -1, ''), 'a'],
    ['no final newline: append', 'a\r\nb', add(3, 'c'), 'a\r\nb\r\nc'],
    ['$& is text', 'a.c abc', swap('a.c', "$& $1 $$ $'"), "$& $1 $$ $' abc"],
    ['count takes the first matches', 'x x x', swap('x', 'y', { count: 2 }), 'y y x'],
    ['matches do not overlap', 'aaaaa', swap('aa', 'b'), 'bba'],
    ['empty content deletes lines', 'a\nb\nc\n', lines(2, 2, ''), 'a\nc\n'],
    [
      'overwriting keeps the BOM and endings',
      '\uFEFFa\r\n',
      ['create', { content: 'x\ny\n', overwrite: true }],
      '\uFEFFx\r\ny\r\n',
    ],
  ])('%s', async (_, before, [tool, args], after) => {
    const path = file(before);
    await editor.ok(tool, { path, ...args });
    expect(editor.read(path)).toBe(after);
    await editor.ok('undo_edit', { path });
    expect(editor.read(path)).toBe(before);
  });

  test.skipIf(isWindows)('mode and owner stay', async () => {
    const path = file('a');
    if (isRoot) chownSync(editor.at(path), 1234, 4321);
    chmodSync(editor.at(path), 0o4751);
    const { mode, uid, gid } = statSync(editor.at(path));
    await editor.ok('str_replace', { path, old_str: 'a', new_str: 'b' });
    expect(statSync(editor.at(path))).toMatchObject({ mode, uid, gid });
  });

  test('hard links stay, also when a batch names both', async () => {
    const path = file('one two three');
    linkSync(editor.at(path), editor.at('link'));
    await editor.ok('str_replace', { path, old_str: 'one', new_str: '1' });
    expect(editor.read('link')).toBe('1 two three');
    const edits = [
      { path, old_str: 'two', new_str: '2' },
      { path: 'link', old_str: 'three', new_str: '3' },
    ];
    await editor.ok('multi_edit', { edits });
    expect([editor.read(path), editor.read('link')]).toEqual(['1 2 3', '1 2 3']);
    expect(statSync(editor.at(path)).nlink).toBe(2);
  });
});

describe('promise 2: encodings', () => {
  const le = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

  test.each([
    ['UTF-16LE', undefined, le('é😀\r\nb'), swap('😀\nb', '語\nc'), le('é語\r\nc')],
    ['UTF-16BE', undefined, le('a\n').swap16(), add(2, 'Ċ'), le('a\nĊ\n').swap16()],
    [
      'UTF-16 across two units',
      undefined,
      le('\u6100\u4e00a'),
      swap('a', 'b'),
      le('\u6100\u4e00b'),
    ],
    ['a BOM overrules the argument', 'latin1', le('é'), swap('é', '語'), le('語')],
    ['latin1', 'latin1', hex('e9 81 61'), swap('a', 'ü'), hex('e9 81 fc')],
    ['a second byte like \\', 'Shift-JIS', hex('955c 5c'), swap('\\', '/'), hex('955c 2f')],
    ['a character with two codes', 'cp932', hex('8790 61'), swap('a', '表'), hex('8790 955c')],
    ['gbk', 'gbk', hex('d6d0 cec4 0a'), swap('文', '国'), hex('d6d0 b9fa 0a')],
  ])('%s', async (_, encoding, before, [tool, args], after) => {
    const path = file(before);
    await editor.ok(tool, { path, encoding, ...args });
    expect(editor.bytes(path)).toEqual(after);
    await editor.ok('undo_edit', { path, encoding });
    expect(editor.bytes(path)).toEqual(before);
  });

  test('view, search and create take an encoding', async () => {
    const named = { path: 'sjis.txt', encoding: 'shift_jis' };
    await editor.ok('create', { ...named, content: '表\n' });
    expect(editor.bytes('sjis.txt')).toEqual(hex('955c0a'));
    expect(await editor.ok('view', named)).toBe('1: 表');
    expect(await editor.ok('search', { ...named, pattern: '表' })).toBe('sjis.txt:1: 表');
    await editor.ok('create', { path: 'wide.txt', encoding: 'utf-16le', content: 'a' });
    expect(editor.bytes('wide.txt')).toEqual(le('a'));
  });

  test.each([
    ['latin1 as UTF-8', hex('61 e9'), /not valid UTF-8.*encoding argument/],
    [
      'one bad byte far in',
      Buffer.concat([Buffer.from(`a\n${numbered(9e4)}`), hex('e9')]),
      /UTF-8/,
    ],
    ['binary', hex('61 00 01'), /binary/],
    ['UTF-16 with an odd size', hex('fffe 6100 61'), /damaged/],
  ])('every tool refuses %s', async (_, before, message) => {
    const path = file(before);
    const calls = [swap('a', 'b'), lines(1, 1, 'b'), add(1, 'b'), ['view', {}]];
    calls.push(['create', { content: 'b', overwrite: true }], ['search', { pattern: 'a' }]);
    for (const [tool, args] of calls) {
      expect(await editor.refusal(tool, { path, ...args })).toMatch(message);
    }
    expect(editor.bytes(path).equals(before)).toBe(true);
  });

  test.each([
    ['latin1', '語', 'U+8A9E'],
    ['shift_jis', '¥', 'U+00A5'],
    ['utf-8', '\uD83D', 'U+D83D'],
    ['utf-8', '\0', 'U+0000'],
    ['iso-2022-jp', 'b', 'not supported'],
  ])('%s is never given a stand-in for %j', async (encoding, new_str, message) => {
    const path = file('a');
    const args = { path, encoding, old_str: 'a', new_str };
    expect(await editor.refusal('str_replace', args)).toContain(message);
    expect(editor.read(path)).toBe('a');
  });
});

describe('promise 3: no false success', () => {
  test.each([
    [swap('zzz', 'b'), 'No match'],
    [swap('', 'b'), 'old_str is empty'],
    [swap('b', 'b'), 'are the same'],
    [swap('b', 'c', { count: 0 }), 'count'],
    [swap('b', 'c', { expected_count: 1 }), 'occurs 2 times'],
    [lines(0, 1, 'x'), 'no lines 0 to 1'],
    [lines(2, 1, 'x'), 'no lines 2 to 1'],
    [lines(2, 3, 'x'), 'Use 1 to 2'],
    [add(0, 'x'), 'no line 0'],
    [['insert', { text: 'x' }], 'exactly one'],
    [['insert', { text: 'x', line_number: 1, insert_line: 1 }], 'exactly one'],
    [['create', { content: 'x' }], 'already exists'],
    [['view', { view_range: [3, 4] }], 'no lines 3 to 4'],
    [['view', { view_range: [2, 1] }], 'no lines 2 to 1'],
  ])('%j changes neither the file nor its history', async ([tool, args], message) => {
    const path = file('a\nb\n');
    await editor.ok('str_replace', { path, old_str: 'a', new_str: 'b' });
    expect(await editor.refusal(tool, { path, ...args })).toContain(message);
    expect(editor.read(path)).toBe('b\nb\n');
    await editor.ok('undo_edit', { path });
    expect(editor.read(path)).toBe('a\nb\n');
  });

  test.each([
    [
      'if (ready) {\n    start("now");',
      /line 40001:\n40001: if \(ready\) \{\n40002: \tstart.*\n.*whitespace.*\\t/,
    ],
    ['START("NOW")', /line 40002:\n.*\n.*letter case/],
    ['start(“now”);', /line 40002:\n.*\n.*look alike/],
    [
      'if (ready) {\n\tstart("later");',
      /line 40001:[\s\S]*old_str has .*later.* the file has .*now/,
    ],
    ['quite unrelated', /Nothing like it/],
  ])('a miss of %j shows the nearest text and what differs', async (old_str, message) => {
    const before = `${numbered(40_000)}if (ready) {\r\n\tstart("now");\n}\n`;
    const path = file(before);
    expect(await editor.refusal('str_replace', { path, old_str, new_str: 'x' })).toMatch(message);
    expect(editor.read(path)).toBe(before);
  });
});

test.each([
  ['start() {\rend\r', 'lone CRs'],
  ['start() {  \nend\n', 'only in whitespace'],
])('a miss in %j names its cause', async (content, cause) => {
  const args = { path: file(content), old_str: 'start() {\n', new_str: '' };
  expect(await editor.refusal('str_replace', args)).toContain(cause);
});

describe('promise 8: exact views and inserts', () => {
  test.each([
    ['a\nb\n', undefined, '1: a\n2: b'],
    ['\uFEFFa\r\n\r\n', undefined, '1: a\n2: '],
    ['a\nb\nc', [2, -1], '2: b\n3: c'],
    ['a\nb\nc\n', [-1, -1], '3: c'],
    ['a\nb\n', [2, 50], '2: b'],
    ['\n', undefined, '1: '],
  ])('%j, range %j', async (content, view_range, rows) => {
    expect(await editor.ok('view', { path: file(content), view_range })).toBe(rows);
  });

  test('an empty file has no line', async () => {
    expect(await editor.ok('view', { path: file('') })).toMatch(/^file-\d+.txt is empty\.$/);
  });

  test('a large file is exact anywhere, also after it changes', async () => {
    const path = file(numbered(300_000, '\r\n'));
    for (const first of [299_999, 1, 150_000, 22_771]) {
      expect(await editor.ok('view', { path, view_range: [first, first + 1] })).toBe(
        `${first}: line ${first}\n${first + 1}: line ${first + 1}`,
      );
    }
    writeFileSync(editor.at(path), `\n${numbered(300_000, '\r\n')}`);
    expect(await editor.ok('view', { path, view_range: [150_000, 150_000] })).toMatch(/149999$/);
  });

  test('a view that does not fit says how to go on, and nothing is left out', async () => {
    const path = file(numbered(5000));
    const rows = [];
    for (let view_range = [1, -1]; view_range; ) {
      const { text, blocks } = await editor.call('view', { path, view_range });
      rows.push(text.replace(/^\d+: /gm, ''));
      view_range = blocks[1] && JSON.parse(/of 5000.*(\[.*\])/.exec(blocks[1])[1]);
    }
    expect(rows.length).toBeGreaterThan(1);
    expect(`${rows.join('\n')}\n`).toBe(numbered(5000));
  });

  test.each([
    [{ line_number: 2, text: 'x' }, 'a\nx\nb\n'],
    [{ insert_line: 2, insert_text: 'x\n' }, 'a\nb\nx\n'],
    [{ insert_line: 0, new_str: 'x\n\n' }, 'x\n\na\nb\n'],
    [{ insert_line: -1, text: 'x' }, 'a\nb\nx\n'],
    [{ line_number: 5, text: 'x' }, 'a\nb\n\n\nx\n'],
    [{ line_number: 1, text: '' }, '\na\nb\n'],
  ])('insert %j', async (args, after) => {
    const path = file('a\nb\n');
    await editor.ok('insert', { path, ...args });
    expect(editor.read(path)).toBe(after);
  });

  test('padding has a limit', async () => {
    const args = { path: file('a\n'), line_number: 10_003, text: 'x' };
    expect(await editor.refusal('insert', args)).toContain('limit of 10000');
    expect(await editor.ok('insert', { ...args, line_number: 10_002 })).toContain('10000 blank');
  });
});
