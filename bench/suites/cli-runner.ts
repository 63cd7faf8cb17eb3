import assert from 'node:assert';
import { execFile } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import {
  connect,
  memoryMb,
  realCliEnv,
  realCliPath,
  shellStandInEnv,
  standInEnv,
  startModelApi,
  tempDir,
} from '@tasklane/testkit';
import { interleave, type Row, type Suite, timed } from '../lib/measure.ts';
import { installPeer } from '../lib/peers.ts';

/** What `claude_code` adds to the CLI's own time, and its memory under a flood of events. */
export const run: Suite = async () => [...(await realCli()), await instantCli(), await flood()];

async function realCli(): Promise<Row[]> {
  const env = realCliEnv(await startModelApi([{ say: 'Done.' }]));
  const cwd = tempDir();
  const warm = await connect('gateway', { cwd, env });
  const ask = ({ call }: typeof warm) =>
    timed(async () => assert.equal((await call('claude_code', { prompt: 'x' })).text, 'Done.'));
  const flags =
    '-p --output-format stream-json --verbose --strict-mcp-config --permission-mode acceptEdits --allowedTools Bash';
  const bare = () =>
    timed(async () => {
      const running = promisify(execFile)(realCliPath(), flags.split(' '), { cwd, env });
      running.child.stdin?.end('x');
      assert.match((await running).stdout, /"result":"Done\."/);
    });
  const first = async () => {
    const fresh = await connect('gateway', { cwd, env });
    return ask(fresh).finally(fresh.close);
  };
  // Apart, so that a server's start and end fall into no warm call.
  const times = await interleave({ warm: () => ask(warm), bare }, { rounds: 101, warmUp: 5 });
  const cold = await interleave({ first, bare }, { rounds: 21 });
  const alone = (value: number) => ({ name: 'the CLI alone', value });
  return [
    {
      work: "`claude_code`, the real CLI's shortest run",
      unit: 'ms',
      ours: times.warm,
      against: alone(times.bare),
      target: 1.05,
    },
    {
      work: 'The same, as the first call after a start',
      unit: 'ms',
      ours: cold.first,
      against: alone(cold.bare),
    },
  ];
}

async function instantCli(): Promise<Row> {
  const { CLAUDE_CLI_PATH: cli = '', ...rest } = shellStandInEnv(':');
  const launch = { env: { ...rest, PATH: dirname(cli) + delimiter + process.env.PATH } };
  const args = { prompt: 'x', workFolder: tempDir() };
  const caller = async (bin: string) => {
    const { call } = await connect(bin, launch);
    return () => timed(async () => assert.match((await call('claude_code', args)).text, /Done\./));
  };
  const peerBin = join(installPeer('claude-code-mcp'), 'dist/server.js');
  const contenders = { ours: await caller('gateway'), peer: await caller(peerBin) };
  const { ours, peer } = await interleave(contenders, { rounds: 101, warmUp: 20 });
  const against = { name: 'claude-code-mcp', value: peer };
  return { work: '`claude_code`, a CLI that answers at once', unit: 'ms', ours, against };
}

async function flood(): Promise<Row> {
  const env = standInEnv(`
    for (let i = 0; i < Number(prompt) * 100; i++) {
      if (!say(i + 'x'.repeat(10_000))) await new Promise((go) => process.stdout.once('drain', go));
    }
    finish('Done.')`);
  const peak = async (megabytes: number) => {
    const { call, child } = await connect('gateway', { env });
    const sample = () => memoryMb(child.pid ?? 0);
    const samples: number[] = [];
    const timer = setInterval(() => samples.push(sample()), 50);
    assert.equal((await call('claude_code', { prompt: String(megabytes) })).text, 'Done.');
    clearInterval(timer);
    return Math.max(...samples, sample());
  };
  const against = { name: 'with 20 MB', value: await peak(20) };
  return {
    work: 'Peak memory while an agent streams 200 MB',
    unit: 'MB',
    ours: await peak(200),
    against,
  };
}
