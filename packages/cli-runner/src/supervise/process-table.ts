// The one place that knows how each platform lists and ends processes.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { once } from '@tasklane/base';

/** A running process. */
export interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
  /** Whether its environment holds `mark`. */
  carries(mark: string): boolean;
}

/** Windows has no process groups or signals; there, `endWindowsTree` does the whole job. */
export const HAS_GROUPS = process.platform !== 'win32';

/** The processes that could be ours. Ended ones that await reaping are left out. */
export function listProcesses(): ProcessEntry[] {
  return process.platform === 'linux' ? fromProc() : fromPs();
}

/** Ends a process and its descendants on Windows. */
export function endWindowsTree(pid: number): void {
  spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
}

const ownStart = once(() => readStat('self')?.start ?? 0);

function fromProc(): ProcessEntry[] {
  return readdirSync('/proc').flatMap((name) => {
    const stat = /^\d+$/.test(name) ? readStat(name) : undefined;
    // Nothing that started before this process did can be ours, so it is not looked into.
    if (!stat || stat.state === 'Z' || stat.start < ownStart()) return [];
    const carries = (mark: string) => readProc(name, 'environ').includes(mark);
    return [{ pid: Number(name), parent: stat.parent, group: stat.group, carries }];
  });
}

function readStat(name: string) {
  const line = readProc(name, 'stat');
  if (!line) return undefined;
  // The fields follow the command's name, which is in brackets and may hold anything.
  const fields = line.slice(line.lastIndexOf(')') + 2).split(' ');
  const [state, parent, group] = fields;
  return { state, parent: Number(parent), group: Number(group), start: Number(fields[19]) };
}

function readProc(name: string, file: string): string {
  try {
    return readFileSync(`/proc/${name}/${file}`, 'latin1');
  } catch {
    // It has ended, or belongs to another user.
    return '';
  }
}

function fromPs(): ProcessEntry[] {
  const args = ['-xEww', '-o', 'pid=,ppid=,pgid=,stat=,command='];
  const { stdout } = spawnSync('/bin/ps', args, { encoding: 'latin1', maxBuffer: 2 ** 28 });
  return [...(stdout ?? '').matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ].*$/gm)].map((row) => ({
    pid: Number(row[1]),
    parent: Number(row[2]),
    group: Number(row[3]),
    carries: (mark) => row[0].includes(mark),
  }));
}
