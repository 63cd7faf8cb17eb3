import assert from 'node:assert/strict';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Connection, connect, runBin, tempDir } from '@tasklane/testkit';
import { interleave, median, type Row, type Suite, timed } from '../lib/measure.ts';
import { installPeer } from '../lib/peers.ts';
import { SHAPES } from '../markdown-converter/plans.ts';

const NAME = 'markdown-converter';
const CONVERT_ONCE = fileURLToPath(
  new URL('../markdown-converter/convert-once.mjs', import.meta.url),
);

export const run: Suite = async () => [...(await everydayPlans()), ...(await growth())];

/** No peer converts these plans, so the yardstick is the time that a simple server takes to start. */
async function everydayPlans(): Promise<Row[]> {
  const peer = join(installPeer('server-filesystem'), 'dist/index.js');
  const rows: Row[] = [];
  for (const [shape, generate] of Object.entries(SHAPES)) {
    const { text, tasks } = generate(200);
    const cwd = tempDir({ 'plan.md': text });
    const plan = { markdownPath: 'plan.md' };
    const convert = (server: Connection) =>
      timed(async () => {
        assert.equal((await server.call('convert_task_markdown', plan)).json().tasksCount, tasks);
      });
    const warm = await connect(NAME, { cwd });
    const { id } = (await warm.call('convert_task_markdown', plan)).json().tasks[0];
    const times = await interleave(
      {
        async peer() {
          const start = performance.now();
          const server = await connect(peer, { args: [cwd] });
          assert.ok((await server.client.listTools()).tools.length > 0);
          const ms = performance.now() - start;
          await server.close();
          return ms;
        },
        async first() {
          const server = await connect(NAME, { cwd });
          return convert(server).finally(server.close);
        },
        warm: () => convert(warm),
        async mark() {
          const mark = async (done: boolean) => {
            const answer = await warm.call('mark_plan_task', { ...plan, id, done });
            assert.ok(answer.json().changedLines.length > 0);
          };
          return timed(() => mark(true)).finally(() => mark(false));
        },
        command: () =>
          timed(async () => {
            const { stdout } = await runBin(NAME, { cwd, args: ['convert', 'plan.md'] });
            assert.ok(stdout.includes(`${tasks} open`));
          }),
      },
      { rounds: 5 },
    );
    await warm.close();
    const against = { name: 'server-filesystem starting', value: times.peer };
    const row = (work: string, ours: number, target?: number): Row => ({
      work: `200 boxes, ${shape}: ${work}`,
      unit: 'ms',
      ours,
      against,
      target,
    });
    rows.push(
      row('first call', times.first, 0.5),
      row('warm call', times.warm, 0.25),
      row('tick a task', times.mark),
      row('`convert`, with its start', times.command),
    );
  }
  return rows;
}

/** Growth is linear if a box costs the same in a large plan as in a small one, within noise. */
async function growth(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [shape, generate] of Object.entries(SHAPES)) {
    const cost = async (boxes: number, rounds: number) => {
      const { text, tasks } = generate(boxes);
      const cwd = tempDir({ 'plan.md': text });
      const runs = [];
      while (runs.length < rounds) {
        runs.push(JSON.parse((await runBin(CONVERT_ONCE, { cwd, args: ['plan.md'] })).stdout));
        assert.equal(runs.at(-1).tasks, tasks);
      }
      return { ms: median(runs.map(({ ms }) => ms)), MB: median(runs.map(({ mb }) => mb)) };
    };
    const large = await cost(50_000, 1);
    // The middle size guards against a small plan's warm-up hiding worse growth.
    for (const boxes of [1000, 10_000]) {
      const small = await cost(boxes, boxes === 1000 ? 3 : 1);
      const factor = 50_000 / boxes;
      for (const unit of ['ms', 'MB'] as const) {
        const against = {
          name: `${factor} × ${boxes.toLocaleString('en-US')} boxes`,
          value: small[unit] * factor,
        };
        rows.push({
          work: `50,000 boxes, ${shape}: library`,
          unit,
          ours: large[unit],
          against,
          target: 1.2,
        });
      }
    }
  }
  return rows;
}
