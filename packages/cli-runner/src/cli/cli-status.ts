import { tmpdir } from 'node:os';
import { explain } from '@tasklane/base';
import * as z from 'zod';
import type { RunnerConfig } from '../options.ts';
import { runSupervised } from '../supervise/run-supervised.ts';
import { agentEnvironment, assertDepth } from './agent-environment.ts';
import { failure } from './failures.ts';
import { findCli } from './find-cli.ts';

const PROBE_MS = 15_000;
const authStatus = z.object({ loggedIn: z.boolean() });

/** Whether the CLI could run a job. Finding out calls no model. */
export interface CliStatus {
  path: string | null;
  status: 'available' | 'unavailable';
  version: string | null;
  loggedIn: boolean;
  /** What would stop a job, and its fix. */
  problem?: string;
}

/** Finds the CLI, and asks it for its version and its login. */
export async function cliStatus(config: RunnerConfig): Promise<CliStatus> {
  const found: CliStatus = { path: null, status: 'unavailable', version: null, loggedIn: false };
  try {
    const cli = findCli(config);
    found.path = cli;
    const [version, auth] = await Promise.all([
      probe(cli, ['--version'], config),
      probe(cli, ['auth', 'status'], config),
    ]);
    if (!version.ok) {
      return { ...found, problem: `\`${cli} --version\` failed. Install the CLI again.` };
    }
    found.status = 'available';
    found.version = /\d+\.\d+\S*/.exec(version.stdout)?.[0] ?? null;
    found.loggedIn = auth.ok && saysLoggedIn(auth.stdout) !== false;
    assertDepth(config.env);
    const problem = found.loggedIn ? bypassProblem(config) : loginProblem();
    return problem ? { ...found, problem } : found;
  } catch (error) {
    return { ...found, problem: explain(error) };
  }
}

async function probe(command: string, args: string[], config: RunnerConfig) {
  let stdout = '';
  const { exitCode } = await runSupervised({
    ...{ command, args, cwd: tmpdir(), env: agentEnvironment(config) },
    signal: AbortSignal.timeout(PROBE_MS),
    onStdout(text) {
      stdout = (stdout + text).slice(0, 10_000);
    },
  });
  return { ok: exitCode === 0, stdout };
}

function saysLoggedIn(stdout: string): boolean | undefined {
  try {
    return authStatus.parse(JSON.parse(stdout)).loggedIn;
  } catch {
    return undefined;
  }
}

function loginProblem(): string {
  const { message, remedy } = failure('authentication', 'The CLI is not logged in.');
  return `${message} ${remedy}`;
}

function bypassProblem({ permissions, env }: RunnerConfig): string | undefined {
  if (permissions !== 'bypass' || process.getuid?.() !== 0 || env.IS_SANDBOX === '1') return;
  return 'The CLI refuses to bypass permissions as root. Set TASKLANE_PERMISSIONS=workspace, or run as another user.';
}
