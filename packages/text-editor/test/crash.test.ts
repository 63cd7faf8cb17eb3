import {
  existsSync,
  linkSync,
  readdirSync,
  rmSync,
  statSync,
  utimesSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cleanEnv, tempDir } from '@tasklane/testkit';
import { describe, expect, test } from 'vitest';
import { isWindows, numbered, serve, serveDir } from './server.ts';

const FAULT = fileURLToPath(new URL('fixtures/fault.cjs', import.meta.url));
const text = (version, lines = 100) => `version ${version}\n${numbered(lines)}`;
const bump = (path, from, to) => ({
  path,
  old_str: `version ${from}\n`,
  new_str: `version ${to}\n`,
});
const records = ({ env }) => {
  const dir = join(env.TASKLANE_STATE_DIR, 'editor/pending');
  return readdirSync(dir).map((name) => join(dir, name));
};
// An empty record may be a live writer's, so it stays for a minute.
const pending = (server) => records(server).filter((file) => statSync(file).size > 0);

/** A healthy server, and a way to start others beside it that meet a fault at a chosen step. */
async function setUp() {
  const dir = tempDir({ a: text('old'), linked: text('old'), 'sub/b': text('old') });
  linkSync(join(dir, 'linked'), join(dir, 'twin'));
  const [env, plan] = [cleanEnv(), join(tempDir(), 'plan')];
  const faulty = { ...env, FAULT_PLAN: plan, NODE_OPTIONS: `--require ${JSON.stringify(FAULT)}` };
  const healthy = await serveDir(dir, env);
  let victim: typeof healthy | undefined;
  /** Makes the call, and tells whether it got as far as the fault. */
  async function callWithFault(fault, step, tool, args) {
    victim ??= await serveDir(dir, faulty);
    writeFileSync(plan, `${fault} ${step}`);
    const answer = await victim.call(tool, args).catch(() => undefined);
    if (!answer) victim = undefined;
    const wasHit = !existsSync(plan);
    rmSync(plan, { force: true });
    return { answer, wasHit };
  }
  return { healthy, callWithFault };
}

describe.skipIf(isWindows)('promise 6: a crash or a full disk', () => {
  const paths = ['a', 'linked', 'sub/b'];
  const batch = { edits: paths.map((path) => bump(path, 'old', 'newer')) };

  describe.each(['kill', 'full'])('%s at every step', (fault) => {
    test.each([
      ['an edit', 'str_replace', bump('a', 'old', 'newer'), ['a']],
      ['a batch with a hard-linked file', 'multi_edit', batch, paths],
      ['the undo of that batch', 'undo_edit', { path: 'a' }, paths],
    ])(
      'of %s leaves all old or all new, with a history to match',
      async (_, tool, args, changed) => {
        const { healthy, callWithFault } = await setUp();
        const listing = healthy.list();
        const isUndo = tool === 'undo_edit';
        const outcomes = new Set();
        for (let step = 1, wasHit = true; wasHit; step++) {
          if (isUndo) await healthy.ok('multi_edit', batch);
          const call = await callWithFault(fault, step, tool, args);
          wasHit = call.wasHit;
          expect([text('old'), text('newer')]).toContain(healthy.read('a'));
          // A server that lives has put things right by itself.
          if (!call.answer) await healthy.ok('view', { path: '.' });

          const isNew = healthy.read('a') === text('newer');
          for (const path of changed) expect(healthy.read(path)).toBe(healthy.read('a'));
          expect(healthy.list()).toEqual(listing);
          expect(statSync(healthy.at('twin')).nlink).toBe(2);
          if (call.answer) expect(call.answer.isError).toBe(isNew === isUndo);
          if (call.answer?.isError) expect(call.answer.text).toContain('The disk is full');
          if (isNew) await healthy.ok('undo_edit', { path: 'a' });
          for (const path of changed) {
            expect(healthy.read(path)).toBe(text('old'));
            expect(await healthy.refusal('undo_edit', { path })).toContain('No backup');
          }
          outcomes.add(isNew);
        }
        expect(outcomes.size).toBe(2);
        expect(pending(healthy)).toEqual([]);
      },
    );
  });

  test('a record that a kill left empty is removed once it is old', async () => {
    const { healthy, callWithFault } = await setUp();
    for (
      let step = 1;
      !(await callWithFault('kill', step, 'str_replace', bump('a', 'old', 'newer'))).answer;
      step++
    ) {
      await healthy.ok('view', { path: '.' });
      if (healthy.read('a') === text('newer')) break;
    }
    expect(records(healthy)).toHaveLength(1);
    utimesSync(records(healthy)[0], 0, 0);
    await healthy.ok('view', { path: '.' });
    expect(records(healthy)).toEqual([]);
  });

  test('a create that fails leaves no folder behind', async () => {
    const { healthy, callWithFault } = await setUp();
    const listing = healthy.list();
    let step = 1;
    const create = () => callWithFault('full', step++, 'create', { path: 'x/y/z', content: 'z' });
    while ((await create()).answer.isError) expect(healthy.list()).toEqual(listing);
    expect(step).toBeGreaterThan(5);
    expect(healthy.read('x/y/z')).toBe('z');
  });

  test('what someone writes after a crash is not reversed with the batch', async () => {
    const { healthy, callWithFault } = await setUp();
    for (let step = 1; healthy.read('linked') !== text('newer'); step++) {
      await healthy.ok('view', { path: '.' });
      await callWithFault('kill', step, 'multi_edit', batch);
    }
    expect([healthy.read('a'), healthy.read('sub/b')]).toEqual([text('newer'), text('old')]);
    for (const path of ['a', 'linked']) writeFileSync(healthy.at(path), text('by hand'));
    await healthy.ok('search', { pattern: 'version' });
    expect(paths.map(healthy.read)).toEqual([text('by hand'), text('by hand'), text('old')]);
    expect(pending(healthy)).toEqual([]);
  });

  test('kill -9 from outside, 50 times, tears no file and leaves no half of a batch', async () => {
    const names = ['a', 'b', 'c', 'd', 'single'];
    const body = (version) => text(version, 20_000);
    let editor = await serve(Object.fromEntries(names.map((name) => [name, body(0)])));
    const versionOf = (name) => {
      const content = editor.read(name);
      const version = Number(/\d+/.exec(content)[0]);
      expect(content === body(version)).toBe(true);
      return version;
    };
    const keepEditing = async (server, group) => {
      for (let n = versionOf(group[0]); ; n++) {
        const edits = group.map((name) => bump(name, n, n + 1));
        await (group.length > 1
          ? server.ok('multi_edit', { edits })
          : server.ok('str_replace', edits[0]));
      }
    };
    let cutOff = 0;
    for (let round = 0; round < 50; round++) {
      const [victim, next] = [editor, editor.twin()];
      // The kill follows a varying number of changes in the folder, so it lands all over a write.
      let changes = 1 + ((round * 7) % 40);
      const watcher = watch(victim.dir, () => --changes === 0 && victim.child.kill('SIGKILL'));
      const ends = await Promise.allSettled(
        [names.slice(0, 4), ['single']].map((group) => keepEditing(victim, group)),
      );
      watcher.close();
      for (const { reason } of ends) expect(reason.message).toContain('Connection closed');
      names.forEach(versionOf);
      if (pending(victim).length > 0) cutOff++;

      editor = await next;
      await editor.ok('view', { path: 'single', view_range: [1, 1] });
      expect(new Set(names.slice(0, 4).map(versionOf)).size).toBe(1);
      expect(editor.list()).toEqual(names);
    }
    expect(cutOff).toBeGreaterThan(0);
  });
});
