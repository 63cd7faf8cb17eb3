import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@tasklane/testkit';
import { applyPatch } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHUNK_BYTES } from '../src/bytes/content.ts';
import { finderOf } from '../src/bytes/needle.ts';
import { createTextEditor } from '../src/index.ts';

// The model is a list of lines as strings, with encoders that share nothing with the editor's.
const byTable = (table) => (text) => {
  const toBytes = (character) => String.fromCharCode(...table[character]);
  return Buffer.from(text.replace(/[\u{100}-\u{10FFFF}]/gu, toBytes), 'latin1');
};
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const FORMATS = [
  { letters: ['é', '😀'], encode: (text) => Buffer.from(text) },
  { letters: ['é', '語'], encode: (text) => Buffer.from(`\uFEFF${text}`) },
  { letters: ['\u0a61', '\u6100', '😀'], encode: utf16 },
  { letters: ['\u0d0a', '\u6100'], encode: (text) => utf16(text).swap16() },
  { letters: ['é', '€'], encoding: 'latin1', encode: byTable({ '€': [0x80] }) },
  {
    letters: ['表', 'Ｂ', 'ｱ'],
    encoding: 'shift_jis',
    encode: byTable({ 表: [0x95, 0x5c], Ｂ: [0x82, 0x61], ｱ: [0xb1] }),
  },
  {
    letters: ['乗', '😀'],
    encoding: 'gb18030',
    encode: byTable({ 乗: [0x81, 0x5c], '😀': [0x94, 0x39, 0xfc, 0x36] }),
  },
];

const lf = (text) => text.replaceAll('\r\n', '\n');
const linesOf = (text) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
const bare = (line) => line.replace(/\r?\n$/, '');

/** Where an edit falls and its text with LF, or nothing if it must be refused. */
function spansOf(text, edit) {
  if (edit.kind === 'replace') {
    const { oldText, newText, count } = edit;
    const pattern = new RegExp(oldText.replace(/[\\$]/g, '\\$&').replaceAll('\n', '\r?\n'), 'g');
    const matches = oldText === '' || oldText === newText ? [] : [...text.matchAll(pattern)];
    const spans = matches.slice(0, count).map((m) => [m.index, m.index + m[0].length, newText]);
    return spans.length > 0 ? spans : undefined;
  }
  const lines = linesOf(text);
  const isInsert = edit.kind === 'insert';
  const [first, last] = [edit.line, isInsert ? edit.line - 1 : edit.line + edit.extra];
  if (!isInsert && last > lines.length) return undefined;
  let [start, end] = [first - 1, last].map((count) => lines.slice(0, count).join('').length);
  let added = !isInsert && edit.text === '' ? '' : edit.text.replace(/\n?$/, '\n');
  added = '\n'.repeat(Math.max(0, first - 1 - lines.length)) + added;
  if (/[^\n]$/.test(text) && start <= text.length && end === text.length) {
    const above = lines[first - 2] ?? '';
    if (added === '' && bare(above)) start -= above.length - bare(above).length;
    added = (isInsert ? '\n' : '') + added.replace(/([^\n])\n$/, '$1');
  }
  return [[start, end, added]];
}

const scenario = fc.constantFrom(...FORMATS).chain((format) => {
  const letters = ['a', 'b', '\\', '$&', '\t', '6', ...format.letters];
  const from = (units, maxLength) =>
    fc.array(fc.constantFrom(...units), { maxLength, size: 'max' }).map((parts) => parts.join(''));
  const typed = (maxLength) => from([...letters, '\n', '\n', '\n'], maxLength);
  const line = fc.integer({ min: 1, max: 7 });
  const edit = fc.oneof(
    fc.record({
      kind: fc.constant('replace'),
      oldText: typed(3),
      newText: typed(5),
      count: fc.constantFrom(undefined, 1, 2),
    }),
    fc.record({ kind: fc.constant('editLines'), line, extra: fc.nat(2), text: typed(6) }),
    fc.record({ kind: fc.constant('insert'), line, text: typed(6) }),
  );
  return fc.record({
    format: fc.constant(format),
    text: fc
      .constantFrom(['\n'], ['\r\n'], ['\n', '\r\n'])
      .chain((ends) => from([...letters, ...ends, ...ends], 40)),
    edits: fc.array(edit, { minLength: 1, maxLength: 8 }),
    shift: fc.nat(40),
  });
});

const [baseDir, stateDir] = [tempDir(), tempDir()];
const editor = createTextEditor({ baseDir, stateDir });
let made = 0;

async function agreesWithModel({ format, text: original, edits }) {
  const { encode, encoding } = format;
  const file = { path: `${++made}.txt`, encoding };
  const onDisk = () => readFileSync(join(baseDir, file.path));
  writeFileSync(join(baseDir, file.path), encode(original));
  const earlier = [];
  let text = original;
  for (const { kind, line, extra, ...rest } of edits) {
    const spans = spansOf(text, { kind, line, extra, ...rest });
    const done = editor[kind]({ ...file, ...rest, line, startLine: line, endLine: line + extra });
    if (spans) {
      await done;
      earlier.push(encode(text));
      text = withSpans(text, spans, onDisk(), encode);
    } else await expect(done).rejects.toMatchObject({ name: 'TasklaneError' });
    expect(onDisk().equals(encode(text))).toBe(true);
    expect((await editor.view(file)).lines).toEqual(linesOf(text).map(bare));
  }
  for (const bytes of earlier.reverse()) {
    await editor.undo(file);
    expect(onDisk().equals(bytes)).toBe(true);
  }
  await expect(editor.undo(file)).rejects.toMatchObject({ code: 'nothing_to_undo' });
}

// A new line must end as the file's lines do. Only where those are mixed may it end either way,
// and then the model follows the file. All bytes outside the spans are the model's own.
function withSpans(text, spans, actual, encode) {
  const endings = new Set(text.match(/\r?\n/g) ?? ['\n']);
  const fits = (prefix) => actual.subarray(0, encode(prefix).length).equals(encode(prefix));
  let [result, kept] = ['', 0];
  for (const [start, end, added] of spans) {
    const [first, ...others] = added.split('\n');
    result += text.slice(kept, start) + first;
    for (const line of others) {
      result += ([...endings].find((ending) => fits(result + ending)) ?? [...endings][0]) + line;
    }
    kept = end;
  }
  return result + text.slice(kept);
}

test('random edits agree with a model, and undoing them gives back the bytes', async () => {
  await fc.assert(fc.asyncProperty(scenario, agreesWithModel), { numRuns: 200 });
});

test('so do edits where one chunk of a large file meets the next', async () => {
  const atChunkEnd = scenario.map(({ shift, ...rest }) => {
    const unit = rest.format.encode('--').length - rest.format.encode('-').length;
    return { ...rest, text: '-'.repeat(CHUNK_BYTES / unit - shift) + rest.text };
  });
  await fc.assert(fc.asyncProperty(atChunkEnd, agreesWithModel), { numRuns: 60 });
});

test("a batch's diff turns the old text into the new, and its undo turns it back", async () => {
  const word = fc.constantFrom('a', 'b', 'ab', 'a\n', '\nb', '\n', 'b\n\n');
  const line = fc.constantFrom('a\n', 'b\n', '\n', 'c\n'.repeat(5), 'a');
  const edits = fc.array(fc.tuple(word, fc.oneof(word, fc.constant(''))), {
    minLength: 1,
    maxLength: 4,
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(line, { minLength: 5, maxLength: 30 }),
      edits,
      fc.boolean(),
      async (parts, pairs, isCrlf) => {
        const before = parts.join('');
        let after = before;
        for (const [from, to] of pairs) {
          fc.pre(from !== to && after.includes(from) && after.includes('\n'));
          after = after.replaceAll(from, to);
        }
        const saved = (text) => (isCrlf ? text.replaceAll('\n', '\r\n') : text);
        const path = `${++made}.txt`;
        const onDisk = () => readFileSync(join(baseDir, path), 'utf8');
        writeFileSync(join(baseDir, path), saved(before));
        const batch = pairs.map(([oldText, newText]) => ({
          path,
          oldText,
          newText,
          count: undefined,
        }));
        const { diff } = await editor.multiEdit({ edits: batch });
        expect(onDisk()).toBe(saved(after));
        expect(diff ? applyPatch(before, lf(diff)) : before).toBe(after);
        await editor.undo({ path });
        expect(onDisk()).toBe(saved(before));
      },
    ),
  );
});

test('the search for a long needle finds what a plain comparison finds', () => {
  const part = fc.constantFrom('a'.repeat(70), 'ab'.repeat(40), 'a', 'b');
  const text = fc.array(part, { minLength: 12, maxLength: 40 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, fc.nat(100), fc.integer({ min: 150, max: 400 }), (half, from, length) => {
      const haystack = half + half;
      const needle = haystack.slice(from % half.length).slice(0, length);
      const expected = [...haystack].flatMap((_, at) =>
        haystack.startsWith(needle, at) ? [at] : [],
      );
      expect([...finderOf(Buffer.from(needle))(Buffer.from(haystack))]).toEqual(expected);
    }),
  );
});
