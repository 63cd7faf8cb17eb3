import { startBin } from '@tasklane/testkit';
import { expect, it } from 'vitest';
import {
  board,
  describeInBrowser,
  firstLine,
  history,
  project,
  region,
  soon,
  texts,
  visit,
} from './harness.ts';

function seed(store) {
  const add = (title, fields) => store.createTask({ title, ...fields });
  add('Login page', {
    stage: 'planned',
    priority: 'high',
    assignee: 'agent-1',
    dueDate: '2031-03-04',
  });
  add('Sessions', { stage: 'planned', type: 'fix', dependsOn: ['MA-0001'], dueDate: '2031-04-20' });
  add('Billing', {
    stage: 'in-progress',
    priority: 'low',
    assignee: 'claude',
    dueDate: '2031-03-04',
  });
  add('Invoices', { stage: 'complete', parentId: 'MA-0003', description: 'With VAT' });
  add('Refunds', { parentId: 'MA-0003' });
}
const titles = (page, stage) => (stage ? region(page, stage) : page).locator('.card .title');
const card = (page, id) => page.locator(`#card-${id}`);

describeInBrowser('the board, the list and the calendar', () => {
  it('shows cards by stage, with empty stages collapsed and no key left in the address', async () => {
    const page = await visit(await board(seed));
    await texts(titles(page, 'Planned')).toEqual(['Login page', 'Sessions']);
    expect(page.url()).not.toContain('key');
    expect(await card(page, 'MA-0001').textContent()).toMatch(/Ready.*Mar 4, 2031.*agent-1/);
    expect(await card(page, 'MA-0001').getByLabel('High priority').count()).toBe(1);
    expect(await card(page, 'MA-0002').textContent()).toContain('Blocked');
    expect(await card(page, 'MA-0003').textContent()).toContain('1/2');
    const width = async (stage) => (await region(page, stage).boundingBox()).width;
    expect(await width('Design')).toBeLessThan((await width('Planned')) / 4);
  });

  it('keeps filters in the URL, and opens bookmarked ones', async () => {
    const page = await visit(await board(seed), '/?stage=planned&type=fix&priority=');
    await texts(titles(page)).toEqual(['Sessions']);
    await page.getByRole('button', { name: 'Clear' }).click();
    await page.getByLabel('Assignee').selectOption('claude');
    await texts(titles(page)).toEqual(['Billing']);
    await page.getByLabel('Priority', { exact: true }).selectOption('high');
    await page.getByRole('button', { name: 'Clear the filters' }).click();
    await page.keyboard.press('/');
    await page.keyboard.type('with vat');
    await texts(titles(page)).toEqual(['Invoices']);
    expect(new URL(page.url()).search).toBe('?q=with+vat');
    await page.reload();
    await texts(titles(page)).toEqual(['Invoices']);
    await page.goto('/?q=ma-0003');
    await texts(titles(page)).toEqual(['Billing']);
    await page.goto('/?show=blocked');
    await texts(titles(page)).toEqual(['Sessions']);
  });

  it('moves a card by dragging it, and undoes that', async () => {
    const site = await board(seed);
    const page = await visit(site);
    await card(page, 'MA-0001').dragTo(region(page, 'Deployed'));
    await texts(titles(page, 'Deployed')).toEqual(['Login page']);
    expect(await card(page, 'MA-0002').textContent()).toContain('Ready');
    await page.getByRole('button', { name: 'Undo' }).click();
    await texts(titles(page, 'Planned')).toEqual(['Login page', 'Sessions']);
    expect(history(site.store, 'MA-0001').slice(-2)).toEqual([
      'you stage_changed stage deployed',
      'you stage_changed stage planned',
    ]);
  });

  it('chooses, moves and opens a card by keyboard', async () => {
    const page = await visit(await board(seed));
    await card(page, 'MA-0005').waitFor();
    await page.keyboard.press('ArrowDown');
    for (const key of ['ArrowRight', 'ArrowDown', 'Shift+ArrowLeft'])
      await page.keyboard.press(key);
    await texts(titles(page, 'Estimated')).toEqual(['Sessions']);
    await page.keyboard.press('Shift+ArrowLeft');
    await texts(titles(page, 'Refinement')).toEqual(['Sessions']);
    await page.keyboard.press('Enter');
    await page.waitForURL(/\/task\/MA-0002/);
  });

  it('pages a long column, and keeps a moved card in sight', async () => {
    const site = await board((store) => {
      store.createTask({ title: 'Moved', stage: 'estimated', priority: 'low' });
      for (let n = 0; n < 100; n++) store.createTask({ title: `Task ${n}`, stage: 'planned' });
    });
    const page = await visit(site);
    await page.getByRole('button', { name: 'Show more (80)' }).click();
    await soon(() => titles(page, 'Planned').count()).toBe(70);
    await card(page, 'MA-0001').press('Shift+ArrowRight');
    await texts(titles(page, 'Planned').first()).toEqual(['Moved']);
    await page.goto('/list');
    await page.getByLabel('Next page').click();
    await texts(page.locator('td.id').first()).toEqual(['MA-0051']);
  });

  it('creates a task, and keeps the text when it is refused', async () => {
    const site = await board(seed);
    const page = await visit(site);
    await page.getByLabel('Add a task to Design').click();
    const form = page.getByRole('dialog');
    await page.keyboard.type(' ');
    await form.getByLabel('Description').fill('Some **words**');
    await form.getByLabel('Type').selectOption('docs');
    await form.getByLabel('Due date').fill('2031-05-06');
    await page.keyboard.press('Control+Enter');
    await texts(form.getByRole('alert')).toEqual([expect.stringContaining('title is empty')]);
    await form.getByLabel('Title').fill('Write the guide');
    await page.keyboard.press('Enter');
    await texts(titles(page, 'Design')).toEqual(['Write the guide']);
    expect(site.store.getTask('MA-0006')).toMatchObject({
      description: 'Some **words**',
      type: 'docs',
      dueDate: '2031-05-06',
      history: [{ event: 'created', actor: 'you' }],
    });
  });

  it('sorts the list by a column, both ways', async () => {
    const page = await visit(await board(seed), '/list');
    const rows = page.locator('td.title a');
    await page.getByRole('button', { name: 'Title' }).click();
    await texts(rows).toEqual(['Billing', 'Invoices', 'Login page', 'Refunds', 'Sessions']);
    await page.getByRole('button', { name: 'Due' }).click();
    await texts(rows).toEqual(['Login page', 'Billing', 'Sessions', 'Invoices', 'Refunds']);
    await page.getByRole('button', { name: 'Due' }).click();
    await page.reload();
    await texts(rows).toEqual(['Sessions', 'Billing', 'Login page', 'Refunds', 'Invoices']);
  });

  it('puts due dates on their day in any time zone, coloured by stage', async () => {
    const options = { timezoneId: 'America/Los_Angeles' };
    const page = await visit(await board(seed), '/calendar?year=2031&month=3', options);
    const chips = page.locator('[data-date="2031-03-04"] .chip');
    await texts(chips).toEqual(['Login page', 'Billing']);
    const colours = await chips.evaluateAll((all) =>
      all.map((chip) => getComputedStyle(chip).borderLeftColor),
    );
    expect(new Set(colours).size).toBe(2);
    await page.getByLabel('Next month').click();
    await texts(page.locator('[data-date="2031-04-20"] .chip')).toEqual(['Sessions']);
    await page.goto('/calendar?year=2031&month=1');
    await page.getByLabel('Previous month').click();
    await texts(page.locator('h1')).toEqual(['December 2030']);
    expect(new URL(page.url()).search).toBe('?year=2030&month=12');
  });

  it("shows another process's first task in an empty project", async () => {
    const site = await board();
    const page = await visit(site);
    await texts(page.locator('.empty h2')).toEqual(['No tasks yet']);
    site.store.createTask({ title: 'First' });
    await texts(titles(page, 'Ideation')).toEqual(['First']);
  });

  it('stays on its project, and live, when a server of another project takes over', async () => {
    const site = await board(seed);
    const other = await project('other-app');
    other.store.createTask({ title: 'Elsewhere' });
    const next = startBin('task-store', { cwd: other.cwd, env: site.env, args: ['board'] });
    await firstLine(next.child.stdout);
    const page = await visit(site, '/');
    await texts(titles(page, 'Complete')).toEqual(['Invoices']);
    site.child.kill();
    await site.exited;
    site.store.updateTask('MA-0004', { title: 'Receipts' });
    await texts(titles(page, 'Complete')).toEqual(['Receipts']);
    await page.getByLabel('Project').selectOption('other-app');
    await texts(titles(page)).toEqual(['Elsewhere']);
  });

  it('follows the dark theme of the system, and remembers another choice', async () => {
    const page = await visit(await board(seed), '/', { colorScheme: 'dark' });
    const red = () =>
      page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    await soon(red).toBeLessThan(40);
    await page.getByLabel('Use the light theme').click();
    await page.reload();
    await soon(red).toBeGreaterThan(220);
  });

  it('says how to get the link to a browser without the key', async () => {
    const { origin } = await board(seed);
    const page = await visit({ origin }, '/task/MA-0001');
    expect(await page.textContent('body')).toContain('tasklane board');
    expect(await page.content()).not.toMatch(/Login|my-app/);
  });

  it('offers no edit under --read-only', async () => {
    const page = await visit(await board(seed, { args: ['--read-only'] }), '/task/MA-0003');
    await page.getByText('Read-only').waitFor();
    await page.getByText('Invoices').waitFor();
    expect(
      await page
        .locator('main :is(button, input, select, textarea):not(:disabled, [readonly])')
        .count(),
    ).toBe(0);
    expect(await page.getByRole('button', { name: 'New task' }).count()).toBe(0);
  });
});
