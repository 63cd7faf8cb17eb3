import { expect, test } from 'vitest';
import * as library from '../src/index.ts';
import { ids, open } from './support.ts';

test('the library exports exactly these names', () => {
  expect(Object.keys(library).sort()).toEqual([
    'TASK_LINK_TYPES',
    'TASK_PRIORITIES',
    'TASK_STAGES',
    'TASK_TYPES',
    'TaskStores',
    'TasklaneError',
    'isTasklaneError',
    'openTaskStore',
  ]);
});

async function storeWithClock() {
  const clock = { hours: 0 };
  const options = { now: () => new Date(clock.hours * 3_600_000) };
  const store = await open(undefined, options);
  store.createTask({ title: 'Work', stage: 'planned' });
  return { store, clock, options };
}

test('a claim is renewed by any write of its holder, and can be taken once it lapses', async () => {
  const { store, clock } = await storeWithClock();
  store.nextTask({ claim: true, actor: 'ann' });
  clock.hours = 3;
  store.createTask({ title: 'Something else' }, { actor: 'ann' });
  clock.hours = 6;
  store.addComment('APP-0001', 'Still on it?', { actor: 'bo' });
  expect(store.nextTask({ claim: true, actor: 'bo' }).task).toBeNull();
  clock.hours = 7;
  const { task } = store.nextTask({ claim: true, actor: 'bo' });
  expect(task.claim).toEqual({ actor: 'bo', expiresAt: '1970-01-01T11:00:00.000Z' });
  expect(task.history.at(-1)).toMatchObject({ field: 'claim', oldValue: 'ann', newValue: 'bo' });
});

test('a task that was moved by hand has no claim to lapse', async () => {
  const { store, clock } = await storeWithClock();
  store.nextTask({ claim: true });
  store.updateTask('APP-0001', { stage: 'design' });
  store.updateTask('APP-0001', { stage: 'in-progress' });
  clock.hours = 100;
  expect(store.nextTask()).toMatchObject({ task: null, notReady: { inProgress: 1 } });
});

test('next looks at any depth below a parent, and only there', async () => {
  const store = await open();
  store.createTask({ title: 'Urgent', stage: 'planned', priority: 'high' });
  store.createTask({ title: 'Epic' });
  store.createTask({ title: 'Story', stage: 'planned', parentId: 'APP-0002' });
  store.createTask({ title: 'Step', stage: 'planned', parentId: 'APP-0003' });
  expect(store.nextTask({ parentId: 'APP-0002', claim: true }).task.title).toBe('Step');
  expect(store.nextTask({ parentId: 'APP-0002' }).notReady).toEqual({
    unplanned: 0,
    blocked: 0,
    awaitingSubtasks: 1,
    inProgress: 1,
    inLiveRun: 0,
  });
});

test('a refused change leaves nothing of itself', async () => {
  const store = await open();
  for (let n = 1; n <= 30; n++)
    store.createTask({ title: 'Link', dependsOn: n > 1 ? [ids(store.listTasks()).at(-1)] : [] });
  const before = store.getTask('APP-0001');
  expect(() => store.updateTask('APP-0001', { title: 'Changed', dependsOn: ['APP-0030'] })).toThrow(
    /APP-0001 → APP-0030 → APP-0029 .* \(11 more\) .* APP-0002 → APP-0001\./,
  );
  expect(store.getTask('APP-0001')).toEqual(before);
});

test('nesting and text have limits', async () => {
  const store = await open();
  let parentId = '';
  for (let level = 0; level < 50; level++)
    parentId = store.createTask({ title: 'Level', parentId }).id;
  expect(() => store.createTask({ title: 'Too deep', parentId })).toThrow('at most 50 levels');
  const top = store.createTask({ title: 'Top' });
  expect(() => store.updateTask('APP-0001', { parentId: top.id })).toThrow('at most 50 levels');
  expect(() => store.addComment(top.id, 'x'.repeat(1_000_001))).toThrow('over the limit');
  expect(() => store.listTasks({ query: 'x '.repeat(600) })).toThrow('over the limit');
});

test('filters combine, and pages follow each other in both directions', async () => {
  const store = await open();
  for (let n = 1; n <= 9; n++) {
    const odd = n % 2 === 1;
    store.createTask({
      title: 'Item',
      stage: odd ? 'design' : 'complete',
      assignee: odd ? 'Ann' : '',
      tags: n > 6 ? ['Über'] : [],
      dueDate: `2027-01-0${n}T09:00Z`,
    });
  }
  const numbers = (query) => ids(store.listTasks(query)).map((id) => Number(id.slice(-1)));
  expect(numbers({ assignee: 'ann', tag: 'über' })).toEqual([7, 9]);
  expect(numbers({ dueFrom: '2027-01-03', dueTo: '2027-01-05' })).toEqual([3, 4, 5]);
  for (const filter of [{}, { query: 'item' }, { dueFrom: '2027-01-01' }]) {
    expect(store.listTasks({ ...filter, limit: 4 })).toMatchObject({
      total: 9,
      cursor: 'APP-0004',
    });
    expect(store.listTasks({ ...filter, limit: 5, cursor: 'APP-0004' })).toMatchObject({
      total: 9,
      cursor: null,
    });
    expect(numbers({ ...filter, limit: 2, cursor: 'APP-0004' })).toEqual([5, 6]);
    expect(numbers({ ...filter, limit: 2, cursor: 'APP-0004', newestFirst: true })).toEqual([3, 2]);
  }
  store.updateTask('APP-0007', { tags: [] });
  expect(store.countByStage({ tag: 'Über' })).toMatchObject({ design: 1, complete: 1, planned: 0 });
});

test('a live run hides its own task and all below it, and no other', async () => {
  const store = await open();
  for (const parentId of ['', 'APP-0001', 'APP-0002', '', ''])
    store.createTask({ title: 'Work', stage: 'planned', parentId });
  store.runs.start('APP-0001');
  store.runs.start('APP-0004');
  expect(store.nextTask({ claim: true }).task.id).toBe('APP-0005');
  expect(store.nextTask().notReady).toMatchObject({ inLiveRun: 2, awaitingSubtasks: 2 });
});
