import assert from 'node:assert';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import {
  cleanEnv,
  cleanUp,
  git,
  hasRedis,
  runBin,
  shellStandInEnv,
  startBin,
  startRedis,
  tempDir,
  tempRepo,
} from '@tasklane/testkit';
import { median, type Row, type Suite, timed } from '../lib/measure.ts';

const WORKERS = 4;
const LANES = 4;

/** A plan on running workers, and what its coordinator can keep up with. */
export const run: Suite = async () => {
  if (!hasRedis('the benchmark of workers')) return [];
  const paced = [await runPlan(96, 2), await runPlan(96, 2), await runPlan(96, 2)];
  const [small, large] = [await runPlan(96, 0), await runPlan(384, 0)];
  const each = (work: string, figure: keyof Figures): Row => ({
    ...{ work: `${work}, for each of 384 instant tasks`, unit: 'ms', ours: large[figure] / 384 },
    against: { name: 'with 96 tasks', value: small[figure] / 96 },
  });
  return [
    {
      work: `96 tasks of 2 s on ${WORKERS} workers of ${LANES} lanes`,
      unit: 'ms',
      ours: median(paced.map(({ wallMs }) => wallMs)),
      against: { name: 'the ideal', value: (96 * 2000) / (WORKERS * LANES) },
      target: 1.5,
    },
    each('Elapsed time with everything on one machine', 'wallMs'),
    each("The coordinator's own processor time", 'cpuMs'),
    each('Its time in git to merge, one task after another', 'mergeMs'),
    each('Its time in git to push and fetch, several tasks at once', 'transferMs'),
  ];
};

type Figures = Record<'wallMs' | 'cpuMs' | 'mergeMs' | 'transferMs', number>;

async function runPlan(tasks: number, seconds: number): Promise<Figures> {
  const lines = Array.from({ length: tasks }, (_, index) => `- [ ] Make part ${index + 1}\n`);
  const cwd = tempRepo({ 'plan.md': `# Plan\n\n${lines.join('')}` });
  const remote = join(tempDir(), 'remote.git');
  git(cwd, 'clone', '--quiet', '--bare', '.', remote);
  const where = ['--queue', `redis://127.0.0.1:${(await startRedis()).port}`, '--remote', remote];
  const agent = `${seconds ? `sleep ${seconds}; ` : ''}echo "$TASKLANE_TASK" > "part-$TASKLANE_TASK"`;
  await Promise.all(Array.from({ length: WORKERS }, () => startWorker(where, agent)));

  const probe = join(tempDir({ 'probe.cjs': PROBE }), 'probe.cjs');
  const env = cleanEnv({ NODE_OPTIONS: `--require ${JSON.stringify(probe)}` });
  let spent = '';
  const wallMs = await timed(async () => {
    const args = ['run', 'plan.md', '--parallel', ...where];
    const { code, stdout, stderr } = await runBin('gateway', { args, cwd, env });
    assert.equal(code, 0, stdout + stderr);
    spent = stderr;
  });
  assert.equal(git(cwd, 'rev-list', '--count', 'HEAD'), String(tasks + 1));
  assert.equal(git(cwd, 'ls-files', 'part-*').split('\n').length, tasks);
  await cleanUp();
  return { wallMs, ...JSON.parse(spent) };
}

async function startWorker(where: string[], agent: string): Promise<void> {
  const args = ['worker', ...where, '--jobs', String(LANES)];
  const { child, exited } = startBin('gateway', { args, env: shellStandInEnv(agent) });
  const lines = createInterface(child.stdout);
  lines.on('line', (line) => line.includes('Ready') && lines.emit('ready'));
  await Promise.race([once(lines, 'ready'), exited.then(() => assert.fail('A worker ended'))]);
}

// Loaded into the coordinator. It adds up the time for which git commands of each kind were running.
const PROBE = `
const processes = require('node:child_process');
const { spawn } = processes;
const kinds = { mergeMs: /merge-tree/, transferMs: /push|fetch/ };
const spent = { mergeMs: 0, transferMs: 0 };
const running = { mergeMs: 0, transferMs: 0 };
processes.spawn = (file, args, options) => {
  const kind = Object.keys(kinds).find((name) => file === 'git' && kinds[name].test(args.join()));
  if (kind && running[kind]++ === 0) spent[kind] -= performance.now();
  return spawn(file, args, options).on('exit', () => {
    if (kind && --running[kind] === 0) spent[kind] += performance.now();
  });
};
process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  console.error(JSON.stringify({ ...spent, cpuMs: (user + system) / 1000 }));
});
`;
