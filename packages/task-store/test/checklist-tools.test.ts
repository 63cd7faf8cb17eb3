import { existsSync } from 'node:fs';
import { cleanEnv, connect, tempDir, writeFiles } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { storeFile } from './support.ts';

async function serve(env = cleanEnv()) {
  const server = await connect('task-store', { cwd: tempDir({}, 'app'), env });
  return {
    server,
    say: async (tool, args) => (await server.call(tool, args)).text,
    details: async () => (await server.call('get_current_task_details')).json(),
  };
}

test('every checklist tool changes what the two views show', async () => {
  const { say, details } = await serve();
  const item = (task) => ({
    task,
    detailed_description: `About ${task}`,
    context_and_plan: `Plan ${task}`,
  });
  expect(
    await say('initialize_task', {
      task_description: 'Draft',
      initial_checklist: ['A', 'B', 'C'].map(item),
      metadata: { tags: ['old'], priority: 'high' },
    }),
  ).toBe('Checklist started.\nProgress: 0/3 (0%) of checklist APP-0001\nNext: 0. A [APP-0002]');
  await say('update_task_description', { task_description: 'Ship it\nby Friday' });
  await say('update_context', { context_for_all_tasks: 'Shared' });
  await say('add_checklist_item', { task: 'D', position: 1 });
  await say('reorder_checklist_item', { from_index: 0, to_index: 4 });
  await say('remove_checklist_item', { index: 2 });
  await say('update_checklist_item', { index: 0, task: 'E', done: true });
  await say('mark_task_done', { index: 1 });
  expect(await say('mark_task_undone', { index: 1 })).toContain('1/3 (33%)');
  await say('add_note', { content: 'Noted' });
  await say('add_resource', { name: 'Guide', url: 'guide.md' });
  await say('update_metadata', { tags: ['new'], estimated_completion_time: '2h' });

  expect(await say('get_checklist_summary')).toBe(
    '# Task: Ship it\nby Friday\n\n## Progress: 1/3 (33%)\n\n## Checklist\n\n0. [x] E\n1. [ ] B\n2. [ ] A',
  );
  expect(await say('get_checklist_summary', { include_descriptions: true })).toContain(
    '1. [ ] B\n   About B\n',
  );
  const time = expect.stringMatching(/^20.*Z$/);
  expect(await details()).toEqual({
    ultimate_goal: { description: 'Ship it\nby Friday' },
    current_task_index: 1,
    tasks: [
      { index: 0, task: 'E', detailed_description: '', done: true, is_current: false },
      { index: 1, ...item('B'), done: false, is_current: true },
      { index: 2, task: 'A', detailed_description: 'About A', done: false, is_current: false },
    ],
    context_for_all_tasks: 'Shared',
    progress: { completed: 1, total: 3, percentage: 33 },
    metadata: {
      created_at: time,
      updated_at: time,
      tags: ['new'],
      priority: 'high',
      estimated_completion_time: '2h',
    },
    notes: [{ timestamp: time, content: 'Noted' }],
    resources: [{ name: 'Guide', url: 'guide.md', description: '' }],
  });
  expect(await say('next_task')).toMatch(/^APP-0003 — B\nType: chore/);

  await say('clear_task');
  expect(await details()).toMatchObject({ tasks: [], current_task_index: -1 });
  expect(await say('list_tasks')).toBe('No tasks found.');
  expect(await say('list_tasks', { archived: true })).toMatch(/^5 task/);
  await say('update_task', { task_id: 'APP-0001', archived: false });
  expect((await details()).tasks).toHaveLength(3);
});

test('tools work before initialize_task, and mention a divide-and-conquer file until then', async () => {
  const env = cleanEnv();
  writeFiles(env.HOME, { '.mcp_config/divide_and_conquer.json': '{}' });
  const { server, say, details } = await serve(env);
  const empty = await server.call('get_current_task_details');
  expect(empty.json()).toMatchObject({
    ultimate_goal: { description: '' },
    tasks: [],
    notes: [],
    progress: { total: 0 },
  });
  expect(empty.blocks[1]).toContain('tasklane import');
  expect(await say('mark_task_done', { index: 0 })).toContain('The checklist is empty');
  await say('add_checklist_item', { task: 'A', position: 9 });
  expect(await details()).toMatchObject({
    ultimate_goal: { description: '' },
    tasks: [{ task: 'A' }],
  });
  expect(await say('mark_task_done', { index: 1 })).toBe(
    'There is no item at index 1. Use 0 to 0.',
  );
  expect((await server.call('get_checklist_summary')).blocks).toHaveLength(1);
});

test('the server remembers the project that initialize_task named', async () => {
  const { say } = await serve();
  const project_path = tempDir({}, 'shop');
  const [, added] = await Promise.all([
    say('initialize_task', { task_description: 'Sell', project_path }),
    say('add_checklist_item', { task: 'A' }),
  ]);
  expect(added).toContain('[SHO-0002]');
  expect(existsSync(storeFile(project_path))).toBe(true);
  const restarted = await serve();
  await restarted.say('get_checklist_summary', { project_path });
  expect(await restarted.say('mark_task_done', { index: 0 })).toContain('All items are done.');
});

test.each([
  [2000, 10],
  [200, 2000],
  [3, 100_000],
])('%i items of %i characters are cut to a window around the current one', async (length, size) => {
  const { say, server } = await serve();
  const current = Math.floor(length / 2);
  const text = 'x'.repeat(size);
  const initial_checklist = Array.from({ length }, (_, n) => ({
    task: `Item ${n}`,
    detailed_description: text,
    context_and_plan: text,
    done: n < current,
  }));
  await say('initialize_task', {
    task_description: 'Big',
    context_for_all_tasks: text,
    initial_checklist,
  });
  const answer = await server.call('get_current_task_details');
  expect(answer.text.length).toBeLessThan(40_000);
  expect(answer.json().tasks.find(({ is_current }) => is_current)).toMatchObject({
    index: current,
    task: `Item ${current}`,
  });
  expect(answer.json().window).toContain(`of ${length} are shown`);
  expect(await say('get_checklist_summary', { include_descriptions: true })).toContain(
    `${current}. [ ] Item ${current}\n`,
  );
});
