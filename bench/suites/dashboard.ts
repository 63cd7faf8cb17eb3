import assert from 'node:assert';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  cleanEnv,
  freePort,
  launchBrowser,
  onCleanUp,
  REPO_ROOT,
  startBin,
  tempDir,
} from '@tasklane/testkit';
import { interleave, median, type Row, type Suite, timed } from '../lib/measure.ts';

const SIZES = { small: 100, large: 10_000 };
const WORDS = 'login billing search export cache invoice session report upload webhook'.split(' ');
const VIEWS = [
  { work: 'Board usable', route: '/', shown: '.card' },
  { work: 'Board searched', route: '/?q=invoice', shown: '.card' },
  { work: 'List sorted by title', route: '/list?sort=title', shown: 'td.title' },
  { work: 'Calendar', route: '/calendar?year=2031&month=3', shown: '.chip' },
  { work: "A task's page", route: '/task/BEN-0050', shown: '.history li' },
];

/** Each view from navigation to its first painted frame with data, and how soon a change shows. */
export const run: Suite = async () => {
  const browser = await launchBrowser();
  const open = async (size: number) => {
    const { link, store } = await serve(size);
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.addInitScript(
      `window.painted = ${whenPainted(VIEWS.map(({ shown }) => shown).join())}`,
    );
    await page.goto(link);
    assert.equal(
      await page.textContent('.summary:not(:empty)'),
      `${size.toLocaleString('en')} tasks`,
    );
    const load = async ({ route, shown }: (typeof VIEWS)[number]) => {
      await page.goto(new URL(route, link).href);
      const ms = Number(await page.evaluate('painted'));
      assert((await page.locator(shown).count()) > 0, `${route} shows nothing`);
      return ms;
    };
    return { page, link, store, load };
  };
  const [small, large] = [await open(SIZES.small), await open(SIZES.large)];

  const rows: Row[] = [];
  for (const view of VIEWS) {
    const times = await interleave(
      { small: () => small.load(view), large: () => large.load(view) },
      { rounds: 7 },
    );
    rows.push({
      work: `${view.work}, 10,000 tasks`,
      unit: 'ms',
      ours: times.large,
      against: { name: '100 tasks', value: times.small },
      target: 2,
    });
  }

  await large.page.goto(large.link);
  const delays: number[] = [];
  for (let round = 0; round < 9; round++) {
    const title = `Finished ${round}`;
    const change = () => {
      const { id } = large.store.createTask({ title, stage: 'deployed' });
      return large.page.evaluate(whenPainted(`#card-${id}`));
    };
    delays.push(await timed(change));
  }
  const work = "Another process's change is on the board, 10,000 tasks";
  return [...rows, { work, unit: 'ms', ours: median(delays), target: 1000 }];
};

async function serve(size: number) {
  const library = pathToFileURL(join(REPO_ROOT, 'packages/task-store/dist/index.mjs')).href;
  const { openTaskStore, TASK_STAGES, TASK_PRIORITIES } = await import(library);
  const cwd = tempDir({}, 'bench');
  const store = await openTaskStore(cwd);
  onCleanUp(() => store.close());
  store.transaction(() => {
    for (let n = 0; n < size; n++) {
      store.createTask({
        title: `Make ${WORDS[n % 10]} work with ${WORDS[(n * 7 + 3) % 9]}, part ${n}`,
        description: `The ${WORDS[n % 7]} needs care. `.repeat(12),
        stage: TASK_STAGES[n % 8],
        priority: TASK_PRIORITIES[n % 3],
        assignee: `agent-${n % 5}`,
        dueDate:
          n % 2 ? new Date(Date.UTC(2031, 0, 1 + ((n * 37) % 365))).toJSON().slice(0, 10) : '',
      });
    }
  });
  const env = cleanEnv({ CLAUDE_TASKS_PORT: String(await freePort()) });
  const { child } = startBin('gateway', { cwd, env, args: ['board'] });
  return { store, link: String(await once(child.stdout, 'data')).trim() };
}

/** A script for the page that resolves to the time of the first frame that has the selector. */
function whenPainted(selector: string): string {
  return `new Promise((resolve) => {
    const look = () => document.querySelector(${JSON.stringify(selector)})
      ? setTimeout(() => resolve(performance.now()))
      : requestAnimationFrame(look);
    requestAnimationFrame(look);
  })`;
}
