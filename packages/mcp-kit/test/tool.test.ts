import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TasklaneError } from '@tasklane/base';
import { tempDir } from '@tasklane/testkit';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import * as z from 'zod';
import { defineTool, fitItems, Reply } from '../src/index.ts';

const stateDir = tempDir();
const project = { dir: tempDir(), isDefault: false };
const setting = { project, stateDir, signal: new AbortController().signal, progress() {} };

const input = {
  workFolder: z.string().optional(),
  count: z.int().min(1).optional(),
  force: z.boolean().optional(),
  stage: z.enum(['in-progress', 'depends-on']).optional(),
  tags: z.array(z.string()).optional(),
  items: z.array(z.object({ task_name: z.string(), done: z.boolean().optional() })).optional(),
};
const make = (run, more = {}) =>
  defineTool({ name: 't', description: '', effect: 'read', input, run, ...more })();
const echo = make((args) => args, {
  aliases: { cwd: 'workFolder' },
  valueAliases: { 'blocked-by': 'depends-on' },
  ignored: ['legacy'],
});
const texts = async (tool, args) =>
  (await tool.call(args, setting)).content.map(({ text }) => text);

test.each([
  [
    { count: '3', force: 'True' },
    { count: 3, force: true },
  ],
  [{ work_folder: 'a', count: null }, { workFolder: 'a' }],
  [{ cwd: 12, legacy: true }, { workFolder: '12' }],
  [{ workFolder: '{"a":1}' }, { workFolder: '{"a":1}' }],
  [{ stage: 'In Progress' }, { stage: 'in-progress' }],
  [{ stage: 'BLOCKED_BY' }, { stage: 'depends-on' }],
  [{ tags: '["a","b"]' }, { tags: ['a', 'b'] }],
  [{ tags: 'a' }, { tags: ['a'] }],
  [{ items: '[{"taskName":"a","done":"false"}]' }, { items: [{ task_name: 'a', done: false }] }],
  [undefined, {}],
])('%j is repaired', async (given, expected) => {
  expect(JSON.parse((await texts(echo, given))[0])).toEqual(expected);
});

test.each([
  [{ workFolde: 'a' }, 'Unknown argument "workFolde". Valid arguments: workFolder, count,'],
  [{ items: [{ task_name: 'a', don: 1 }] }, '"items[0].don". Valid arguments: task_name, done.'],
  [{ constructor: 1 }, 'Unknown argument "constructor"'],
  [{ cwd: 'a', workFolder: 'b' }, 'workFolder was given twice'],
  [{ items: [{}] }, 'items[0].task_name is required'],
  [{ count: '' }, 'count: Invalid input: expected number'],
  [{ stage: 'x' }, '"in-progress"|"depends-on" (got "x")'],
])('%j is refused with its cause', async (given, message) => {
  expect(await echo.call(given, setting)).toEqual({
    isError: true,
    content: [{ type: 'text', text: expect.stringContaining(message) }],
  });
});

test('any arguments give a result or an explained error', async () => {
  const args = fc.dictionary(fc.constantFrom(...Object.keys(input), 'cwd'), fc.jsonValue());
  await fc.assert(
    fc.asyncProperty(args, async (given) => {
      expect((await texts(echo, given))[0]).toMatch(
        /^(\{|Invalid arguments|Unknown argument|\w+ was)/,
      );
    }),
  );
});

test('annotations follow the effect, and a union is caught before any client sees it', () => {
  expect(echo.listing().annotations).toMatchObject({ readOnlyHint: true, destructiveHint: false });
  expect(make(String, { effect: 'agent' }).listing().annotations.destructiveHint).toBe(true);
  const union = make(String, { input: { a: z.string().nullable() } });
  expect(() => union.listing()).toThrow('one plain type');
});

test('failures are explained without errno text or a stack', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const failing = async (run) => (await texts(make(run), {}))[0];
  expect(await failing(() => Promise.reject(new TasklaneError('x', 'Do this.')))).toBe('Do this.');
  const missing = join(stateDir, 'missing');
  expect(await failing(() => readFileSync(missing))).toBe(
    `${missing} does not exist. Check the path and try again.`,
  );
  expect(log).not.toHaveBeenCalled();
  expect(await failing(() => null.x)).toMatch(/^Tasklane hit an unexpected fault: [^\n]*$/);
  expect(log).toHaveBeenCalledOnce();
});

test('oversized text and JSON go whole to files, and short blocks stay', async () => {
  const long = '🙂'.repeat(50_000);
  const [text, facts] = await texts(
    make(() => new Reply([long, { ok: true }])),
    {},
  );
  expect(text.length + facts.length).toBeLessThanOrEqual(40_000);
  expect(text.isWellFormed()).toBe(true);
  expect(facts).toBe('{"ok":true}');
  expect(readFileSync(/are in (.*)\]$/.exec(text)[1], 'utf8') === long).toBe(true);

  const { file } = JSON.parse(
    (
      await texts(
        make(() => ({ long })),
        {},
      )
    )[0],
  );
  expect(JSON.parse(readFileSync(file, 'utf8')).long === long).toBe(true);
});

test('items are cut whole', () => {
  expect(fitItems(['aaa', 'bbb', 'c'], String, 8)).toEqual(['aaa', 'bbb']);
});
