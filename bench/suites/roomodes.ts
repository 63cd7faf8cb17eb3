import assert from 'node:assert';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { connect, REPO_ROOT, tempDir, writeFiles } from '@tasklane/testkit';
import { interleave, type Row, type Suite, timed } from '../lib/measure.ts';
import { installPeer } from '../lib/peers.ts';

const LINE = 'Read the code before you change it, and say what you could not check.';
const FORMATS = { JSON: asJson, YAML: asYaml };

/** No peer reads modes, so the yardstick is server-filesystem handing over the same file unread. */
export const run: Suite = async () => {
  const peer = join(installPeer('server-filesystem'), 'dist/index.js');
  const rows: Row[] = [];
  for (const [format, write] of Object.entries(FORMATS)) {
    const cwd = tempDir({ '.roomodes': write(16, 200) });
    const file = `${format}, 16 long modes`;
    rows.push(await firstCall(file, cwd, peer), ...(await warmCalls(file, cwd, peer)));
    rows.push(await growth(format, write));
  }
  return rows;
};

function contenders(cwd: string, peer: string) {
  const starter = (bin: string, args: string[]) => async () => {
    const server = await connect(bin, { cwd, args });
    const ask = (tool: string, input: Record<string, unknown>, expected: string) => () =>
      timed(async () => assert((await server.call(tool, input)).text.includes(expected)));
    return {
      get: ask('get_mode', { slug: 'm15' }, '"fileRegex":"^docs/15/"'),
      list: ask('list_modes', {}, '"problems":[]'),
      read: ask('read_text_file', { path: join(cwd, '.roomodes') }, '^docs/15/'),
      stop: () => server.child.kill() && server.exited,
    };
  };
  return { ours: starter('roomodes', []), theirs: starter(peer, [cwd]) };
}

async function firstCall(file: string, cwd: string, peer: string): Promise<Row> {
  const start = contenders(cwd, peer);
  const sample = (who: keyof typeof start, call: 'get' | 'read') => async () => {
    const began = performance.now();
    const server = await start[who]();
    await server[call]();
    const ms = performance.now() - began;
    await server.stop();
    return ms;
  };
  const { ours, theirs } = await interleave(
    { ours: sample('ours', 'get'), theirs: sample('theirs', 'read') },
    { rounds: 7 },
  );
  return beside(`Spawn to the first \`get_mode\`: ${file}`, ours, theirs);
}

async function warmCalls(file: string, cwd: string, peer: string): Promise<Row[]> {
  const start = contenders(cwd, peer);
  const [{ get, list }, { read }] = await Promise.all([start.ours(), start.theirs()]);
  const ms = await interleave({ get, list, read }, { rounds: 101, warmUp: 20 });
  return [
    beside(`\`get_mode\`: ${file}`, ms.get, ms.read),
    beside(`\`list_modes\`: ${file}`, ms.list, ms.read),
  ];
}

async function growth(format: string, write: typeof asJson): Promise<Row> {
  const library = pathToFileURL(join(REPO_ROOT, 'packages/roomodes/dist/index.mjs'));
  const { listRooModes } = await import(library.href);
  const sample = (count: number) => {
    const [dir, text] = [tempDir(), write(count, 20)];
    return (round: number) => {
      // A changed file is parsed again.
      writeFiles(dir, { '.roomodes': text + '\n'.repeat(round) });
      return timed(async () => {
        assert.equal((await listRooModes({ folders: [dir] })).modes.length, count + 5);
      });
    };
  };
  const { small, large } = await interleave(
    { small: sample(100), large: sample(2000) },
    { rounds: 7, warmUp: 2 },
  );
  const against = { name: '20 × the time for 100', value: 20 * small };
  const work = `Library, parsing 2,000 modes: ${format}`;
  return { work, unit: 'ms', ours: large, against, target: 1.5 };
}

function beside(work: string, ours: number, value: number): Row {
  const against = { name: 'server-filesystem reading the file', value };
  return { work, unit: 'ms', ours, against, target: 0.5 };
}

function asJson(count: number, lines: number): string {
  const customModes = Array.from({ length: count }, (_, n) => ({
    ...{ slug: `m${n}`, name: `Mode ${n}`, roleDefinition: `${LINE}\n`.repeat(lines) },
    groups: ['read', ['edit', { fileRegex: `^docs/${n}/` }]],
  }));
  return JSON.stringify({ customModes }, null, 2);
}

function asYaml(count: number, lines: number): string {
  const mode = (n: number) => `  - slug: m${n}
    name: Mode ${n}
    roleDefinition: |
${`      ${LINE}\n`.repeat(lines)}    groups:
      - read
      - - edit
        - fileRegex: ^docs/${n}/
`;
  return `customModes:\n${Array.from({ length: count }, (_, n) => mode(n)).join('')}`;
}
