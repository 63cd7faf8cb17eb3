import { once } from 'node:events';
import { connect, startBin, tempDir } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { fixture, open, storeFile, withSqlite } from './support.ts';

const eightServers = (cwd) =>
  Promise.all(Array.from({ length: 8 }, () => connect('task-store', { cwd })));

async function succeed(server, tool, args) {
  const { text, isError } = await server.call(tool, args);
  expect(isError, text).toBe(false);
  return text;
}

test('8 processes write at once to a store that does not exist yet, and nothing is lost', async () => {
  const dir = tempDir({}, 'app');
  const servers = await eightServers(dir);
  const made = await Promise.all(
    servers.map(async (server, worker) => {
      const mine = [];
      for (let n = 0; n < 40; n++) {
        const [title, actor] = [`${worker}/${n}`, `worker ${worker}`];
        const [id] = (await succeed(server, 'create_task', { title, type: 'feat', actor })).match(
          /APP-\d+/,
        );
        await succeed(server, 'update_task', { task_id: id, estimate: title, actor });
        await succeed(server, 'add_comment', { task_id: 'APP-0001', body: title, actor });
        await succeed(server, 'add_checklist_item', { task: title, position: 0 });
        mine.push({ id, title });
      }
      return mine;
    }),
  );
  const store = await open(dir);
  const titles = made
    .flat()
    .map(({ title }) => title)
    .sort();
  expect(new Set(made.flat().map(({ id }) => id)).size).toBe(320);
  for (const { id, title } of made.flat())
    expect(store.findTask(id)).toMatchObject({ title, estimate: title });
  expect(
    store
      .getComments('APP-0001')
      .map(({ body }) => body)
      .sort(),
  ).toEqual(titles);
  expect(
    store.checklist
      .read()
      .items.map(({ title }) => title)
      .sort(),
  ).toEqual(titles);
  expect(store.projectInfo().total).toBe(641);
});

test('8 processes drain 500 ready tasks, and each goes to exactly one', async () => {
  const store = await open();
  const all = Array.from(
    { length: 500 },
    (_, n) => store.createTask({ title: `Task ${n}`, stage: 'planned' }).id,
  );
  const taken = await Promise.all(
    (await eightServers(store.root)).map(async (server, worker) => {
      const mine = [];
      for (;;) {
        const text = await succeed(server, 'next_task', { claim: true, actor: `worker ${worker}` });
        if (text.startsWith('No task is ready.')) return mine;
        mine.push(text.split(' ')[0]);
      }
    }),
  );
  expect(taken.flat().sort()).toEqual(all);
  for (const [worker, mine] of taken.entries()) {
    for (const id of mine) expect(store.getTask(id).claim.actor).toBe(`worker ${worker}`);
  }
});

test('after each of 50 kills during writes, the store is sound and holds every acknowledged write', async () => {
  const cwd = tempDir({}, 'app');
  for (let round = 0; round < 50; round++) {
    const { child } = startBin(fixture('writer.mjs'), { cwd, args: [String(round)] });
    let output = '';
    child.stdout.on('data', (chunk) => {
      output += chunk;
      if (output.length > round * 29) child.kill('SIGKILL');
    });
    expect(await once(child, 'close')).toEqual([null, 'SIGKILL']);

    const store = await open(cwd);
    for (const line of output.split('\n').slice(0, -1)) {
      const [what, id, ...title] = line.split(' ');
      const task = store.getTask(id);
      if (what === 'created') expect(task.title).toBe(title.join(' '));
      if (what === 'planned') expect(task.stage).toBe('planned');
      if (what === 'commented') expect(task.comments).toHaveLength(1);
      expect(task.history).toHaveLength(1 + Number(task.ready) + task.comments.length);
    }
    expect(store.listTasks({ query: 'round' }).total).toBe(store.listTasks().total);
    store.close();
    expect(withSqlite(storeFile(cwd), (db) => db.pragma('integrity_check', { simple: true }))).toBe(
      'ok',
    );
  }
});

test('a run whose process is killed stops counting as live', async () => {
  const store = await open();
  store.checklist.start({ goal: 'Ship', items: [{ title: 'Pack' }] });
  const { child, exited } = startBin(fixture('runner.mjs'), {
    cwd: store.root,
    args: ['APP-0001'],
  });
  await once(child.stdout, 'data');
  expect(store.runs.get(1)).toMatchObject({ live: true, status: 'running' });
  expect(store.nextTask().task).toBeNull();
  child.kill('SIGKILL');
  await exited;
  expect(store.runs.get(1)).toMatchObject({ live: false, status: 'interrupted' });
  expect(store.nextTask().task.title).toBe('Pack');
  expect(store.runs.start('APP-0001').live).toBe(true);
  expect(store.attempts.get(1).outcome).toBe('interrupted');
});

test('the revision moves with a write from here or elsewhere, and only then', async () => {
  const store = await open();
  const other = await open(store.root);
  const seen = [store.revision()];
  for (const writer of [other, other, store]) {
    writer.createTask({ title: 'News' });
    seen.push(store.revision());
    store.listTasks({ query: 'news' });
    expect(store.revision()).toBe(seen.at(-1));
  }
  expect(new Set(seen).size).toBe(4);
});
