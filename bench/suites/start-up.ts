import assert from 'node:assert';
import { join } from 'node:path';
import { cleanEnv, connect, type Launch, memoryMb, tempDir } from '@tasklane/testkit';
import { interleave, median, type Suite } from '../lib/measure.ts';
import { installPeer } from '../lib/peers.ts';
import { backlogProject } from '../task-store/backlog.ts';

/** Spawn to the answer of `tools/list`, and the memory in use then. */
export const run: Suite = async () => {
  const cwd = tempDir();
  const memory: Record<string, number[]> = {};
  const starter = (name: string, bin: string, own: Launch = {}) => {
    // The dashboard is on, as it is for users.
    const launch: Launch = { cwd, env: cleanEnv({ CLAUDE_TASKS_PORT: '17654' }), ...own };
    const sample = async () => {
      const start = performance.now();
      const { client, child, exited } = await connect(bin, launch);
      const { tools } = await client.listTools();
      const ms = performance.now() - start;
      assert(tools.length > 0 && child.pid, `${name} lists no tools`);
      memory[name] = [...(memory[name] ?? []), memoryMb(child.pid)];
      child.kill();
      await exited;
      return ms;
    };
    return { [name]: sample };
  };
  const peer = (name: Parameters<typeof installPeer>[0], entry: string, args?: string[]) =>
    starter(name, join(installPeer(name), entry), { args });
  const backlog = backlogProject(0);

  const { ours = 0, ...peers } = await interleave(
    {
      ...starter('ours', 'gateway'),
      ...peer('server-filesystem', 'dist/index.js', [cwd]),
      ...peer('divide-and-conquer', 'build/index.js'),
      ...peer('claude-code-mcp', 'dist/server.js'),
      ...starter('Backlog.md', backlog.bin, backlog.launch),
    },
    { rounds: 21 },
  );
  const least = (value: (name: string) => number) =>
    Object.keys(peers)
      .map((name) => ({ name, value: value(name) }))
      .sort((a, b) => a.value - b.value)[0];
  const megabytes = (name: string) => median(memory[name] ?? []);
  const start = { work: 'Gateway, spawn to `tools/list`', unit: 'ms', ours, target: 0.5 } as const;
  return [
    { ...start, against: { name: 'server-filesystem', value: peers['server-filesystem'] ?? 0 } },
    {
      ...start,
      work: 'The same, beside the fastest peer',
      against: least((name) => peers[name] ?? 0),
    },
    {
      work: 'Memory after the start',
      unit: 'MB',
      ours: megabytes('ours'),
      against: least(megabytes),
      target: 1,
    },
  ];
};
