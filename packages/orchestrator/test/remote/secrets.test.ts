import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  cleanEnv,
  cleanUp,
  connect,
  freePort,
  hasRedis,
  runBin,
  tempDir,
  tempRepo,
} from '@tasklane/testkit';
import { afterEach, describe, expect, test } from 'vitest';
import { agent, has, read } from '../harness.ts';
import { expectEachOnce, fleet, independent, launch } from './fleet.ts';

afterEach(cleanUp);

const SECRET = 'hunter2hunter2';
const files = { 'plan.md': independent(1) };
const guarded = {
  redis: () => ['--requirepass', `${SECRET}@/`],
  url: `redis://:${SECRET}%40%2F@127.0.0.1`,
};

const filesWith = (text, folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => readFileSync(path).includes(text));

// Takes the place of the network, so nothing that the program tries can leave it.
const NO_NETWORK = `
  const refuse = () => { console.error('Tried the network'); process.exit(9); };
  const dns = require('dns');
  require('net').Socket.prototype.connect = dns.lookup = dns.promises.lookup = refuse;`;

test.each([['run', 'plan.md'], ['worker']])(
  '%s refuses a queue elsewhere that has no password, before any look-up or connection',
  async (...command) => {
    const preload = join(tempDir({ 'no-network.cjs': NO_NETWORK }), 'no-network.cjs');
    const { env } = agent(undefined, { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` });
    const start = (queue) => {
      const args = [...command, '--queue', queue, '--remote', 'origin'];
      return runBin('gateway', { args, env, cwd: tempRepo(files) });
    };
    expect(await start(`redis://127.0.0.1:${await freePort()}`)).toMatchObject({ code: 9 });
    expect(await start('redis://queue.invalid')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('queue.invalid:6379 is not on this machine and has no pass'),
    });
  },
);

test.each([[[]], [['--in-place']]])(
  'a local run %j keeps TASKLANE_QUEUE from its checks, and loads no queue library',
  async (more) => {
    const dir = tempRepo(files);
    const spy = `process.on('exit', () => console.log('Loaded:', require('fs').readdirSync(process.env.DIST).filter((name) => opened.some((path) => path.endsWith(name))).join()));
      const fs = require('fs'), { readFileSync } = fs, opened = [];
      fs.readFileSync = (path, ...rest) => (opened.push(String(path)), readFileSync(path, ...rest));`;
    const DIST = join(import.meta.dirname, '../../dist');
    const { env } = agent(undefined, { TASKLANE_QUEUE: `redis://:${SECRET}@queue.invalid`, DIST });
    const entry = join(
      tempDir({ 'spy.cjs': `${spy}\nrequire(process.env.DIST + '/bin.js');` }),
      'spy.cjs',
    );
    const args = ['run', 'plan.md', '--check', `! env | grep ${SECRET}`, ...more];
    const { code, stdout } = await runBin(entry, { args, cwd: dir, env });

    expect(code).toBe(0);
    const loaded = /Loaded: (.+)/
      .exec(stdout)[1]
      .split(',')
      .map((name) => read(DIST, name))
      .join();
    expect(loaded).toContain('merge-tree');
    expect(/moveToActive|maxRetriesPerRequest/.test(loaded)).toBe(false);
  },
);

describe.runIf(hasRedis("the tests of a queue's password and TLS"))('a queue', () => {
  test('has a password that reaches no reply, log, file, agent or check', async () => {
    const { dir, remote, redis, queue, env, worker } = await fleet({
      ...{ ...guarded, files },
      body: 'write(task, task + JSON.stringify(process.env)); done();',
    });
    const ash = await worker('ash', { env: { MCP_CLAUDE_DEBUG: 'true' } });
    const { call } = await connect('orchestrator', { env, cwd: dir });
    const args = {
      path: 'plan.md',
      remote: 'origin',
      queue,
      check: 'env',
      setup: 'env > T001.env',
    };
    const started = await call('run_plan', args);
    const status = await call('plan_status', { wait_seconds: 45 });

    expect(status.json().status).toBe('done');
    expect(started.json().command).toContain(
      `--queue redis://127.0.0.1:${redis.port} --remote origin`,
    );
    expect(read(dir, 'T001')).toContain('TASKLANE_LANE');
    expect(filesWith('TASKLANE_LANE=', join(dir, '.claude-tasks'))).not.toEqual([]);
    ash.child.kill();
    const { output } = await ash.ended();
    expect([started.text, status.text, output].join()).not.toContain(SECRET);
    for (const folder of [dir, remote, env.HOME, ash.env.HOME]) {
      expect(filesWith(SECRET, folder)).toEqual([]);
    }
  });

  test('that refuses the login is reported without the password', async () => {
    const { dir, redis } = await fleet({ ...guarded, files });
    for (const login of ['', ':not-the-one@']) {
      const args = [
        'run',
        'plan.md',
        '--remote',
        'origin',
        '--queue',
        `redis://${login}127.0.0.1:${redis.port}`,
      ];
      const { code, output } = await launch(args, { cwd: dir }).ended();
      expect([code, output]).toEqual([2, expect.stringContaining('refused the login')]);
      expect(output).not.toContain('not-the-one');
    }
  });

  test.runIf(has('openssl version'))('works over TLS, if its certificate is trusted', async () => {
    const folder = tempDir();
    const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
    const request =
      'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=queue -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], {
      stdio: 'ignore',
    });
    const { dir, queue, env, worker } = await fleet({
      ...{ files, url: `rediss://:${SECRET}@127.0.0.1`, env: { NODE_EXTRA_CA_CERTS: cert } },
      redis: (port) => [
        ...['--port', '0', '--tls-port', String(port), '--tls-auth-clients', 'no'],
        ...['--tls-cert-file', cert, '--tls-key-file', key, '--requirepass', SECRET],
      ],
    });
    const wary = { cwd: dir, env: cleanEnv({ TASKLANE_QUEUE: queue }) };
    expect(await launch(['run', 'plan.md', '--remote', 'origin'], wary).ended()).toEqual({
      code: 2,
      output: expect.stringContaining('NODE_EXTRA_CA_CERTS'),
    });

    await worker('ash', { bin: 'gateway' });
    const args = ['run', 'plan.md', '--remote', 'origin'];
    await expectEachOnce(launch(args, { cwd: dir, env }, 'gateway'), dir, 1);
  });
});
