import { connect, tempDir } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { open } from './support.ts';

async function serve() {
  const cwd = tempDir({}, 'my-awesome-project');
  const server = await connect('task-store', { cwd });
  return { cwd, server, say: async (tool, args) => (await server.call(tool, args)).text };
}

test('the tracker answers in the shapes that its users know', async () => {
  const { say, cwd } = await serve();
  expect(await say('list_tasks')).toBe('No tasks found.');
  expect(
    await say('create_task', {
      title: 'Login',
      type: 'feat',
      stage: 'planned',
      actor: 'ann',
      assignee: 'bo',
      tags: ['ui'],
    }),
  ).toMatch(/^Created task MAP-0001\n/);
  await say('create_task', {
    title: 'Two\nlines',
    type: 'fix',
    stage: 'planned',
    priority: 'high',
  });
  expect(
    await say('link_tasks', {
      from_task_id: 'map-0002',
      to_task_id: 'map-0001',
      link_type: 'blocked-by',
    }),
  ).toBe('Linked: MAP-0002 depends-on MAP-0001\nMAP-0002 now waits for MAP-0001.');
  expect(await say('add_comment', { task_id: 'map-0001', body: 'Begun', actor: 'bo' })).toMatch(
    /^Comment added to MAP-0001 at 20\S+Z$/,
  );
  expect(
    await say('update_task', { task_id: 'map-0001', assignee: '', tags: '', title: null }),
  ).toMatch(/^Updated MAP-0001\n/);
  expect(await say('list_tasks')).toBe(
    '2 task(s):\nMAP-0001 [feat] [medium] [planned] Login\nMAP-0002 [fix] [high] [planned] Two lines',
  );
  const shown = await say('get_task', { task_id: 'MAP-0001' });
  expect(shown).toMatch(
    /^MAP-0001 — Login\n.*- blocks MAP-0002.*bo: Begun.*ann: created.*assignee: bo → \(none\)/s,
  );
  expect(shown).not.toMatch(/Assignee:|Tags:/);
  expect(await say('next_task')).toBe(shown);
  expect(await say('next_task', { claim: true })).toContain('Stage: in-progress');
  expect(await say('next_task')).toBe(
    'No task is ready. Unfinished tasks: 1 blocked, 1 in progress.',
  );
  expect(
    await say('link_tasks', {
      from_task_id: 'MAP-0001',
      to_task_id: 'MAP-0002',
      link_type: 'blocks',
      remove: true,
    }),
  ).toBe('Unlinked: MAP-0001 blocks MAP-0002');
  expect(await say('next_task')).toMatch(/^MAP-0002 — /);
  expect(await say('get_project_info')).toContain(
    `Project: my-awesome-project\nPrefix: MAP\nPath: ${cwd}\nTotal tasks: 2`,
  );
  expect(
    await say('create_task', { title: 'Other', type: 'ci', project_path: tempDir({}, 'lotaroo') }),
  ).toMatch(/^Created task LOT-0001/);
});

test('bad input is refused with its cause', async () => {
  const { say, server } = await serve();
  await say('create_task', { title: 'One', type: 'feat' });
  await say('create_task', { title: 'Two', type: 'feat', depends_on: ['MAP-0001'] });
  const link = (from_task_id, to_task_id) => ({ from_task_id, to_task_id, link_type: 'blocks' });
  for (const [tool, args, cause] of [
    ['link_tasks', link('MAP-0002', 'MAP-0001'), 'MAP-0001 → MAP-0002 → MAP-0001'],
    ['link_tasks', link('MAP-0001', 'map-0001'), 'linked to itself'],
    ['create_task', { title: ' \n', type: 'feat' }, 'title is empty'],
    ['create_task', { title: 'Leap', type: 'feat', due_date: '2027-02-29' }, 'not a date'],
    [
      'create_task',
      { title: 'Stuck', type: 'feat', parent_id: 'MAP-0001', depends_on: ['MAP-0002'] },
      'cycle',
    ],
    ['update_task', { task_id: 'MAP-0001', due_date: 'tomorrow' }, 'not a date'],
    ['update_task', { task_id: 'MAP-0001', title: '' }, 'title is empty'],
    ['update_task', { task_id: 'MAP-0001', assignee: null }, 'at least one field'],
    ['get_task', { task_id: 'MAP-0003' }, '"MAP-0003" was not found'],
    ['list_tasks', { stage: 'finished' }, 'deployed'],
    ['list_tasks', { cursor: 'nonsense' }, 'not found'],
    ['list_tasks', { project_path: 'missing' }, 'does not exist'],
  ]) {
    expect(await server.call(tool, args)).toMatchObject({
      isError: true,
      text: expect.stringContaining(cause),
    });
  }
});

test('long lists and long tasks are cut by whole items, with the true total and the way on', async () => {
  const { say, cwd } = await serve();
  const store = await open(cwd);
  for (let n = 1; n <= 233; n++)
    store.createTask({ title: 'long '.repeat(60), dependsOn: n > 1 ? ['MAP-0001'] : [] });
  for (let n = 1; n <= 150; n++) store.addComment('MAP-0001', `${'word '.repeat(200)}end ${n}`);
  store.updateTask('MAP-0001', { description: 'text '.repeat(20_000) });

  const seen = [];
  let cursor;
  do {
    const page = await say('list_tasks', { limit: 5000, cursor });
    expect(page).toMatch(/^233 task\(s\):/);
    seen.push(...page.match(/^MAP-\d+/gm));
    cursor = /cursor "(.*)"/.exec(page)?.[1];
  } while (cursor);
  expect([seen.length, new Set(seen).size]).toEqual([233, 233]);
  expect((await say('list_tasks')).match(/^MAP-/gm)).toHaveLength(50);

  const shown = await say('get_task', { task_id: 'MAP-0001' });
  expect(shown.length).toBeLessThan(36_000);
  expect(shown).toMatch(
    /All 100000 characters are in .*Links \(232; the first .*Comments \(150; the last .*end 150\n.*History \(384;/s,
  );
});

test('--toolsets and --read-only choose among the 23 tools', async () => {
  const names = async (...args) =>
    (await (await connect('task-store', { args })).client.listTools()).tools.map(
      ({ name }) => name,
    );
  expect(await names('--toolsets', 'task-store')).toHaveLength(8);
  expect(await names('--toolsets', 'checklist')).toHaveLength(15);
  expect(await names('--read-only')).toEqual([
    'get_task',
    'list_tasks',
    'get_project_info',
    'get_checklist_summary',
    'get_current_task_details',
  ]);
});
