import { runBin, standInEnv, startBin, tempDir, tempRepo, writeFiles } from '@tasklane/testkit';
import { expect, it } from 'vitest';
import {
  dashboardEnv,
  describeInBrowser,
  firstLine,
  region,
  soon,
  texts,
  visit,
} from './harness.ts';

const PLAN = `# Accounts

- [ ] T001 Schema
- [ ] T002 Routes
- [ ] T003 Mail
`;
// T001 waits for the test, T002 splits, and T003 asks until its prompt has the answer.
const AGENT = `
const task = process.env.TASKLANE_TASK.replace('/', '-');
const verdict = (status, summary, more) =>
  finish(summary, { total_cost_usd: 0.25, structured_output: { status, summary, ...more } });
init();
say('Thinking about ' + task);
while (!fs.existsSync(process.env.GO)) await new Promise((resolve) => setTimeout(resolve, 10));
if (task === 'T002' && !fs.existsSync('T002-1')) {
  return verdict('split', 'Too big.', { subtasks: [{ title: 'Reading', description: 'GET' }, { title: 'Writing', description: 'POST' }] });
}
if (task === 'T003' && !prompt.includes('Use SMTP')) return verdict('blocked', 'Which provider?');
fs.writeFileSync(task, task);
verdict('done', 'Wrote ' + task);
`;

describeInBrowser('a real run', () => {
  it('is followed live, and its question is answered from the page', async () => {
    const cwd = tempRepo({ 'plan.md': PLAN }, 'my-app');
    const flags = tempDir();
    const { port } = await dashboardEnv();
    const env = standInEnv(AGENT, { CLAUDE_TASKS_PORT: String(port), GO: `${flags}/go` });
    const link = await firstLine(startBin('gateway', { cwd, env, args: ['board'] }).child.stdout);
    const page = await visit({ link, origin: `http://localhost:${port}` });
    const run = () =>
      runBin('gateway', { cwd, env, args: ['run', 'plan.md', '--check', 'echo all good'] });
    const states = () => texts(page.locator('.node .meta b'));

    const first = run();
    await texts(page.locator('.working')).toEqual([
      expect.stringMatching(/^lane 1.*Thinking about T001$/),
    ]);
    await page.locator('.run-line').click();
    await states().toEqual(['Running', 'Waiting', 'Waiting']);
    writeFiles(flags, { go: '' });
    expect((await first).code).toBe(1);
    await states().toEqual(['Done', 'Done', 'Done', 'Done', 'Needs an answer']);
    await texts(page.locator('.node .id')).toEqual(['T001', 'T002/1', 'T002/2', 'T002', 'T003']);
    await soon(() => region(page, 'Needs attention').textContent()).toMatch(
      /Which provider\?.*run plan\.md/,
    );

    await page.goBack();
    await texts(page.locator('.working')).toEqual(['Needs an answerWhich provider?']);
    await soon(() => page.title()).toBe('(1) Board · my-app');
    await page.locator('.run-line').click();
    await page.getByRole('link', { name: 'Answer', exact: true }).click();
    await page.locator('textarea:focus').fill('Use SMTP');
    await page.keyboard.press('Control+Enter');
    await texts(page.locator('.comment p')).toEqual(['Question: Which provider?', 'Use SMTP']);
    await texts(page.locator('.waiting p')).toEqual([
      'Which provider?It goes on when you continue the run.',
    ]);
    await soon(() => page.title()).not.toContain('(1)');
    expect((await run()).code).toBe(0);
    await soon(() => page.locator('.attempt').first().textContent()).toMatch(
      /Attempt 2 Done.*Wrote T003.*all good/s,
    );
    await page.goto('/runs');
    await texts(page.locator('.run-line .badge')).toEqual([' Done', ' Incomplete']);
  });
});
