import { runBin } from '@tasklane/testkit';
import { expect, it } from 'vitest';
import { board, describeInBrowser, history, region, soon, texts, visit } from './harness.ts';

const ID = 'MA-0001';

async function openTask() {
  const site = await board((store) => {
    const description =
      '## Goal\n\nSee [docs](https://example.invalid/a) and README.md\n\n- [x] ticked\n\n| n |\n|--:|\n| 1 |';
    store.createTask({ title: 'Login page', description });
    store.createTask({ title: 'Sessions' });
  });
  return { ...site, page: await visit(site, '/task/ma-0001') };
}

describeInBrowser("a task's page", () => {
  it('renders markdown', async () => {
    const description = region((await openTask()).page, 'Description');
    await texts(description.locator('.markdown h2')).toEqual(['Goal']);
    await texts(description.getByRole('link')).toEqual(['docs']);
    await texts(description.locator('li.ticked, td.right')).toEqual(['ticked', '1']);
  });

  it('edits every field in place, into the history', async () => {
    const { page, store } = await openTask();
    const field = (name) => page.getByLabel(name, { exact: true });
    const recorded = (entry) => soon(() => history(store, ID).at(-1)).toBe(`you ${entry}`);
    for (const [name, text, entry] of [
      ['Title', 'Sign-in page', 'title Sign-in page'],
      ['Assignee', 'agent-1', 'assignee agent-1'],
      ['Assignee', '', 'assignee'],
      ['Estimate', '2 days', 'estimate 2 days'],
      ['Tags', 'auth, web', 'tags ["auth","web"]'],
      ['Due date', '2031-03-04', 'due_date 2031-03-04'],
      ['Due date', '', 'due_date'],
      ['Parent', 'MA-0002', 'parent_id MA-0002'],
    ]) {
      await field(name).fill(text);
      await field(name).press('Enter');
      await recorded(`field_changed ${entry}`);
    }
    await field('Stage').selectOption('planned');
    await recorded('stage_changed stage planned');
    await field('Priority').selectOption('high');
    await recorded('field_changed priority high');
    await field('Type').selectOption('fix');
    await recorded('field_changed type fix');
    await field('Edit the description').click();
    await field('Description, in markdown').fill('Now *short*');
    await page.getByRole('button', { name: 'Save' }).click();
    await texts(page.locator('.markdown em')).toEqual(['short']);
    await page.getByRole('button', { name: 'Archive' }).click();
    await page.getByRole('button', { name: 'Restore' }).click();
    await recorded('field_changed archived false');
    await soon(() => region(page, 'History').locator('li').count()).toBe(15);
    expect(await region(page, 'History').textContent()).toContain(
      'you changed the title from Login page to Sign-in page',
    );
  });

  it('takes a field back to its old value before the page has heard of the new', async () => {
    const { page, store } = await openTask();
    const field = page.getByLabel('Estimate', { exact: true });
    await field.waitFor();
    await page.route(
      '**/api/**',
      (route) => route.request().method() === 'GET' || route.continue(),
    );
    for (const text of ['1h', '']) {
      await field.fill(text);
      await field.press('Enter');
      await soon(() => store.getTask(ID).estimate ?? '').toBe(text);
    }
  });

  it('saves a typed date once, and half a date never', async () => {
    const { page, store } = await openTask();
    const date = page.getByLabel('Due date');
    await date.pressSequentially('03142031');
    await date.press('Enter');
    await soon(() => store.getTask(ID).dueDate).toBe('2031-03-14');
    await date.press('Backspace');
    await page.getByLabel('Estimate').fill('1h');
    await page.keyboard.press('Enter');
    await soon(() => history(store, ID).slice(1)).toEqual([
      'you field_changed due_date 2031-03-14',
      'you field_changed estimate 1h',
    ]);
    expect(await date.inputValue()).toBe('2031-03-14');
  });

  it('keeps refused text in its field, and Escape gives it up', async () => {
    const { page, store } = await openTask();
    const parent = page.getByLabel('Parent');
    await parent.fill('MA-0404');
    await parent.press('Enter');
    await texts(page.getByRole('status')).toEqual([expect.stringContaining('was not found')]);
    expect(await parent.inputValue()).toBe('MA-0404');
    await parent.press('Escape');
    await soon(() => parent.inputValue()).toBe('');
    expect(history(store, ID)).toEqual(['claude created']);
  });

  it('adds and ticks subtasks, links and unlinks, and comments', async () => {
    const { page, store } = await openTask();
    await page.getByLabel('New subtask').fill('The form');
    await page.keyboard.press('Enter');
    await page.getByLabel('MA-0003 is done').click();
    await soon(() => store.getTask(ID).subtasksDone).toBe(1);
    const link = async (type) => {
      await page.getByLabel('Kind of link').selectOption(type);
      await page.getByLabel('Task to link').fill('MA-0002');
      await page.getByRole('button', { name: 'Link', exact: true }).click();
    };
    await link('blocks');
    await texts(region(page, 'Links').getByRole('link')).toEqual(['MA-0002 Sessions']);
    await link('depends-on');
    await texts(page.getByRole('status')).toEqual([expect.stringContaining('cycle')]);
    await page.getByLabel('Remove the link to MA-0002').click();
    await texts(region(page, 'Links').getByRole('link')).toEqual([]);
    await page.getByLabel('New comment').fill('Use `argon2`');
    await page.keyboard.press('Control+Enter');
    await texts(page.locator('.comment code')).toEqual(['argon2']);
    expect(history(store, ID).filter((entry) => entry.startsWith('you'))).toEqual([
      'you link_added blocks MA-0002',
      'you link_removed blocks MA-0002',
      'you comment_added Use `argon2`',
    ]);
  });

  it("shows another process's changes without losing what is being typed", async () => {
    const { page, store, cwd, env } = await openTask();
    await page.getByLabel('Edit the description').click();
    await page.getByLabel('Description, in markdown').fill('My version');
    await page.getByLabel('New comment').fill('Half a thought');
    await page.getByLabel('Estimate').pressSequentially('three');
    store.updateTask(ID, { title: 'Renamed', description: 'Their version', estimate: '1h' });
    await runBin('task-store', { cwd, env, args: ['tasks', 'comment', ID, 'From a terminal'] });
    await texts(page.locator('.comment p')).toEqual(['From a terminal']);
    expect(await page.getByLabel('Title').inputValue()).toBe('Renamed');
    expect(await page.locator('.conflict').textContent()).toContain('Their version');
    await page.keyboard.type(' days\n');
    await soon(() => store.getTask(ID).estimate).toBe('three days');
    await page.reload();
    expect(await page.getByLabel('Description, in markdown').inputValue()).toBe('My version');
    expect(await page.getByLabel('New comment').inputValue()).toBe('Half a thought');
  });

  it('leaves HTML, scripts and javascript: links as text, in every field and query', async () => {
    const html = `"'><img class=made src=x onerror=alert(1)><script class=made>alert(2)</script>`;
    const text = `${html}\n\n[a](javascript:alert(3)) <javascript:alert(4)> [b](JaVa&#83;cript:alert(5)) [c](data:text/html,x) ![d](/assets/icon.svg)`;
    const site = await board((store) => {
      const fields = {
        title: html,
        description: text,
        context: text,
        assignee: html,
        estimate: html,
        tags: [html],
        dueDate: '2031-03-04',
      };
      store.plans.save(
        { key: html, ...fields, steps: [{ stepId: html, ...fields }] },
        { actor: html },
      );
      store.addComment('MA-0002', text, { actor: html });
      store.updateTask('MA-0002', { description: `${text}!`, estimate: '<b class=made>' });
      const runId = store.runs.start(ID, {
        status: html,
        note: html,
        detail: { notes: [html] },
      }).id;
      const node = {
        id: html,
        kind: 'task',
        taskId: 'MA-0002',
        title: html,
        dependsOn: [],
        activity: html,
        note: html,
      };
      store.runs.setNodes(runId, [
        { ...node, state: 'running' },
        { ...node, id: 'T2', state: 'blocked' },
      ]);
      const words = {
        worker: html,
        sessionId: html,
        commit: html,
        summary: text,
        checkOutput: text,
      };
      store.attempts.add('MA-0002', { runId, ...words, outcome: html });
      store.attempts.log(store.attempts.add('MA-0002', { runId, ...words }).id, text);
      store.checklist.start({ goal: html });
      store.checklist.addResource({ name: html, url: 'javascript:alert(6)', description: html });
    });
    const query = encodeURIComponent(html);
    const page = await visit(site);
    for (const [route, last] of [
      ['/', '.working'],
      ['/list', 'td'],
      ['/calendar?year=2031&month=3', '.chip'],
      ['/task/MA-0002', '.log pre'],
      ['/task/MA-0003', '[aria-label=Resources]'],
      ['/runs', '.run-line'],
      ['/run/1', '.bar'],
      [`/?q=${query}&assignee=${query}&tag=${query}`, '.card'],
      [`/?stage=${query}`, '[role=alert]'],
      [`/task/${query}`, '[role=alert]'],
      [`/?path=${query}`, '.empty p'],
    ]) {
      await page.goto(route);
      await page.locator(last).first().waitFor();
      expect(await page.textContent('body'), route).toContain('<img class=made');
      expect(
        await page.locator('.made, .markdown :is(a, img), a:not([href^="/"])').count(),
        route,
      ).toBe(0);
    }
  });
});
