import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onCleanUp } from './clean-up.ts';
import { cleanEnv, type Env } from './environment.ts';
import { REPO_ROOT, tempDir } from './folders.ts';

/** How to start a program. It gets a clean environment and an empty folder by default. */
export interface Launch {
  args?: string[];
  cwd?: string;
  env?: Env;
  /** The path is a program of its own, not a script for Node. */
  isNative?: boolean;
}

/** A started program. */
export interface Started {
  child: ChildProcessWithoutNullStreams;
  /** Resolves to the exit code, or null after a signal. */
  exited: Promise<number | null>;
}

/** The built bin of a package, such as `gateway`. A path to a script stands for itself. */
export function binPath(name: string): string {
  if (/[\\/]/.test(name)) return name;
  return join(REPO_ROOT, name === 'gateway' ? 'apps' : 'packages', name, 'dist/bin.js');
}

/** Starts a bin. Clean-up ends it if it is still running. */
export function startBin(name: string, launch: Launch = {}): Started {
  const { args = [], cwd = tempDir(), env = cleanEnv() } = launch;
  const child = launch.isNative
    ? spawn(name, args, { cwd, env })
    : spawn(process.execPath, [binPath(name), ...args], { cwd, env });
  child.stdin.on('error', () => {});
  const exited = once(child, 'exit').then(([code]) => code);
  onCleanUp(() => child.kill('SIGCONT') && child.kill() && exited);
  return { child, exited };
}

/** Runs a bin to its end. */
export async function runBin(name: string, launch: Launch & { input?: string } = {}) {
  const { child, exited } = startBin(name, launch);
  child.stdin.end(launch.input);
  const [stdout, stderr, code] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    exited,
  ]);
  return { stdout, stderr, code };
}
