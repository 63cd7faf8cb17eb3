import { connect } from '@tasklane/testkit';
import { interleave, type Row, type Suite, timed } from '../lib/measure.ts';
import {
  agentEnv,
  assertMerged,
  type Job,
  LANES,
  ralphTui,
  ralphy,
  tasklane,
  tasklaneRepo,
} from '../orchestrator/contenders.ts';

const ROUNDS = { rounds: 7 };
const FLAT: Job = { tasks: 12, seconds: 1 };
const IDEAL_MS = 3000;
const IDEAL_CHECKED_MS = 7000;

/** Whole plans, with a shell stand-in for the agent. */
export const run: Suite = async () => [
  ...(await overhead()),
  await levels(),
  await checked(),
  await manyTasks(),
  ...(await manyFiles()),
];

async function overhead(): Promise<Row[]> {
  const times = await interleave(
    { cli: () => tasklane(FLAT), mcp: () => throughMcp(FLAT), ralphy: () => ralphy(FLAT) },
    ROUNDS,
  );
  const against = { name: 'ralphy', value: times.ralphy - IDEAL_MS };
  const work = '12 tasks of 1 s in 4 lanes, time above the ideal 3 s';
  return [
    { work: `${work}: tasklane run`, unit: 'ms', ours: times.cli - IDEAL_MS, against, target: 0.5 },
    { work: `${work}: run_plan`, unit: 'ms', ours: times.mcp - IDEAL_MS, against, target: 0.5 },
  ];
}

async function throughMcp(job: Job): Promise<number> {
  const cwd = tasklaneRepo(job);
  const server = await connect('gateway', { cwd, env: agentEnv(job.seconds) });
  const ms = await timed(async () => {
    const { run_id } = (await server.call('run_plan', { path: 'plan.md', jobs: LANES })).json();
    await server.call('plan_status', { run_id, wait_seconds: 45 });
  });
  await server.close();
  assertMerged(job, cwd);
  return ms;
}

async function levels(): Promise<Row> {
  const job = { ...FLAT, levels: true };
  const { ours, peer } = await interleave(
    { ours: () => tasklane(job), peer: () => ralphTui(job) },
    ROUNDS,
  );
  return {
    work: 'The same in three dependent levels',
    unit: 'ms',
    ours,
    against: { name: 'ralph-tui', value: peer },
    target: 0.5,
  };
}

async function checked(): Promise<Row> {
  const { ours } = await interleave(
    { ours: () => tasklane(FLAT, ['--check', 'sleep 1']) },
    { rounds: 3, warmUp: 0 },
  );
  const against = { name: 'ideal', value: IDEAL_CHECKED_MS };
  return {
    work: '12 tasks of 1 s, each with a check of 1 s',
    unit: 'ms',
    ours,
    against,
    target: 1.15,
  };
}

async function manyTasks(): Promise<Row> {
  const each = (tasks: number) => async () => (await tasklane({ tasks, seconds: 0 })) / tasks;
  const { few, many } = await interleave(
    { few: each(12), many: each(500) },
    { rounds: 1, warmUp: 0 },
  );
  const against = { name: '12 tasks', value: few };
  return { work: 'Each of 500 instant tasks', unit: 'ms', ours: many, against, target: 1 };
}

/** In one lane, the first task pays for the checkout, and the difference shows what the others pay. */
async function manyFiles(): Promise<Row[]> {
  const files = Object.fromEntries(
    Array.from({ length: 20_000 }, (_, n) => [`src/${n % 200}/${n}.js`, `export default ${n};\n`]),
  );
  const inOneLane = (tasks: number) => {
    const job = { tasks, seconds: 0 };
    return tasklane(job, ['--jobs', '1'], tasklaneRepo(job, files));
  };
  const first = await inOneLane(1);
  const later = ((await inOneLane(41)) - first) / 40;
  const against = { name: "the lane's first", value: first };
  return [
    {
      work: 'A later task in a lane of 20,000 files',
      unit: 'ms',
      ours: later,
      against,
      target: 0.25,
    },
  ];
}
