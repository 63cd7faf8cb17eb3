import { setTimeout as sleep } from 'node:timers/promises';
import { type Environment, explain, once, TasklaneError } from '@tasklane/base';
import { endTree } from './end-tree.ts';
import { HAS_GROUPS } from './process-table.ts';
import { report } from './watchdog.ts';

const DRAIN_MS = 2500;
const loadExeca = once(async () => (await import('execa')).execa);

/** A command to run under the watchdog. */
export interface SupervisedCommand {
  command: string;
  args?: string[];
  /** Runs `command` as a line of the platform's shell. */
  shell?: boolean;
  cwd: string;
  /** The whole environment; nothing is inherited. */
  env: Environment;
  input?: string;
  /** Ends the command and everything that it started. */
  signal?: AbortSignal | undefined;
  onStdout?: (text: string) => void;
  onStderr?: (text: string) => void;
}

/** How a supervised command ended. */
export interface SupervisedExit {
  /** Undefined when a signal ended it. */
  exitCode: number | undefined;
  signal: string | undefined;
  aborted: boolean;
}

/**
 * Runs a command so that nothing it starts outlives it, an abort, or this process, even one that
 * is killed. Rejects only when the command can't be started.
 */
export async function runSupervised(request: SupervisedCommand): Promise<SupervisedExit> {
  const { command, args = [], shell = false, cwd, env, input = '', signal } = request;
  const execa = await loadExeca();
  if (signal?.aborted) return { exitCode: undefined, signal: undefined, aborted: true };

  // Reported before the spawn, so that no moment is left in which a crash would orphan it.
  const mark = crypto.randomUUID();
  report({ mark });
  const marks = [env.TASKLANE_SUPERVISED, mark].filter(Boolean).join(',');
  const child = execa(command, args, {
    ...{ cwd, shell, env: { ...env, TASKLANE_SUPERVISED: marks }, extendEnv: false },
    ...{ detached: HAS_GROUPS, cleanup: false, buffer: false, reject: false },
  });
  const { pid } = child;
  if (pid === undefined) {
    report({ mark, hasExited: true });
    const { cause, shortMessage } = await child;
    const reason = cause ? explain(cause) : shortMessage;
    throw new TasklaneError('spawn_failed', `Could not start ${command}. ${reason}`, { cause });
  }
  report({ mark, pid });
  child.stdin.on('error', () => {}).end(input);
  child.stdout.setEncoding('utf8').on('data', (text) => request.onStdout?.(text));
  child.stderr.setEncoding('utf8').on('data', (text) => request.onStderr?.(text));

  let ending: Promise<void> | undefined;
  const end = () => {
    ending = endTree({ mark, pid });
  };
  signal?.addEventListener('abort', end);
  await new Promise((resolve) => child.once('exit', resolve));
  signal?.removeEventListener('abort', end);
  await ending;
  report({ mark, pid, hasExited: true });

  // A leftover can hold the pipes open until the watchdog has ended it.
  await Promise.race([child, sleep(DRAIN_MS, undefined, { ref: false })]);
  for (const stream of [child.stdout, child.stderr]) stream.destroy();
  return {
    exitCode: child.exitCode ?? undefined,
    signal: child.signalCode ?? undefined,
    aborted: ending !== undefined,
  };
}
