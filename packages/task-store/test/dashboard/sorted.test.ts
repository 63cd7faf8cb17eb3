import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TASK_PRIORITIES, TASK_STAGES } from '../../src/index.ts';
import { project } from './harness.ts';

const task = fc.record({
  title: fc.constantFrom('apple pie', 'Banana pie', 'cherry', 'Damson'),
  stage: fc.constantFrom(...TASK_STAGES),
  priority: fc.constantFrom(...TASK_PRIORITIES),
  assignee: fc.constantFrom('', 'agent-1', 'Claude', 'you'),
  dueDate: fc.constantFrom('', '2031-03-04', '2031-11-02'),
});
const VALUES = {
  title: ({ title }) => title.toLowerCase(),
  stage: ({ stage }) => TASK_STAGES.indexOf(stage),
  assignee: ({ assignee }) => assignee?.toLowerCase() ?? null,
  due: ({ dueDate }) => dueDate,
};

it('gives the pages of a plain sort, with blanks last, under any filter', async () => {
  const { store } = await project();
  for (const fields of fc.sample(task, 60)) store.createTask(fields);
  const filters = fc.constantFrom({}, { priority: 'high' }, { query: 'pie' }, { assignee: 'you' });
  const sortings = fc.record({
    by: fc.constantFrom(...Object.keys(VALUES)),
    descending: fc.boolean(),
    limit: fc.nat(30),
    offset: fc.nat(30),
  });
  fc.assert(
    fc.property(filters, sortings, (filter, sorting) => {
      const { by, descending, limit, offset } = sorting;
      const { tasks, total } = store.listTasks({ ...filter, limit: 60, newestFirst: descending });
      tasks.sort((first, second) => {
        const [a, b] = [first, second].map(VALUES[by]);
        if (a === b || a === null || b === null) return Number(a === null) - Number(b === null);
        return a < b === descending ? 1 : -1;
      });
      const expected = { total, tasks: tasks.slice(offset, offset + limit) };
      expect(store.sortedTasks(filter, sorting)).toEqual(expected);
    }),
  );
  expect(store.assignees()).toEqual(['agent-1', 'Claude', 'you']);
});
