import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from './browser.ts';
import { onCleanUp } from './clean-up.ts';
import { tempDir } from './folders.ts';

/** A `redis-server` on loopback that keeps nothing on disk. */
export interface RedisServer {
  port: number;
  /** Kills it, and with it all that it holds. */
  stop(): Promise<void>;
  /** Starts it again on the same port. */
  start(): Promise<void>;
}

/** Whether `redis-server` is installed. If not, it says that `what` is skipped. */
export function hasRedis(what: string): boolean {
  const isThere = spawnSync('redis-server', ['--version']).status === 0;
  if (!isThere) process.stderr.write(`Skipping ${what}: redis-server is not installed.\n`);
  return isThere;
}

/** Starts a server on a free port. `settings` gives more arguments, from that port. */
export async function startRedis(
  settings: (port: number) => string[] = () => [],
): Promise<RedisServer> {
  const [port, cwd] = [await freePort(), tempDir({}, 'redis')];
  const args = ['--port', String(port), '--bind', '127.0.0.1', '--save', '', ...settings(port)];
  let child: ChildProcess | undefined;
  const stop = async () => {
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  };
  const start = () =>
    new Promise<void>((resolve, reject) => {
      let said = '';
      child = spawn('redis-server', args, { cwd, env: { PATH: process.env.PATH } });
      child.on('exit', () => reject(new Error(`redis-server ended:\n${said}`)));
      child.stdout?.on('data', (text) => {
        said += text;
        if (said.includes('Ready to accept connections')) resolve();
      });
    });
  onCleanUp(stop);
  await start();
  return { port, stop, start };
}
