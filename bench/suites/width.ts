import assert from 'node:assert';
import { cleanEnv, cleanUp, connect, serveHttp } from '@tasklane/testkit';
import type { Matrix } from '../lib/measure.ts';
import { figure } from '../lib/table.ts';
import { jobs, livePlans, wholePlans } from '../width/agents.ts';
import { checklist } from '../width/checklist.ts';
import { commandLine, type Face, library, mcp, timeOnce, typical } from '../width/faces.ts';
import { longFile, longPlan, modes, tree } from '../width/files.ts';
import type { Case, Fixture } from '../width/subject.ts';
import { allCommands, allTools } from '../width/surface.ts';
import { tracker } from '../width/tracker.ts';

const SUBJECTS = {
  jobs,
  tracker,
  checklist,
  longPlan,
  longFile,
  tree,
  modes,
  wholePlans,
  livePlans,
};
const COLUMNS = ['First call', 'stdio', 'HTTP', 'Command line', 'Library'] as const;
const NOTE =
  'Milliseconds for each of the three input sizes. "First call" is over stdio, on the small input, just after a start. The agent is a stand-in that answers at once, and `plan_goal` and `run_plan` are timed to the end of their work.';

type Timing = { name: string; column: (typeof COLUMNS)[number]; ms: number | undefined };

/** Every tool and command, through every interface. `WIDTH=tracker,tree` picks some subjects. */
export async function run(): Promise<Matrix> {
  const picked = process.env.WIDTH?.split(',');
  const inputs = new Map<string, string>();
  const timings: Timing[] = [];
  for (const [key, { unit, sizes, make }] of Object.entries(SUBJECTS)) {
    if (picked && !picked.includes(key)) continue;
    for (const size of sizes) {
      for await (const timing of timeAll(await make(size), size === sizes[0])) {
        inputs.set(timing.name, `${sizes.map(figure).join(' / ')} ${unit}`);
        timings.push(timing);
      }
      await cleanUp();
    }
  }
  const names = [...allTools(), ...(await allCommands()).map((name) => `tasklane ${name}`)];
  const missing = names.filter((name) => !inputs.has(name));
  assert(picked || missing.length === 0, `No case in bench/width times: ${missing.join(', ')}`);

  const cell = (name: string, column: string) =>
    timings
      .filter((timing) => timing.name === name && timing.column === column)
      .flatMap(({ ms }) => (ms === undefined ? [] : figure(Number(ms.toPrecision(2)))))
      .join(' / ');
  const lines = names
    .filter((name) => inputs.has(name))
    .map((name) => [`\`${name}\``, inputs.get(name) ?? '', ...COLUMNS.map((to) => cell(name, to))]);
  return { note: NOTE, head: ['Work', 'Input', ...COLUMNS], lines };
}

async function* timeAll(fixture: Fixture, isSmall: boolean): AsyncGenerator<Timing> {
  const { dir, env = cleanEnv(), tools = {}, commands = {} } = fixture;
  const launch = { cwd: dir, env };
  const stdio = mcp(await connect('gateway', launch));
  const http = mcp(await (await serveHttp('gateway', launch)).connect());
  const cli = commandLine(launch);
  const warm = async (name: string, trial: Case, face: Face) => {
    const take = () => timeOnce(name, trial, face);
    const first = await take();
    // Where a call takes seconds, loading is no part of it worth a second wait.
    return first === undefined || first > 500 ? first : typical(take);
  };

  for (const [name, trial] of Object.entries(tools)) {
    const first = async () => {
      const server = await connect('gateway', launch);
      await server.client.listTools();
      return timeOnce(name, trial, mcp(server)).finally(server.close);
    };
    if (isSmall) yield { name, column: 'First call', ms: await typical(first, 3) };
    yield { name, column: 'stdio', ms: await warm(name, trial, stdio) };
    yield { name, column: 'HTTP', ms: await warm(name, trial, http) };
    yield { name, column: 'Library', ms: await warm(name, trial, library) };
  }
  for (const [command, trial] of Object.entries(commands)) {
    const name = `tasklane ${command}`;
    yield { name, column: 'Command line', ms: await warm(command, trial, cli) };
    yield { name, column: 'Library', ms: await warm(command, trial, library) };
  }
}
