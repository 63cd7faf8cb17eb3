import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

/** Resolves to the first truthy value of `probe`, and rejects after `timeoutMs`. */
export async function until<T>(
  probe: () => T | Promise<T>,
  timeoutMs = 60_000,
): Promise<NonNullable<T>> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    const value = await probe();
    if (value) return value;
    if (performance.now() > deadline)
      throw new Error(`Still false after ${timeoutMs} ms: ${probe}`);
    await sleep(20);
  }
}

/** Whether a process is running. One that has ended, but that nobody has reaped, is not. */
export function isAlive(pid: number): boolean {
  return /^[^Z]/.test(ps(pid, 'stat'));
}

/** A process's resident memory now, in megabytes. */
export function memoryMb(pid: number): number {
  return Number(ps(pid, 'rss')) / 1024;
}

function ps(pid: number, field: string): string {
  const { stdout } = spawnSync('ps', ['-o', `${field}=`, '-p', String(pid)], { encoding: 'utf8' });
  return stdout.trim();
}
