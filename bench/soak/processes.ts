import { execFileSync } from 'node:child_process';
import { until } from '@tasklane/testkit';

const GRACE_MS = 10_000;

interface Process {
  pid: number;
  parent: number;
  /** With the start time, since the system reuses ids. */
  identity: string;
  command: string;
}

/** Keeps track of what the servers start, also once it is orphaned. */
export class Census {
  readonly #seen = new Set<string>();
  readonly #cli: string;

  /** `cli` is the path of this soak's stand-in, which its agents have on their command lines. */
  constructor(cli: string) {
    this.#cli = cli;
  }

  /** Notes a server and its descendants, before its end makes orphans of them. */
  note(server: number | undefined): void {
    const table = listProcesses();
    const family = new Set(table.filter(({ pid }) => pid === server));
    for (const { pid, identity } of family) {
      this.#seen.add(identity);
      for (const row of table) if (row.parent === pid) family.add(row);
    }
  }

  /** Waits for the agents, or for all that was noted, to end. Kills and names those that don't. */
  async leftovers(kind: 'agents' | 'all'): Promise<string[]> {
    const find = () =>
      listProcesses().filter(
        ({ identity, command }) =>
          command.includes(this.#cli) || (kind === 'all' && this.#seen.has(identity)),
      );
    const left = await until(() => find().length === 0, GRACE_MS).then(() => [], find);
    for (const { pid } of left) process.kill(pid, 'SIGKILL');
    return left.map(({ pid, command }) => `A process was left: ${pid} ${command}`);
  }
}

function listProcesses(): Process[] {
  const args = ['-xww', '-o', 'pid=,ppid=,stat=,lstart=,command='];
  const options = { encoding: 'utf8', maxBuffer: 2 ** 28, env: { LC_ALL: 'C' } } as const;
  const rows = execFileSync('ps', args, options).matchAll(
    /^ *(\d+) +(\d+) +[^Z ]\S* +(.{24}) +(.*)$/gm,
  );
  return [...rows].map(([, pid, parent, start, command = '']) => ({
    ...{ pid: Number(pid), parent: Number(parent), command },
    identity: `${pid} ${start}`,
  }));
}
