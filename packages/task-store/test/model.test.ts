import { tempDir } from '@tasklane/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isTasklaneError, TASK_PRIORITIES, TASK_STAGES } from '../src/index.ts';
import { idOf, Model } from './model.ts';
import { exported, ids, open } from './support.ts';

const STAGES = ['planned', 'planned', 'planned', 'ideation', 'in-progress', 'complete', 'deployed'];
const same = (a) => (b) => String(a) === String(b);

/** Each gives the call, and whether the model, which it updates, says that the call succeeds. */
const STEPS = {
  create(m, { a, b, flag, index, stage, priority, dueDate, title }) {
    const parent = flag && m.tasks[a] ? a : null;
    const blockers = index < 2 && m.tasks[b] ? [b] : [];
    const fields = { title, stage, priority, dueDate };
    const parentId = parent === null ? undefined : idOf(parent);
    return [
      (s) =>
        s.createTask({
          ...fields,
          dueDate: dueDate ?? '',
          parentId,
          dependsOn: blockers.map(idOf),
        }),
      m.attempt(() => {
        const n = m.add({ ...fields, parent });
        m.blocks.push(...blockers.map((from) => [from, n]));
      }),
    ];
  },
  update: (m, { a, stage, priority, title }) => [
    (s) => s.updateTask(idOf(a), { stage, priority, title }),
    m.tasks[a] && Object.assign(m.tasks[a], { stage, priority, title }),
  ],
  archive: (m, { a, flag }) => [
    (s) => s.updateTask(idOf(a), { archived: flag }),
    m.tasks[a] && Object.assign(m.tasks[a], { archived: flag }),
  ],
  reparent: (m, { a, b, index }) => [
    (s) => s.updateTask(idOf(a), { parentId: index ? idOf(b) : '' }),
    m.tasks[a] &&
      (!index || m.tasks[b]) &&
      m.attempt(() => Object.assign(m.tasks[a], { parent: index ? b : null })),
  ],
  link: (m, { a, b, flag }) => [
    (s) =>
      flag ? s.linkTasks(idOf(a), 'blocks', idOf(b)) : s.linkTasks(idOf(b), 'depends-on', idOf(a)),
    m.tasks[a] &&
      m.tasks[b] &&
      m.attempt(() => m.blocks.some(same([a, b])) || m.blocks.push([a, b])),
  ],
  unlink(m, { index }) {
    const [link] = m.blocks.splice(index, 1);
    const [from, to] = link ?? [99, 99];
    return [(s) => s.unlinkTasks(idOf(from), 'blocks', idOf(to)), link];
  },
  comment: (m, { a }) => [
    (s) => s.addComment(idOf(a), 'remark'),
    m.tasks[a] && ++m.tasks[a].comments,
  ],
  claim(m) {
    const best = m.best();
    if (best !== undefined) m.tasks[best].stage = 'in-progress';
    return [(s) => s.nextTask({ claim: true }), true];
  },
  start(m, { title }) {
    m.startChecklist(title);
    for (const item of ['first', 'second'])
      m.add({ title: item, stage: 'planned', parent: m.goal });
    return [
      (s) => s.checklist.start({ goal: title, items: [{ title: 'first' }, { title: 'second' }] }),
      true,
    ];
  },
  addItem(m, { title, flag, index }) {
    if (!m.hasChecklist()) m.startChecklist('Untitled checklist');
    m.add({ title, stage: flag ? 'complete' : 'planned', parent: m.goal });
    m.moveItem(m.items().length - 1, index);
    return [(s) => s.checklist.addItem({ title, done: flag }, index), m.settleGoal()];
  },
  tick(m, { index, flag }) {
    const n = m.items()[index];
    if (n !== undefined && m.done(n) !== flag) m.tasks[n].stage = flag ? 'complete' : 'planned';
    return [
      (s) => s.checklist.updateItem(index, { done: flag }),
      n !== undefined && m.settleGoal(),
    ];
  },
  removeItem(m, { index }) {
    const item = m.tasks[m.items()[index]];
    if (item) item.archived = true;
    return [(s) => s.checklist.removeItem(index), item && m.settleGoal()];
  },
  moveItem(m, { index, to }) {
    const fits = index < m.items().length && to <= m.items().length;
    if (fits) m.moveItem(index, to);
    return [(s) => s.checklist.moveItem(index, to), fits && m.settleGoal()];
  },
  clear(m) {
    if (m.hasChecklist()) m.tasks[m.goal].archived = true;
    return [(s) => s.checklist.clear(), true];
  },
};

const step = fc.record({
  name: fc.constantFrom(...Object.keys(STEPS), 'create', 'create', 'link', 'link', 'addItem'),
  a: fc.nat(50),
  b: fc.nat(50),
  index: fc.nat(3),
  to: fc.nat(4),
  flag: fc.boolean(),
  stage: fc.constantFrom(...STAGES),
  priority: fc.constantFrom(...TASK_PRIORITIES),
  dueDate: fc.constantFrom(null, '2027-01-05', '2027-03-01'),
  title: fc.constantFrom('apple', 'pear', 'plum'),
});

function expectAgreement(store, m) {
  const all = [...m.tasks.keys()];
  const shown = all.filter((n) => !m.hidden(n));
  const summary = (n) => ({
    id: idOf(n),
    title: m.tasks[n].title,
    stage: m.tasks[n].stage,
    ready: m.ready(n),
    blocked: m.blocked(n),
    subtaskCount: m.children(n).length,
    subtasksDone: m.children(n).filter(m.done).length,
  });
  const lists = [
    [{}, shown],
    [{ archived: true }, all.filter(m.hidden)],
    [{ ready: true }, all.filter(m.ready)],
    [
      { blocked: true, priority: 'high' },
      shown.filter((n) => m.blocked(n) && m.tasks[n].priority === 'high'),
    ],
    [{ query: 'pear' }, shown.filter((n) => m.tasks[n].title === 'pear')],
    [{ query: 'remark', ready: true }, all.filter((n) => m.ready(n) && m.tasks[n].comments > 0)],
  ];
  for (const [filter, wanted] of lists) {
    expect(store.listTasks({ ...filter, limit: 500 })).toMatchObject({
      total: wanted.length,
      tasks: wanted.map(summary),
    });
  }
  expect(ids(store.listTasks({ limit: 3, newestFirst: true }))).toEqual(
    shown.toReversed().slice(0, 3).map(idOf),
  );
  expect(Object.values(store.countByStage())).toEqual(
    TASK_STAGES.map((stage) => shown.filter((n) => m.tasks[n].stage === stage).length),
  );
  expect(store.nextTask().task?.id).toBe(m.best() === undefined ? undefined : idOf(m.best()));
  for (const parent of all.slice(0, 3)) {
    const best = m.best((n) => m.chain(n).slice(1).includes(parent));
    expect(store.nextTask({ parentId: idOf(parent) }).task?.id).toBe(
      best === undefined ? undefined : idOf(best),
    );
  }
  const { items, current } = store.checklist.read();
  expect(items.map(({ id, done }) => [id, done])).toEqual(
    m.items().map((n) => [idOf(n), m.done(n)]),
  );
  expect(current?.index ?? -1).toBe(m.items().findIndex((n) => !m.done(n)));
}

test('random tracker and checklist calls agree with a plain model, also after export and import', async () => {
  const sequences = fc.array(step, { maxLength: 50, size: 'max' });
  await fc.assert(
    fc.asyncProperty(sequences, async (steps) => {
      const [store, copy, model] = [await open(), await open(), new Model()];
      for (const { name, a, b, ...rest } of steps) {
        // One past the last task, so that some ids are unknown.
        const size = model.tasks.length + 1;
        const [call, succeeds] = STEPS[name](model, { a: a % size, b: b % size, ...rest });
        if (succeeds) call(store);
        else expect(() => call(store)).toThrow(expect.toSatisfy((error) => isTasklaneError(error)));
        expectAgreement(store, model);
      }
      await copy.importFile(`${tempDir({ export: exported(store) })}/export`);
      expect(exported(copy)).toBe(exported(store));
      expectAgreement(copy, model);
      store.close();
      copy.close();
    }),
    { numRuns: 60 },
  );
});
