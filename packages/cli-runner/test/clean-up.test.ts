import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect, isAlive, memoryMb, until } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { bash, serveReal, serveStandIn } from './serve.ts';

// Records the agent, its shell, a child that ignores SIGTERM, and a daemon that has left the tree.
const STUBBORN = `
  echo $PPID $$ > pids.new
  (trap '' TERM; exec sleep 600) & echo $! >> pids.new
  node -e 'const c = child_process.spawn("sleep", ["600"], { detached: true, stdio: "ignore" }); c.unref(); console.log("%d", c.pid)' >> pids.new
  mv pids.new pids; wait`;

async function runningPids(cwd) {
  await until(() => existsSync(join(cwd, 'pids')));
  const pids = readFileSync(join(cwd, 'pids'), 'utf8').trim().split(/\s+/).map(Number);
  expect(pids.filter(isAlive)).toHaveLength(4);
  return pids;
}

const allGone = (pids) => until(() => !pids.some(isAlive), 5000);

test.each([
  ['a cancelled call', ({ abort }) => abort.abort(), 'cancelled'],
  ['cancel_job', ({ call, jobId }) => call('cancel_job', { jobId }), 'cancelled'],
  ['stdin EOF', ({ child }) => child.stdin.end(), 'interrupted'],
  ['SIGTERM', ({ child }) => child.kill('SIGTERM'), 'interrupted'],
  ['SIGINT', ({ child }) => child.kill('SIGINT'), 'interrupted'],
  ['kill -9', ({ child }) => child.kill('SIGKILL'), 'interrupted'],
])('after %s nothing is alive, and the session can be continued', async (_name, act, status) => {
  const server = await serveReal([{ use: [bash(STUBBORN)] }, { say: 'Continued.' }]);
  const abort = new AbortController();
  server.call('claude_code', { prompt: 'x' }, { signal: abort.signal }).catch(() => {});
  const pids = await runningPids(server.cwd);
  const { jobId } = (await server.call('wait_job')).json().jobs[0];

  act({ ...server, abort, jobId });
  await allGone(pids);

  const next = await connect('cli-runner', server.launch);
  const [job] = (await next.call('wait_job', { jobIds: [jobId] })).json().jobs;
  expect(job.status).toBe(status);
  const { sessionId } = job;
  expect((await next.call('claude_code', { prompt: 'go on', sessionId })).text).toBe('Continued.');
});

test('after a timeout nothing is alive', async () => {
  const { call, cwd } = await serveReal([{ use: [bash(STUBBORN)] }]);
  const reply = call('claude_code', { prompt: 'x', timeoutMs: 10_000 });
  const pids = await runningPids(cwd);
  expect((await reply).json(1)).toMatchObject({ status: 'failed', error: { kind: 'timeout' } });
  await allGone(pids);
});

test('a CLI that lingers after its result is ended, and its answer stands', async () => {
  const { call } = await serveStandIn(
    `process.on('SIGTERM', () => {}); finish('' + process.pid); hang()`,
  );
  const reply = await call('claude_code', { prompt: 'x' });
  expect(reply.json(1).status).toBe('completed');
  expect(isAlive(Number(reply.text))).toBe(false);
});

test('what a finished agent leaves behind is ended, though it holds the pipes', async () => {
  const { call } = await serveStandIn(`
    const child = require('child_process').spawn('sleep', ['600'], { detached: true, stdio: 'inherit' });
    child.unref();
    finish('' + child.pid)`);
  const pid = Number((await call('claude_code', { prompt: 'x' })).text);
  expect(await allGone([pid])).toBe(true);
});

test('memory stays flat while an agent streams 200 MB', async () => {
  const { call, child } = await serveStandIn(`
    for (let i = 0; i < Number(prompt) * 100; i++) {
      if (!say(i + 'x'.repeat(10_000))) await new Promise((go) => process.stdout.once('drain', go));
    }
    finish('ok')`);
  await call('claude_code', { prompt: '40' });
  const before = memoryMb(child.pid);
  expect((await call('claude_code', { prompt: '200' })).text).toBe('ok');
  expect(memoryMb(child.pid) - before).toBeLessThan(50);
});
