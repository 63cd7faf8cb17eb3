import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { binPath, type Env, type Files, git, shellStandInEnv, tempRepo } from '@tasklane/testkit';
import { timed } from '../lib/measure.ts';
import { installPeer } from '../lib/peers.ts';

/** How many agents every contender runs at once. */
export const LANES = 4;

/** A plan to time. With `levels`, each four tasks depend on the four before. */
export interface Job {
  tasks: number;
  /** How long the agent takes. */
  seconds: number;
  levels?: boolean;
}

/** One agent for all: it waits, writes a file of its own, and says that it is done in every dialect. */
export function agentEnv(seconds: number, more = ''): Env {
  const env = shellStandInEnv(`${seconds > 0 ? `sleep ${seconds}` : ''}
echo $$ > "made-$$.txt"
${more}
echo '{"type":"assistant","message":{"content":[{"type":"text","text":"<promise>COMPLETE</promise>"}]}}'`);
  return { ...env, PATH: `${dirname(env.CLAUDE_CLI_PATH ?? '')}${delimiter}${env.PATH}` };
}

/** A repository with the job as a Tasklane plan. */
export function tasklaneRepo(job: Job, files: Files = {}): string {
  const id = (index: number) => `T${String(index + 1).padStart(3, '0')}`;
  const lines = indexes(job).map((index) => {
    const needs = needsOf(job, index).map(id).join(', ');
    return `- [ ] ${id(index)} [P] Task ${index + 1}${needs && ` (depends on ${needs})`}\n`;
  });
  return tempRepo({ 'main.js': '', ...files, 'plan.md': `# Plan\n\n${lines.join('')}` });
}

/** Times `tasklane run`. */
export function tasklane(job: Job, flags: string[] = [], cwd = tasklaneRepo(job)): Promise<number> {
  const args = [binPath('gateway'), 'run', 'plan.md', '--jobs', String(LANES), ...flags];
  return timeCommand(job, cwd, process.execPath, args, agentEnv(job.seconds));
}

/** Times ralphy, which leaves committing to the agent and merges only at the end. */
export function ralphy(job: Job): Promise<number> {
  const tasks = indexes(job).map(
    (index) => `  - title: Task ${index + 1}\n    completed: false\n    parallel_group: 1\n`,
  );
  const cwd = tempRepo({ 'main.js': '', 'tasks.yaml': `tasks:\n${tasks.join('')}` });
  const args = [
    '--no-browser',
    '--yaml',
    'tasks.yaml',
    '--parallel',
    '--max-parallel',
    String(LANES),
  ];
  return timeCommand(
    job,
    cwd,
    process.execPath,
    [binOf(installPeer('ralphy')), ...args],
    agentEnv(job.seconds, 'git add made-$$.txt && git commit -qm Task'),
  );
}

/** Times ralph-tui. */
export function ralphTui(job: Job): Promise<number> {
  const id = (index: number) => `US-${index + 1}`;
  const userStories = indexes(job).map((index) => ({
    ...{ id: id(index), title: `Task ${index + 1}`, passes: false },
    dependsOn: needsOf(job, index).map(id),
  }));
  const cwd = tempRepo({
    'main.js': '',
    'prd.json': JSON.stringify({ name: 'Plan', userStories }),
    '.ralph-tui/config.toml': 'configVersion = "2.1"\nautoCommit = true\n',
  });
  const peer = installPeer('ralph-tui');
  const args = [
    ...[binOf(peer), 'run', '--prd', 'prd.json', '--agent', 'claude', '--headless', '--no-setup'],
    ...['--no-notify', '--iterations', '20', '--parallel', String(LANES), '--direct-merge'],
  ];
  // npm may have skipped the script that links bun, so its binary is started from its own package.
  const builds = join(peer, '../@oven');
  const bun = join(builds, readdirSync(builds).sort()[0] ?? '', 'bin/bun');
  return timeCommand(job, cwd, bun, args, agentEnv(job.seconds));
}

/** Throws unless every task's file is in the checked-out commit. */
export function assertMerged({ tasks }: Job, cwd: string, log = ''): void {
  const made = git(cwd, 'ls-tree', '--name-only', 'HEAD').match(/^made-/gm)?.length ?? 0;
  if (made !== tasks) throw new Error(`${made} of ${tasks} tasks were merged.\n${log}`);
}

async function timeCommand(job: Job, cwd: string, command: string, args: string[], env: Env) {
  let log = '';
  const ms = await timed(() => {
    log = spawnSync(command, args, { cwd, env, encoding: 'utf8' }).output.join('');
  });
  assertMerged(job, cwd, log);
  return ms;
}

function indexes({ tasks }: Job): number[] {
  return [...Array(tasks).keys()];
}

function needsOf(job: Job, index: number): number[] {
  const level = (of: number) => Math.floor(of / LANES);
  return job.levels ? indexes(job).filter((other) => level(other) === level(index) - 1) : [];
}

function binOf(peer: string): string {
  const { bin }: { bin: Record<string, string> } = JSON.parse(
    readFileSync(join(peer, 'package.json'), 'utf8'),
  );
  return join(peer, Object.values(bin)[0] ?? '');
}
