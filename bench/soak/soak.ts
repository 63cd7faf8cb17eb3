import { randomInt, randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { until } from '@tasklane/testkit';
import { ACTIONS, type Ledger, lostWrites } from './actions.ts';
import { type Reading, risen, serverLevels, stateLevels } from './levels.ts';
import { finishPlan } from './plans.ts';
import { Census } from './processes.ts';
import { createProject, type Project } from './project.ts';
import { type Client, httpClients, stdioClient } from './servers.ts';
import { countState, type StateCount } from './state-folder.ts';

const PROBE = fileURLToPath(new URL('probe.cjs', import.meta.url));
const READINGS = 30;
const PAUSE_MS = 200;
const SETTLE_MS = 12_000;
const KILL_EVERY_MS = 2000;

/** How to soak. */
export interface SoakOptions {
  seconds: number;
  /** A script to load into the servers that are never killed, to show that a check can fail. */
  preload?: string;
}

/**
 * Runs 8 clients on one project, beside one plan after another. Five have servers that are killed
 * at random. The other three, on two servers, show whether a long life makes a server grow.
 */
export async function soak(options: SoakOptions) {
  const project = await createProject();
  const census = new Census(project.env.CLAUDE_CLI_PATH ?? project.dir);
  const [stdio, http] = [probed('stdio', project, options), probed('http', project, options)];
  const steady = [stdioClient(stdio, census), ...(await httpClients(2, http, census))];
  const launch = { cwd: project.dir, env: project.env };
  const victims = Array.from({ length: 5 }, () => stdioClient(launch, census));
  const clients: Client[] = [...steady, ...victims];

  const ledger: Ledger = new Map(Object.keys(ACTIONS).map((name) => [name, []]));
  const totals = { kills: 0, plans: 0, planStarts: 0 };
  const faults: string[] = [];
  const counts: StateCount[] = [];
  const act = async (client: Client, [name, action]: (typeof actions)[number]) => {
    const turn = { token: randomUUID(), client: clients.indexOf(client), project };
    await client.use(async (call) => {
      await action({ ...turn, call });
      ledger.get(name)?.push(turn.token);
    });
  };
  let host: Client | undefined;
  const plan = async (hosts: Client[]) => {
    await finishPlan(project, totals.plans++, () => {
      totals.planStarts++;
      host = anyOf(hosts);
      return host;
    });
  };

  // A feature that is first used late would look like a leak.
  for (const client of steady.slice(0, 2)) {
    for (const action of actions) await act(client, action);
    await plan([client]);
  }
  const start = Date.now();
  const end = start + options.seconds * 1000;
  const repeat = async (meanPauseMs: number, work: () => unknown) => {
    try {
      while (Date.now() < end && faults.length === 0) {
        await work();
        await sleep((0.5 + Math.random()) * meanPauseMs);
      }
    } catch (error) {
      faults.push(String(error));
    }
  };
  await Promise.all([
    ...clients.map((client) => repeat(PAUSE_MS, () => act(client, anyOf(actions)))),
    repeat(PAUSE_MS, () => plan(clients)),
    repeat(KILL_EVERY_MS, async () => {
      // Half of the kills go for the plan's server, where that is one to kill.
      const aimed = randomInt(2) === 0 ? victims.find((victim) => victim === host) : undefined;
      await (aimed ?? anyOf(victims)).kill(anyOf(['SIGKILL', 'SIGKILL', 'SIGTERM']));
      totals.kills++;
    }),
    repeat(readEveryMs(options), () => counts.push(countState(project.stateDir))),
  ]);

  const gauges = () =>
    [stdio, http].flatMap(({ name, env }) => {
      const readings = readingsIn(env.SOAK_READINGS).filter(({ at }) => at >= start);
      return serverLevels(`${name} server`, readings, end);
    });
  // A server that ran a plan all through the last third lets go of its git processes only now.
  await until(() => risen(gauges()).length === 0, SETTLE_MS).catch(() => {});

  // First with the servers still up, since their shutdown would hide an agent that they forgot.
  faults.push(...(await census.leftovers('agents')));
  await Promise.all(clients.map((client) => client.stop()));
  faults.push(...(await census.leftovers('all')), ...(await lostWrites(project, ledger)));
  const levels = [...gauges(), ...stateLevels(counts)];
  const acknowledged = Object.fromEntries([...ledger].map(([name, all]) => [name, all.length]));
  return { ...totals, acknowledged, levels, faults: [...faults, ...risen(levels)] };
}

const actions = Object.entries(ACTIONS);

function probed(name: string, { dir, env }: Project, options: SoakOptions) {
  const scripts = [PROBE, options.preload ?? []].flat();
  const probe = {
    NODE_OPTIONS: scripts.map((script) => `--require ${JSON.stringify(script)}`).join(' '),
    SOAK_READINGS: join(env.HOME, `${name}.jsonl`),
    SOAK_EVERY_MS: String(readEveryMs(options)),
  };
  writeFileSync(probe.SOAK_READINGS, '');
  return { name, cwd: dir, env: { ...env, ...probe } };
}

function readEveryMs({ seconds }: SoakOptions): number {
  return Math.min((seconds * 1000) / READINGS, 5000);
}

function readingsIn(file: string): Reading[] {
  const lines = readFileSync(file, 'utf8').split('\n');
  return lines.slice(0, -1).map((line) => JSON.parse(line));
}

function anyOf<const T>(choices: T[]): T {
  const choice = choices[randomInt(choices.length)];
  if (choice === undefined) throw new Error('There is nothing to choose from.');
  return choice;
}
