import { setTimeout as sleep } from 'node:timers/promises';
import { endWindowsTree, HAS_GROUPS, listProcesses } from './process-table.ts';

const GRACE_MS = 1700;
const GIVE_UP_MS = 4000;
const POLL_MS = 25;

/** A supervised command and all that it started. */
export interface Tree {
  /** A value in the command's environment, which finds descendants that were orphaned. */
  mark: string;
  /** The command's process, and its process group. */
  pid?: number | undefined;
  hasExited?: boolean;
}

/** Asks a tree to end, kills what is left after a grace period, and resolves when it is gone. */
export async function endTree(tree: Tree): Promise<void> {
  if (!HAS_GROUPS) {
    if (tree.pid !== undefined && !tree.hasExited) endWindowsTree(tree.pid);
    return;
  }
  const start = performance.now();
  let members = new Set<number>();
  for (let waited = 0; waited < GIVE_UP_MS; waited = performance.now() - start) {
    const asked = members;
    members = findMembers(tree, asked);
    if (members.size === 0) return;
    for (const pid of members) {
      if (waited > GRACE_MS) signal(pid, 'SIGKILL');
      else if (!asked.has(pid)) signal(pid, 'SIGTERM');
    }
    await sleep(Math.min(1 + waited, POLL_MS));
  }
}

// The agent's shell has its own session, so the group alone would miss it.
function findMembers({ pid: root, mark }: Tree, known: Set<number>): Set<number> {
  const table = listProcesses().filter(({ pid }) => pid !== process.pid);
  const seeds = table.filter(
    (row) => known.has(row.pid) || row.group === root || row.carries(mark),
  );
  // The command comes first, or it could take the end of a child for a reason to carry on.
  seeds.sort((a, b) => Number(b.pid === root) - Number(a.pid === root));
  const members = new Set(seeds.map(({ pid }) => pid));
  for (const member of members) {
    for (const row of table)
      if (row.parent === member || row.group === member) members.add(row.pid);
  }
  return members;
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It ended by itself.
  }
}
