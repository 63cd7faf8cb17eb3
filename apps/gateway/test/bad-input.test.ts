import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { binPath, connect, shellStandInEnv, tempRepo } from '@tasklane/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { argumentsFor } from './arbitrary-arguments.ts';
import { CAPPED, expectClear, FUZZ_RUNS, HANG_MS } from './fuzzing.ts';

const catalog = JSON.parse(readFileSync(join(dirname(binPath('gateway')), 'catalog.json'), 'utf8'));

async function serve() {
  const cwd = tempRepo({
    'a.txt': 'one\ntwo\nthree\n',
    'plan.md': '# Plan\n\n- [ ] T001 First\n- [ ] T002 Second\n',
    'sub/b.md': '- [ ] Only',
    binary: Uint8Array.of(0, 255, 1),
  });
  execFileSync('mkfifo', [join(cwd, 'pipe')]);
  symlinkSync('loop', join(cwd, 'loop'));
  const env = shellStandInEnv(':', CAPPED);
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
      const { blocks, isError } = await call(name, args, { signal: AbortSignal.timeout(HANG_MS) });
      expectClear(blocks.join(''), isError);
      if (!isError) succeeded++;
    });
    await fc.assert(property, { numRuns: FUZZ_RUNS * tools.length, endOnFailure: true });
    expect(succeeded).toBeGreaterThan(0);
    expect(await client.ping()).toEqual({});
    expect(stderr()).toBe('');
  },
  600_000,
);
