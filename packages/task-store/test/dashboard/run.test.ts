import { expect, it } from 'vitest';
import { board, describeInBrowser, region, soon, texts, visit } from './harness.ts';

const STEPS = [
  { stepId: 'T1', title: 'Schema', dependsOn: [] },
  { stepId: 'T2', title: 'Routes', dependsOn: ['T1'] },
  { stepId: 'T3', title: 'Pages with a long title that has to wrap somewhere', dependsOn: ['T1'] },
  { stepId: 'T4', title: 'Docs', dependsOn: ['T1', 'T2', 'T3'], dueDate: '2031-03-04' },
];

/** Stores what the orchestrator does at a run's start. */
function seed(store, steps = STEPS) {
  const plan = store.plans.save({ key: 'plan.md', title: 'Accounts', steps });
  store.runs.start(plan.task.id, { lanes: 2, detail: { command: 'tasklane run plan.md' } });
  const fresh = { kind: 'task', state: 'waiting', attempts: 0, costUsd: 0, detail: {} };
  store.runs.setNodes(
    1,
    steps.map(({ stepId, title, dependsOn }, n) => ({
      ...fresh,
      id: stepId,
      taskId: plan.steps[n].id,
      title,
      dependsOn,
    })),
  );
}

/** Starts an attempt, and returns the function that ends it. */
function begin(store, id, lane, activity, worker = null) {
  const node = store.runs.nodes(1).find((each) => each.id === id);
  const attempt = store.attempts.add(node.taskId, { runId: 1, lane, detail: { node: id } }).id;
  store.attempts.update(attempt, { worker });
  store.attempts.log(attempt, activity);
  store.runs.updateNode(1, { ...node, state: 'running', lane, activity });
  return (state, { note = undefined, ...fields }) => {
    store.attempts.update(attempt, { outcome: state, ...fields });
    store.runs.updateNode(1, { ...node, state, note });
  };
}

const states = (page) => texts(page.locator('.node .meta b'));

describeInBrowser('runs', () => {
  it('colours the graph live, and times and prices each lane', async () => {
    const { store, ...site } = await board(seed);
    const page = await visit(site);
    await page.getByRole('link', { name: /Running.*Accounts/ }).click();
    await states(page).toEqual(['Waiting', 'Waiting', 'Waiting', 'Waiting']);
    // T4 waits for T1 through the others already, so that line is left out.
    expect(await page.locator('.canvas > svg path').count()).toBe(4);
    const [first, second, third, last] = await Promise.all(
      (await page.locator('.node').all()).map((node) => node.boundingBox()),
    );
    expect([first.x < second.x, second.x === third.x, third.x < last.x]).toEqual([
      true,
      true,
      true,
    ]);

    const endSchema = begin(store, 'T1', 1, 'Edit schema.sql');
    await states(page).toEqual(['Running', 'Waiting', 'Waiting', 'Waiting']);
    endSchema('done', { costUsd: 0.25 });
    begin(store, 'T2', 1, 'Edit a')('failed', { costUsd: 0.5, note: 'The check failed.' });
    begin(store, 'T3', 2, 'Edit b');
    store.runs.update(1, { costUsd: 0.75 });
    await states(page).toEqual(['Done', 'Failed', 'Running', 'Waiting']);
    const colours = () =>
      page.locator('.node b').evaluateAll((all) => all.map((b) => getComputedStyle(b).color));
    expect(new Set(await colours()).size).toBe(4);
    await texts(page.locator('.lane:not(.axis)')).toEqual([
      expect.stringMatching(/^lane 1T1 SchemaT2 Routes[\d.]+s\$0\.75$/),
      expect.stringMatching(/^lane 2T3 Pages/),
    ]);
    await soon(() => page.textContent('.run dl')).toMatch(/1 of 4.*\$0\.75/);

    // As when its process is killed: the lock goes, and nothing is written.
    store.runs.releaseAll();
    await states(page).toEqual(['Done', 'Failed', 'Waiting', 'Waiting']);
    await texts(page.locator('h1 .badge')).toEqual([' Interrupted']);
    await texts(region(page, 'Needs attention').locator('p')).toEqual([
      'T2 RoutesThe check failed.',
      'To continue the run: tasklane run plan.md',
    ]);
  });

  it.each([
    ['a long chain', 30, (n) => (n > 0 ? [`T${n - 1}`] : []), '.chain'],
    ['independent tasks', 30, () => [], '.grid'],
    [
      'too many lines to draw',
      80,
      (n) => (n < 40 ? [] : Array.from({ length: 40 }, (_, k) => `T${k}`)),
      '.grid',
    ],
  ])('wraps the boxes of %s', async (_, length, waits, layout) => {
    const steps = Array.from({ length }, (_, n) => ({
      stepId: `T${n}`,
      title: 'A',
      dependsOn: waits(n),
    }));
    const page = await visit(await board((store) => seed(store, steps)), '/run/1');
    await soon(() => page.locator(`.graph ${layout} .node`).count()).toBe(length);
  });

  it("shows an agent at work on its card, and each attempt on the task's page", async () => {
    const { store, ...site } = await board(seed);
    const failed = { costUsd: 0.12, checkOutput: '\x1b[31m1 test failed\x1b[0m' };
    begin(store, 'T1', 1, 'Write schema.sql')('failed', failed);
    begin(store, 'T1', 2, 'Read the test');
    const page = await visit(site);
    await texts(page.locator('.working')).toEqual([
      expect.stringMatching(/^lane 2.*Read the test$/),
    ]);
    await page.locator('#card-MA-0002').click();
    store.attempts.log(2, 'Bash npm test');
    const attempts = region(page, 'Attempts').locator('details');
    await soon(() => attempts.first().textContent()).toMatch(
      /Attempt 2.*Running.*Read the test.*Bash npm test/,
    );
    await page.getByText('Attempt 1').click();
    await soon(() => attempts.last().textContent()).toMatch(/Failed.*\$0\.12.*Write schema\.sql/);
    expect(await attempts.last().locator('pre').textContent()).toBe('1 test failed');
  });

  it('keeps one row for a lane that goes from worker to worker, and names each once', async () => {
    const { store, ...site } = await board(seed);
    begin(store, 'T1', 1, '[ash] Write schema.sql', 'ash')('done', {});
    begin(store, 'T2', 1, '[birch] Edit routes.ts', 'birch');
    store.attempts.log(1, '[birch] Checking: npm test');
    const page = await visit(site, '/run/1');
    await texts(page.locator('.lane:not(.axis) .track')).toEqual(['T1 ash SchemaT2 birch Routes']);
    await texts(page.locator('.node[data-state=running]')).toEqual([
      'RunningbirchT2 RoutesEdit routes.ts',
    ]);
    await page.goto('/task/MA-0002');
    await texts(page.locator('.log li')).toEqual([
      expect.stringMatching(/sWrite schema.sql$/),
      expect.stringMatching(/s\[birch\] Checking: npm test$/),
    ]);
  });

  it('says on the board why a run is paused', async () => {
    const { store, ...site } = await board(seed);
    const page = await visit(site);
    store.runs.update(1, { status: 'paused', note: 'No worker is on the queue.' });
    await soon(() => page.textContent('.run-line')).toMatch(/Paused.*No worker is on the queue/);
  });

  it("shows work and questions in the list, among subtasks and atop a task's page", async () => {
    const { store, ...site } = await board(seed);
    begin(store, 'T1', 1, 'Read a')('blocked', { note: 'Which database?' });
    begin(store, 'T2', 2, 'Read b');
    const page = await visit(site, '/list?parent=MA-0001');
    const badges = [' Needs an answer', ' Running', ' Blocked', ' Blocked'];
    await texts(page.locator('td.title .badge')).toEqual(badges);
    await page.goto('/task/MA-0001');
    await texts(region(page, 'Subtasks').locator('.badge')).toEqual(badges);

    await page.getByRole('link', { name: 'Schema' }).click();
    await soon(() => region(page, 'Needs attention').textContent()).toContain('Which database?');
    await page.getByRole('link', { name: 'Answer', exact: true }).click();
    await page.locator('textarea:focus').fill('SQLite');
    await page.keyboard.press('Control+Enter');
    await texts(page.locator('header .badges .badge')).toEqual([' Answered']);
  });

  it("counts a new question in a hidden tab's title", async () => {
    const { store, ...site } = await board(seed);
    const page = await visit(site);
    await page.clock.install();
    await page.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true }));
    await page.reload();
    await soon(() => page.title()).toBe('Board · my-app');
    begin(store, 'T1', 1, 'Read a')('blocked', { note: 'Which database?' });
    await page.clock.fastForward(15_000);
    await soon(() => page.title()).toBe('(1) Board · my-app');
  });

  it('opens a board that is wider than the window at the work in progress', async () => {
    const site = await board((store) => {
      for (const stage of ['ideation', 'design', 'planned', 'in-progress', 'complete']) {
        store.createTask({ title: 'A', stage });
      }
    });
    const page = await visit(site, '/', { viewport: { width: 360, height: 740 } });
    const { x, width } = await region(page, 'In progress').boundingBox();
    expect([x >= 0, x + width <= 360]).toEqual([true, true]);
  });

  it('fits every view to a phone', async () => {
    const site = await board(seed);
    begin(site.store, 'T3', 1, `Bash ${'x'.repeat(300)}`);
    const page = await visit(site, '/', { viewport: { width: 360, height: 740 } });
    for (const [route, last] of [
      ['/', '.working'],
      ['/list', 'td'],
      ['/calendar?year=2031&month=3', '.chip'],
      ['/task/MA-0004', '.log'],
      ['/task/MA-0005', '.kind'],
      ['/runs', '.run-line'],
      ['/run/1', '.bar'],
    ]) {
      await page.goto(route);
      await page.locator(last).first().waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBe(360);
    }
  });
});
