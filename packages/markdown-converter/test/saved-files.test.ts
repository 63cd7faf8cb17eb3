import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@tasklane/testkit';
import { describe, expect, test } from 'vitest';
import { markPlanTasks, markPlanText, parsePlan, readPlan } from '../src/index.ts';
import { DIALECTS, fixture } from './plans.ts';

const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const indent = (unit: string) => (text: string) =>
  text.replace(/^( {2})+/gm, (spaces) => unit.repeat(spaces.length / 2));
const marker = (to: string) => (text: string) =>
  text.replace(/^(\s*)-(?= \[.\]\*? (?!an example))/gmu, `$1${to}`);
const headings = (change: (words: string) => string) => (text: string) =>
  text.replace(/^##.*/gm, change);

const WAYS: Record<string, (text: string) => string | Buffer> = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'a BOM': (text) => `\uFEFF${text}`,
  'UTF-16 LE': utf16,
  'UTF-16 BE': (text) => utf16(text).swap16(),
  tabs: indent('\t'),
  'three spaces': indent('   '),
  'eight spaces': indent(' '.repeat(8)),
  ...Object.fromEntries(['*', '+', '1.', '12)'].map((to) => [`the marker ${to}`, marker(to)])),
  'upper-case headings': headings((words) => words.toUpperCase()),
  'lower-case headings': headings((words) => words.toLowerCase()),
  'text above the title': (text) => `Exported on Monday\n\n${text}`,
  'front matter': (text) => `---\nstatus: draft\n---\n${text}`,
  'no final newline': (text) => text.trimEnd(),
  'trailing spaces': (text) => text.replace(/(?<=^(?:#{2}|- \[ \] [A-Z\d]).*)(?<!Usage)$/gm, '  '),
};

async function meaning(path: string) {
  const { dialect, tasks } = await readPlan(path);
  const essence = tasks.map(({ id, text, done, dependsOn, checks, mode }) => ({
    id,
    text,
    done,
    dependsOn,
    checks,
    mode,
  }));
  return JSON.stringify({ dialect, essence }, null, 1).toLowerCase();
}

describe.each(Object.entries(WAYS))('saved with %s', (_, save) => {
  test.each(DIALECTS)(
    '%s gives the same tasks, and ticking is undone to the byte',
    async (dialect) => {
      const saved = Buffer.from(save(fixture(dialect)));
      const stateDir = tempDir({ 'clean.md': fixture(dialect), 'saved.md': saved });
      const path = join(stateDir, 'saved.md');
      expect(await meaning(path)).toBe(await meaning(join(stateDir, 'clean.md')));

      const lines = fixture(dialect).split('\n');
      const clean = await parsePlan(fixture(dialect));
      const index = clean.tasks.findLastIndex(
        ({ done, line }) => !done && /\[ \]|^#/.test(lines[line - 1] ?? ''),
      );
      const { id, doneSteps } = (await readPlan(path)).tasks[index] ?? expect.unreachable();
      await markPlanTasks(path, [{ id }], { stateDir });
      expect((await readPlan(path)).tasks[index]?.done).toBe(true);
      await markPlanTasks(path, [{ id, done: false }], { stateDir });
      expect(readFileSync(path).equals(saved)).toBe(doneSteps.length === 0);
    },
  );
});

test('a parent is ticked with its last child, whatever optional ones are open', async () => {
  const first = await markPlanText(fixture('kiro'), [{ id: '1.1' }]);
  const second = await markPlanText(first.text, [{ id: '1.2' }]);
  const undone = await markPlanText(second.text, [{ id: '1.1', done: false }]);
  expect([first, second, undone].map(({ changedLines }) => changedLines)).toEqual([
    [4],
    [3, 7],
    [3, 4],
  ]);
});

test("a parent's own work and its children are ticked apart", async () => {
  expect((await markPlanText(fixture('kiro'), [{ id: '2' }])).changedLines).toEqual([10]);
  expect((await markPlanText(fixture('kiro'), [{ id: '2.1' }])).changedLines).toEqual([12]);
});

test('steps are ticked with their task, but not boxes in its code', async () => {
  expect((await markPlanText(fixture('superpowers'), [{ id: '1' }])).changedLines).toEqual([9, 24]);
});

test('of two tasks with the same words, the named one is ticked', async () => {
  const { tasks } = await parsePlan(fixture('checklist'));
  expect(
    (await markPlanText(fixture('checklist'), [{ id: tasks[2]?.id ?? '' }])).changedLines,
  ).toEqual([13]);
});

test.each([
  ['## Task 1: A\nText', '## Task 1: A [x]\nText'],
  ['## [ ] Task 1: A\n- [ ] a', '## [x] Task 1: A\n- [x] a'],
])('a heading carries the mark in %j', async (open, done) => {
  expect((await markPlanText(open, [{ id: '1' }])).text).toBe(done);
  expect((await parsePlan(done)).tasks).toMatchObject([{ title: 'A', done: true }]);
  expect((await markPlanText(done, [{ id: '1', done: false }])).text).toBe(open);
});

test("unticking an open task keeps its steps' progress", async () => {
  expect((await markPlanText(fixture('ralphex'), [{ id: '2', done: false }])).changedLines).toEqual(
    [],
  );
});

test('an unknown id changes nothing; a link and the file mode survive a tick', async () => {
  const stateDir = tempDir({ 'real.md': '- [ ] T1 A\n' });
  const [real, link] = [join(stateDir, 'real.md'), join(stateDir, 'link.md')];
  symlinkSync(real, link);
  chmodSync(real, 0o640);
  await expect(markPlanTasks(link, [{ id: 'T1' }, { id: 'T9' }], { stateDir })).rejects.toThrow(
    'no task "T9". Its ids are: T1',
  );
  expect(readFileSync(real, 'utf8')).toBe('- [ ] T1 A\n');
  await markPlanTasks(link, [{ id: 't1' }], { stateDir });
  expect(readFileSync(real, 'utf8')).toBe('- [x] T1 A\n');
  expect([lstatSync(link).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual([true, 0o640]);
});
