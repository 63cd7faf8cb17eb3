import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Orchestrator, Runner } from '@tasklane/gateway';
import { git, onCleanUp, shellStandInEnv, startRedis, tempDir, tempRepo } from '@tasklane/testkit';
import { type Case, type Step, type Subject, times } from './subject.ts';

const WAITS = 'case "$*" in *waits*) exec sleep 600;; esac';
const answer = (fields: string) => `echo '{"type":"result","subtype":"success",${fields}}'; exit`;
const planOf = (size: number) => times(size, (n) => `- [ ] T${n + 1} Build part ${n}\n`).join('');
const field = (reply: string, name: string) => JSON.parse(reply)[name];
const untilItEnds = (reply: string): Step => ({
  tool: 'plan_status',
  args: { run_id: field(reply, 'run_id'), wait_seconds: 45 },
});

/** The services, with a stand-in CLI that runs `script`. With the model "waits", it never ends. */
function withAgent(script: string) {
  const env = shellStandInEnv(`${WAITS}\n${script}`);
  const runner = new Runner({ env, stateDir: env.TASKLANE_STATE_DIR, cli: env.CLAUDE_CLI_PATH });
  const orchestrator = new Orchestrator({ runner });
  onCleanUp(() => orchestrator.close().then(() => runner.close()));
  return { env, runner, orchestrator };
}

/** Jobs with a long prompt. The agent answers with the length that it was given. */
export const jobs: Subject = {
  unit: 'KB of prompt',
  sizes: [1, 500, 5000],
  make(size) {
    const dir = tempRepo();
    const { env, runner } = withAgent(answer(`"result":"Read '$(($(wc -c)))'."`));
    const request = { prompt: 'Add a test'.repeat(size * 100), workFolder: dir };
    const says = `Read ${request.prompt.length}.`;
    const waiting = { ...request, model: 'waits' };
    return {
      ...{ dir, env },
      tools: {
        claude_code: () => ({ args: request, library: () => runner.run(request), says }),
        async wait_job() {
          const { jobId } = await runner.run(request);
          const library = () => runner.wait([jobId], { timeoutMs: 0 });
          return { args: { jobIds: [jobId] }, library, says };
        },
        async cancel_job(_, prepare) {
          const started = await prepare({
            ...{ tool: 'claude_code', args: { ...waiting, background: true } },
            library: () => runner.start(waiting),
          });
          const jobId = field(started, 'jobId');
          await runner.wait([jobId], { timeoutMs: 50 });
          return { args: { jobId }, library: () => runner.cancel(jobId), says: '"cancelled"' };
        },
        health: () => ({ library: () => runner.cliStatus(), says: '"available"' }),
      },
      commands: {
        doctor: () => ({ says: /ok +git/ }),
        async worker() {
          const queue = `redis://127.0.0.1:${(await startRedis()).port}`;
          return { argv: ['--queue', queue, '--remote', dir], stays: true, says: `serves ${dir}` };
        },
        config: () => ({ argv: ['cursor'], says: env.CLAUDE_CLI_PATH }),
      },
    };
  },
};

/** Plans that are written, and run to their end, by agents that answer at once. */
export const wholePlans: Subject = {
  unit: 'tasks',
  sizes: [2, 10, 100],
  make(size) {
    const dir = tempRepo();
    const tasks = times(size, (n) => ({
      ...{ id: `T${n + 1}`, title: `Build part ${n}`, details: 'With tests.' },
      ...{ dependsOn: [], checks: [] },
    }));
    const draft = JSON.stringify({ title: 'Shop', objective: 'Sell.', tasks });
    const { env, orchestrator } = withAgent(
      `[ "$TASKLANE_TASK" ] || { ${answer(`"structured_output":${draft}`)}; }\necho > "$TASKLANE_TASK.txt"`,
    );
    const plan: Case = (word) => {
      const [goal, out] = ['Build a shop', join(tempDir(), `${word}.md`)];
      return {
        ...{ args: { goal, output_path: out }, follow: untilItEnds, argv: [goal, '--out', out] },
        library: () => orchestrator.planGoal({ goal, out, project: dir }),
        holds: () => readFileSync(out, 'utf8').includes(`Build part ${size - 1}`),
      };
    };
    const run: Case = () => {
      const project = tempRepo({ 'PLAN.md': planOf(size) });
      const options = { parallel: true, check: 'true' };
      return {
        ...{ args: { path: 'PLAN.md', project_path: project, ...options }, follow: untilItEnds },
        argv: ['PLAN.md', '--parallel', '--check', 'true', '--root', project],
        library: () => orchestrator.run({ plan: 'PLAN.md', project, ...options }),
        holds: () => git(project, 'ls-files', '*.txt').split('\n').length === size,
      };
    };
    return { dir, env, tools: { plan_goal: plan, run_plan: run }, commands: { plan, run } };
  },
};

/** Asking about a long plan, and stopping it, while its first agent works. */
export const livePlans: Subject = {
  unit: 'tasks',
  sizes: [10, 200, 2000],
  async make(size) {
    const dir = tempRepo({ 'PLAN.md': planOf(size) });
    const { env, orchestrator } = withAgent('');
    const { runId } = await orchestrator.start({ plan: 'PLAN.md', project: dir, model: 'waits' });
    const says = 'Build part 0';
    return {
      ...{ dir, env },
      tools: {
        plan_status: () => ({
          args: { run_id: runId },
          library: () => orchestrator.status(runId),
          says,
        }),
        async cancel_plan(_, prepare) {
          const project = tempRepo({ 'PLAN.md': planOf(size) });
          const started = await prepare({
            tool: 'run_plan',
            args: { path: 'PLAN.md', project_path: project, model: 'waits' },
            library: () => orchestrator.start({ plan: 'PLAN.md', project, model: 'waits' }),
          });
          const id = field(started, 'run_id') ?? field(started, 'runId');
          const says = '"status":"cancelled"';
          return { args: { run_id: id }, library: () => orchestrator.cancel(id), says };
        },
      },
      commands: { status: () => ({ library: () => orchestrator.list(dir), says }) },
    };
  },
};
