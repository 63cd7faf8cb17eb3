import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { interleave, type Row } from '../lib/measure.ts';
import { PEER, sourceLines, startBoth } from './contenders.ts';

const MB = 2 ** 20;
const TREE_FILES = 2000;

type Run = (round: number) => Promise<number>;

/** The other tools, and a file with CRLF endings. */
export async function otherWork(): Promise<Row[]> {
  const lines = sourceLines(MB);
  const small = `${sourceLines(10_000).join('\n')}\n`;
  const slots = (round: number) => Array.from({ length: 20 }, (_, n) => `slot ${n} = ${round};`);
  const pair = (round: number) => `first(${round});\nsecond();`;
  const tree = Array.from({ length: TREE_FILES }, (_, n) => [
    `tree/${n % 40}/${n}.js`,
    n === 1234 ? `${small}needle();\n` : small,
  ]);
  const { ours, peer } = await startBoth({
    ...Object.fromEntries(tree),
    'crlf.js': [...lines, pair(0)].join('\n').replaceAll('\n', '\r\n'),
    'batch.js': [...lines, ...slots(0)].join('\n'),
    'lines.js': lines.join('\n'),
  });
  const rows: Row[] = [];
  const compare = async (work: string, runs: { ours: Run; peer?: Run }) => {
    const taken = await interleave(
      { ours: runs.ours, peer: runs.peer ?? (async () => 0) },
      { rounds: 15, warmUp: 3 },
    );
    const against = runs.peer && { name: PEER, value: taken.peer };
    rows.push({ work, unit: 'ms', ours: taken.ours, against });
  };
  const has = (part: string) => (text: string) => text.includes(part);
  const peerEdit = async (name: string, olds: string[], news: string[], expected: string) => {
    const edits = olds.map((oldText, n) => ({ oldText, newText: news[n] }));
    const ms = await peer.time('edit_file', { path: join(peer.dir, name), edits }, has(expected));
    peer.flush(name);
    return ms;
  };

  await compare('Replace two lines, 1 MB with CRLF', {
    ours: (n) =>
      ours.time(
        'str_replace',
        { path: 'crlf.js', old_str: pair(n), new_str: pair(n + 1) },
        has('Replaced 1'),
      ),
    peer: (n) => peerEdit('crlf.js', [pair(n)], [pair(n + 1)], `+first(${n + 1})`),
  });
  await compare('20 replacements in one call, 1 MB', {
    ours(n) {
      const edits = slots(n).map((old_str, at) => ({
        path: 'batch.js',
        old_str,
        new_str: slots(n + 1)[at],
      }));
      return ours.time('multi_edit', { edits }, has(`+slot 19 = ${n + 1};`));
    },
    peer: (n) => peerEdit('batch.js', slots(n), slots(n + 1), `+slot 19 = ${n + 1};`),
  });
  const absent = 'return response.json({ id:  7003 });';
  await compare('A miss, 1 MB', {
    ours: () =>
      ours.time(
        'str_replace',
        { path: 'lines.js', old_str: absent, new_str: '' },
        has('at line 7004'),
      ),
    peer: () => peerEdit('lines.js', [absent], [''], 'Could not find'),
  });
  await compare('Edit a line by number, 1 MB', {
    ours: (n) =>
      ours.time(
        'edit',
        { path: 'lines.js', start_line: 9000, end_line: 9000, new_content: `${n}` },
        has('9000-9000'),
      ),
  });
  await compare('Create a file, 10 KB', {
    ours: (n) => ours.time('create', { path: `new-${n}.js`, content: small }, has('Success')),
    peer: (n) =>
      peer.time(
        'write_file',
        { path: join(peer.dir, `new-${n}.js`), content: small },
        has('Success'),
      ),
  });
  assert.equal(readFileSync(join(ours.dir, 'new-0.js'), 'utf8'), small);
  await compare('View a whole file, 10 KB', {
    ours: () => ours.time('view', { path: 'new-0.js' }, has('\n100: } // 99\n')),
    peer: () => peer.time('read_text_file', { path: join(peer.dir, 'new-0.js') }, has(small)),
  });
  for (const [kind, query] of [
    ['text', { pattern: 'needle(' }],
    ['a regular expression', { pattern: String.raw`ne+dle\(`, regex: true }],
  ] as const) {
    await compare(`Search 2,000 files of 10 KB for ${kind}`, {
      ours: () =>
        ours.time('search', { path: 'tree', ...query }, (text) =>
          /^tree\/34\/1234.js:\d+: needle\(\);$/.test(text),
        ),
    });
  }
  return rows;
}
