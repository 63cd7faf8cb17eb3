import assert from 'node:assert';
import { once } from 'node:events';
import { type Connection, type Launch, runBin, startBin } from '@tasklane/testkit';
import { median } from '../lib/measure.ts';
import type { Case, Step, Trial } from './subject.ts';

const MOST_ROUNDS = 9;
const ENOUGH_MS = 150;

/** An interface. It takes a step of the named tool or command, and gives the result. */
export type Face = (name: string, step: Trial) => Promise<unknown>;

/** MCP, through a connected client. */
export function mcp({ call }: Pick<Connection, 'call'>): Face {
  const face: Face = async (name, { tool = name, args, follow }) => {
    const { blocks, isError, text } = await call(tool, args);
    assert(!isError, `${tool} failed: ${text}`);
    return follow ? face(name, follow(text)) : blocks.join('\n');
  };
  return face;
}

/** The built library, in this process. */
export const library: Face = async (_, step) => step.library?.();

/** The command line, from the spawn to the exit. */
export function commandLine(launch: Launch): Face {
  return async (name, { argv = [], stays }) => {
    const args = [...name.split(' '), ...argv];
    if (stays) {
      const { child } = startBin('gateway', { ...launch, args });
      const [output] = await once(child.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
      child.kill();
      return String(output);
    }
    const { stdout, stderr, code } = await runBin('gateway', { ...launch, args });
    assert.equal(code, 0, `${name} failed: ${stderr}${stdout}`);
    return stdout;
  };
}

/** Times a case once, and checks its result. Undefined if the library has no such call. */
export async function timeOnce(name: string, makeTrial: Case, face: Face) {
  const take = async (step: Step) => asText(await face(name, step));
  const trial = await makeTrial(`w${crypto.randomUUID().slice(0, 8)}`, take);
  if (face === library && !trial.library) return undefined;
  const start = performance.now();
  const result = await face(name, trial);
  const ms = performance.now() - start;

  const { says, holds } = trial;
  const text = asText(result);
  assert(says || holds, `The case of ${name} checks nothing.`);
  const isSaid = typeof says === 'string' ? text.includes(says) : (says?.test(text) ?? true);
  assert(isSaid, `${name} did not say ${says}: ${text.slice(0, 1000)}`);
  assert(!holds || (await holds()), `After ${name}, this is false: ${holds}`);
  return ms;
}

/** The median of several timings, or of few where each takes long. */
export async function typical(take: () => Promise<number | undefined>, least = 1) {
  const taken: number[] = [];
  const start = performance.now();
  const wantsMore = () => taken.length < MOST_ROUNDS && performance.now() - start < ENOUGH_MS;
  while (taken.length < least || wantsMore()) {
    const ms = await take();
    if (ms === undefined) return undefined;
    taken.push(ms);
  }
  return median(taken);
}

function asText(result: unknown): string {
  return typeof result === 'string' ? result : (JSON.stringify(result) ?? '');
}
