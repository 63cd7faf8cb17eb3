import { tempDir } from '@tasklane/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { openTaskStore } from '../src/index.ts';

async function storeWithPlan() {
  const store = await openTaskStore(tempDir({}, 'my-app'));
  onTestFinished(() => store.close());
  const steps = [
    { stepId: 'T1', title: 'One' },
    { stepId: 'T2', title: 'Two', dependsOn: ['T1'], detail: { check: 'true' } },
  ];
  return { store, plan: store.plans.save({ key: 'tasks.md', title: 'Plan', steps }) };
}

test('a plan is found again by its key, and follows edits', async () => {
  const { store, plan } = await storeWithPlan();
  expect(store.plans.find('tasks.md')).toEqual(plan);
  expect(plan.steps).toMatchObject([
    { id: 'MA-0002', stepId: 'T1', ready: true },
    { id: 'MA-0003', dependsOn: ['MA-0002'], blocked: true, detail: { check: 'true' } },
  ]);
  const steps = [
    { stepId: 'T2', title: 'Two' },
    { stepId: 'T1', title: 'One', dependsOn: ['T2'] },
  ];
  store.plans.save({ key: 'tasks.md', title: 'Plan', steps });
  store.plans.addSteps('MA-0001', 'MA-0003', [{ stepId: 'T2.1', title: 'Part' }]);
  const order = store.plans.get('MA-0001').steps.map(({ stepId, ready }) => [stepId, ready]);
  expect(order).toEqual([
    ['T2', false],
    ['T2.1', true],
    ['T1', false],
  ]);
});

test('tasks of a live run are not offered, and a second run is refused', async () => {
  const { store, plan } = await storeWithPlan();
  const run = store.runs.start(plan.task.id, { lanes: 4 });
  expect(store.nextTask()).toMatchObject({ task: null, notReady: { inLiveRun: 1, blocked: 1 } });
  expect(() => store.runs.start(plan.task.id)).toThrow('already being run');
  expect(store.runs.end(run.id, { status: 'done' })).toMatchObject({ status: 'done', live: false });
  expect(store.nextTask({ claim: true }).task).toMatchObject({
    id: 'MA-0002',
    stage: 'in-progress',
  });
});

test('an attempt keeps its outcome and the end of its log', async () => {
  const { store } = await storeWithPlan();
  const { id } = store.attempts.add('ma-0002', { lane: 1 });
  store.attempts.log(id, ...Array.from({ length: 250 }, (_, n) => `line ${n + 1}`));
  store.attempts.update(id, { outcome: 'done', commit: 'abc', costUsd: 0.5 });
  expect(store.attempts.list({ taskId: 'MA-0002' })).toMatchObject([
    { lane: 1, outcome: 'done', commit: 'abc', costUsd: 0.5, endedAt: expect.any(String) },
  ]);
  expect(store.attempts.activity(id)).toHaveLength(200);
  expect(store.attempts.activity(id)[0]).toMatchObject({ number: 51, text: 'line 51' });
});

test('a run keeps its graph, and work that its end cut off reads as waiting', async () => {
  const { store, plan } = await storeWithPlan();
  const { id } = store.runs.start(plan.task.id);
  const node = { kind: 'task', taskId: 'MA-0002', dependsOn: [], state: 'waiting', detail: {} };
  store.runs.setNodes(id, [
    { ...node, id: 'T2' },
    { ...node, id: 'T1' },
  ]);
  store.runs.updateNode(id, { ...node, id: 'T2', state: 'running' });
  store.runs.requestStop(id);
  const states = () => store.runs.nodes(id).map(({ id, state }) => `${id} ${state}`);
  expect(states()).toEqual(['T2 running', 'T1 waiting']);
  expect(store.runs.update(id, { note: 'Why' })).toMatchObject({
    note: 'Why',
    stopRequested: true,
  });
  store.runs.releaseAll();
  expect(states()).toEqual(['T2 waiting', 'T1 waiting']);
});
