import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRunnerSettings } from '@tasklane/cli-runner/settings';
import { openTaskStore } from '@tasklane/task-store';
import { git, onCleanUp, runBin, standInEnv, tempDir, until } from '@tasklane/testkit';
import { expect } from 'vitest';
import { Orchestrator } from '../src/index.ts';

const HELPERS = `
const path = require('node:path');
const task = process.env.TASKLANE_TASK;
const meet = process.env.MEET;
const log = path.join(meet, 'calls');
fs.appendFileSync(log, JSON.stringify({ task, prompt, args, pid: process.pid, cwd: process.cwd(), lane: process.env.TASKLANE_LANE }) + '\\n');
const read = (file) => fs.readFileSync(file, 'utf8');
const call = read(log).split('\\n').filter((line) => line.startsWith('{"task":' + JSON.stringify(task) + ',')).length;
const write = (file, text = task) => (fs.mkdirSync(path.dirname(file), { recursive: true }), fs.writeFileSync(file, text));
const sh = (command) => require('node:child_process').execSync(command, { encoding: 'utf8', stdio: 'pipe' });
const verdict = (status, summary, more, fields) => finish(summary, { structured_output: { status, summary, ...more }, ...fields });
const done = (fields) => verdict('done', 'Summary of ' + task, {}, fields);
const raise = (name) => fs.writeFileSync(path.join(meet, name.replaceAll('/', '-')), '');
const until = async (probe) => { while (!probe()) await new Promise((resolve) => setTimeout(resolve, 10)); };
const after = (...names) => until(() => names.every((name) => fs.existsSync(path.join(meet, name.replaceAll('/', '-')))));
const together = (...names) => (raise(task), after(...names));
if (!process.env.NO_INIT) init();
`;

/**
 * A stand-in agent that runs `body`. Agents meet each other and the test through flags: `raise`
 * sets one, `after` waits for some, and `together` waits until all the named tasks are running.
 */
export function agent(body = 'write(task); done();', extra = {}) {
  const meet = tempDir({ calls: '' }, 'meet');
  const env = standInEnv(HELPERS + body, { MEET: meet, ...extra });
  const calls = (task?: string) =>
    read(meet, 'calls')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line))
      .filter((call) => task === undefined || call.task === task);
  return {
    ...{ ...using(env), meet, calls },
    ran: () => calls().map(({ task }) => task),
    raise: (name) => writeFileSync(join(meet, name), ''),
    after: (name) => until(() => existsSync(join(meet, name))),
  };
}

/** The library and the command line, in one environment. */
export function using(env) {
  const orchestrator = new Orchestrator(readRunnerSettings(env, () => {}));
  onCleanUp(() => orchestrator.close());
  return {
    env,
    orchestrator,
    run: (project, options = {}) => orchestrator.run({ project, plan: 'plan.md', ...options }),
    start: (project, options = {}) => orchestrator.start({ project, plan: 'plan.md', ...options }),
    cli: (cwd, ...args) => runBin('orchestrator', { cwd, env, args }),
  };
}

/** A plan whose tasks are numbered from T001. */
export function planOf(...tasks: string[]): string {
  const id = (index) => `T${String(index + 1).padStart(3, '0')}`;
  return `# Plan\n\n${tasks.map((text, index) => `- [ ] ${id(index)} ${text}\n`).join('')}`;
}

export const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

/** The ids of the ticked boxes. */
export const ticked = (dir, plan = 'plan.md') =>
  [...read(dir, plan).matchAll(/\[x\] (\S+)/g)].map(([, id]) => id);

/** The tasks in a branch's history, oldest first. */
export const landed = (dir, ref = 'HEAD') =>
  git(dir, 'log', '--reverse', '--format=%(trailers:key=Tasklane-Task,valueonly)', ref)
    .split('\n')
    .filter(Boolean);

export const branches = (dir) =>
  git(dir, 'for-each-ref', '--format=%(refname:short)', 'refs/heads').split('\n');

export const states = ({ tasks }) => Object.fromEntries(tasks.map(({ id, state }) => [id, state]));

/** Commits files as the user would. */
export function commit(dir, ...paths: string[]) {
  git(dir, 'add', '--', ...paths);
  git(dir, 'commit', '--quiet', '--message=By hand', '--', ...paths);
}

export async function storeOf(dir) {
  const store = await openTaskStore(dir);
  onCleanUp(() => store.close());
  return store;
}

/** No worktree, in git or on disk. */
export function expectNoLanes(dir, env) {
  expect(git(dir, 'worktree', 'list').split('\n')).toHaveLength(1);
  const lanes = join(env.TASKLANE_STATE_DIR, 'lanes');
  const projects = existsSync(lanes) ? readdirSync(lanes) : [];
  expect(projects.flatMap((name) => readdirSync(join(lanes, name)))).toEqual([]);
}

/** Whether a command works here. Says so if tests are skipped for the lack of it. */
export function has(command: string): boolean {
  const works = spawnSync(command, { shell: true }).status === 0;
  if (!works) console.warn(`Skipping the tests that need \`${command}\` to work.`);
  return works;
}
