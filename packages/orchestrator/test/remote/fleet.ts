import { join } from 'node:path';
import { cleanEnv, git, startBin, startRedis, tempDir, tempRepo, until } from '@tasklane/testkit';
import { expect } from 'vitest';
import { agent, landed, planOf, read, ticked } from '../harness.ts';

/** A bin that is running, with all that it has printed. */
export function launch(args, options, bin = 'orchestrator') {
  const { child, exited } = startBin(bin, { args, ...options });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const closed = new Promise((resolve) => child.on('close', resolve));
  const says = (text) =>
    until(() => {
      if (output.includes(text)) return true;
      if (child.stdout.closed) throw new Error(`It ended without "${text}":\n${output}`);
    });
  const ended = async () => ({ code: await closed.then(() => exited), output });
  return { child, exited, says, ended, output: () => output };
}

/** A project with a bare remote. */
export function projectOf(files) {
  const dir = tempRepo(files);
  const remote = join(tempDir(), 'shop.git');
  git(dir, 'init', '--quiet', '--bare', remote);
  git(dir, 'remote', 'add', 'origin', remote);
  return { dir, remote };
}

/** A plan of `count` independent tasks. */
export const independent = (count) =>
  planOf(...Array.from({ length: count }, (_, index) => `[P] Make part ${index + 1}`));

/** Redis, a project, and the means to start its workers and its coordinator, each with its own home. */
export async function fleet({
  body,
  files,
  redis: settings,
  url = 'redis://127.0.0.1',
  env: extra,
}) {
  const redis = await startRedis(settings);
  const queue = `${url}:${redis.port}`;
  const { dir, remote } = projectOf(files);
  const agents = agent(body);
  // The coordinator has no CLI.
  const env = cleanEnv({ TASKLANE_QUEUE: queue, ...extra });
  const workers = [];
  const worker = async (name, { args = [], env: more = {}, serves = remote, bin } = {}) => {
    const { CLAUDE_CLI_PATH, MEET } = agents.env;
    const own = cleanEnv({
      CLAUDE_CLI_PATH,
      MEET,
      WORKER: name,
      TASKLANE_QUEUE: queue,
      ...extra,
      ...more,
    });
    const all = ['worker', '--remote', serves, '--name', name, '--jobs', '1', ...args];
    const started = { name, env: own, ...launch(all, { env: own }, bin) };
    await started.says('Ready');
    workers.push(started);
    return started;
  };
  return {
    ...{ redis, queue, dir, remote, env, worker, agentEnv: agents.env },
    ...{ calls: agents.calls, raise: agents.raise, after: agents.after, ran: agents.ran },
    three: (...args) =>
      Promise.all(['ash', 'birch', 'cedar'].map((name) => worker(name, { args }))),
    run: (...args) => launch(['run', 'plan.md', '--remote', 'origin', ...args], { cwd: dir, env }),
    /** The worker that an agent ran on. */
    hostOf: ({ cwd }) => workers.find((each) => cwd.startsWith(each.env.TASKLANE_STATE_DIR)),
  };
}

/** The branches on a remote. */
export const branchesOn = (remote) =>
  git(remote, 'for-each-ref', '--format=%(refname)', 'refs/heads').split('\n').filter(Boolean);

/** The run ends well, with every task in one commit, in its file and ticked. */
export async function expectEachOnce(run, dir, count) {
  const ids = Array.from({ length: count }, (_, index) => `T${String(index + 1).padStart(3, '0')}`);
  expect(await run.ended()).toEqual({
    code: 0,
    output: expect.stringContaining(`${count} of ${count} task`),
  });
  expect(landed(dir).sort()).toEqual(ids);
  expect(ticked(dir)).toEqual(ids);
  for (const id of ids) expect(read(dir, id)).toContain(id);
}
