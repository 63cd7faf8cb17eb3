import { chmodSync, copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { runBin, tempDir } from '@tasklane/testkit';
import { describe, expect, test } from 'vitest';
import { FORMAT } from '../src/database/migrations.ts';
import { exported, fixture, ids, open, snapshot, storeFile, withSqlite } from './support.ts';

const saved = (format = FORMAT) =>
  tempDir({ '.claude-tasks/tasks.db': readFileSync(fixture(`format-${format}.db`)) });
const schemaOf = ({ root }) =>
  withSqlite(storeFile(root), (db) =>
    db.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all(),
  );

// fixtures/make-format.mjs saves the files for a new format.
describe.each(Array.from({ length: FORMAT }, (_, index) => index + 1))('format %i', (format) => {
  test('its store opens whole, and ends up as a new one would be', async () => {
    const store = await open(saved(format));
    expect(store.getTask('APP-0001')).toMatchObject({
      claim: { actor: 'ann' },
      comments: [{ author: 'ann' }],
    });
    expect(ids(store.listTasks({ query: '数据', blocked: true }))).toEqual(['APP-0002']);
    expect(store.checklist.read()).toMatchObject({
      goal: 'Ship',
      percentage: 50,
      resources: [{ name: 'Guide' }],
    });
    expect(store.plans.find('tasks.md').steps).toMatchObject([{ stepId: 'T1' }]);
    expect(store.runs.list()).toMatchObject([{ status: 'done', costUsd: 0.25 }]);
    expect(store.attempts.activity(1)).toMatchObject([{ text: 'Read' }]);
    expect(store.createTask({ title: 'New' }).id).toBe('APP-0008');
    const fresh = await open();
    fresh.createTask({ title: 'New' });
    expect(
      schemaOf(store),
      'Released tables changed. Add a migration, and run fixtures/make-format.mjs.',
    ).toEqual(schemaOf(fresh));
  });

  test('its export gives the same data as its store', async () => {
    const store = await open(tempDir());
    await store.importFile(fixture(`format-${format}.jsonl`));
    expect(exported(store)).toBe(exported(await open(saved(format))));
    expect(ids(store.listTasks({ tag: 'ui' }))).toEqual(['APP-0001']);
  });
});

const REFUSED = {
  'a newer store': [
    'newer Tasklane',
    (file) => withSqlite(file, (db) => db.pragma('user_version = 99')),
  ],
  'a newer store with rows in its log': [
    'newer Tasklane',
    (file) => {
      const source = storeFile(saved());
      withSqlite(source, (db) => {
        db.pragma('user_version = 99');
        copyFileSync(`${source}-wal`, `${file}-wal`);
      });
    },
  ],
  'a file of text': ['is damaged', (file) => writeFileSync(file, 'not a database\n'.repeat(100))],
  'a store that was cut short': [
    'is damaged',
    (file) => writeFileSync(file, readFileSync(file).subarray(0, 20_000)),
  ],
  'a store with pages overwritten': [
    'is damaged',
    (file) => writeFileSync(file, readFileSync(file).fill(7, 4096, 20_480)),
  ],
  "another program's database": [
    'is not a task store',
    (file) => {
      writeFileSync(file, '');
      withSqlite(file, (db) => db.exec('CREATE TABLE recipes (name)'));
    },
  ],
};

test.each(Object.entries(REFUSED))(
  '%s is refused and stays untouched',
  async (_name, [cause, spoil]) => {
    const dir = saved();
    writeFileSync(`${dirname(storeFile(dir))}/.gitignore`, '*\n');
    spoil(storeFile(dir));
    const before = snapshot(dir);
    const store = await open(dir);
    expect(() => store.listTasks()).toThrow(cause);
    expect(() => store.createTask({ title: 'Refused' })).toThrow(cause);
    store.close();
    expect(snapshot(dir)).toEqual(before);
  },
);

test('a store that a newer release upgrades while it is open is refused from then on', async () => {
  const store = await open(saved());
  store.createTask({ title: 'In time' });
  withSqlite(storeFile(store.root), (db) => db.pragma('user_version = 99'));
  expect(() => store.createTask({ title: 'Too late' })).toThrow('newer Tasklane');
});

test.skipIf(process.platform === 'win32')(
  'a read-only folder gets a clear error and stays untouched',
  async () => {
    const [empty, full] = [tempDir(), saved()];
    const before = snapshot(full);
    for (const [cwd, folder] of [
      [empty, empty],
      [full, dirname(storeFile(full))],
    ]) {
      chmodSync(dirname(cwd), 0o755);
      chmodSync(folder, 0o555);
      const { stdout } = await runBin(fixture('unprivileged.mjs'), { cwd });
      chmodSync(folder, 0o755);
      expect(stdout).toMatch(/^store_read_only .*tasks\.db .*not writable/);
    }
    expect(existsSync(dirname(storeFile(empty)))).toBe(false);
    expect(snapshot(full)).toEqual(before);
  },
);
