import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { binPath, connect, shellStandInEnv, tempRepo } from '@tasklane/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { argumentsFor } from './arbitrary-arguments.ts';

const catalog = JSON.parse(readFileSync(join(dirname(binPath('gateway')), 'catalog.json'), 'utf8'));
const RAW =
  /unexpected fault|\n\s+at .*:\d+|SQLITE_|\bE(NOENT|ISDIR|NOTDIR|LOOP|NAMETOOLONG|2BIG)\b/;
const numRuns = Number(process.env.FUZZ_RUNS ?? 60);

async function serve() {
  const cwd = tempRepo({
    'a.txt': 'one\ntwo\nthree\n',
    'plan.md': '# Plan\n\n- [ ] T001 First\n- [ ] T002 Second\n',
    'sub/b.md': '- [ ] Only',
    binary: Uint8Array.of(0, 255, 1),
  });
  execFileSync('mkfifo', [join(cwd, 'pipe')]);
  symlinkSync('loop', join(cwd, 'loop'));
  const env = shellStandInEnv(':', { NODE_OPTIONS: '--max-old-space-size=256' });
  const server = await connect('gateway', { cwd, env });
  for (const title of ['A', 'B', 'C']) await server.call('create_task', { title, type: 'feat' });
  return server;
}

test.each(Object.entries(catalog))(
  'any call to %s gets a result or a clear error, and the server lives on',
  async (_name, { tools }) => {
    const { call, client, stderr } = await serve();
    const calls = tools.map(({ name, inputSchema }) =>
      fc.tuple(fc.constant(name), argumentsFor(inputSchema)),
    );
    let succeeded = 0;
    const property = fc.asyncProperty(fc.oneof(...calls), async ([name, args]) => {
      const { blocks, isError } = await call(name, args, { signal: AbortSignal.timeout(60_000) });
      const text = blocks.join('');
      expect(RAW.exec(text) && text.slice(0, 500)).toBeNull();
      expect(text.length).toBeLessThanOrEqual(40_000);
      if (isError) expect(text.length).toBeGreaterThan(15);
      else succeeded++;
    });
    await fc.assert(property, { numRuns: numRuns * tools.length, endOnFailure: true });
    expect(succeeded).toBeGreaterThan(0);
    expect(await client.ping()).toEqual({});
    expect(stderr()).toBe('');
  },
  600_000,
);
