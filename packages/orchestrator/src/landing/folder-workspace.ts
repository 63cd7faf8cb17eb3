import { readdirSync } from 'node:fs';
import { folderCrew } from '../attempt/folder-crew.ts';
import type { AgentRunner } from '../attempt/run-agent.ts';
import { isCode, type Workspace } from './workspace.ts';

/** The user's folder as a workspace. An agent's work is in place as soon as it is made. */
export function folderWorkspace(runner: AgentRunner, root: string): Workspace {
  const nothing = async () => undefined;
  return {
    ...{
      start: '',
      isDelivered: true,
      landings: undefined,
      target: undefined,
      crew: folderCrew(runner, root),
    },
    notes: [`Tasks run one at a time in ${root} itself, and nothing is committed.`],
    isEmpty: async () =>
      !readdirSync(root, { withFileTypes: true }).some((entry) =>
        isCode(entry.isDirectory() ? `${entry.name}/` : entry.name),
      ),
    recover: async (steps) => steps,
    companions: () => ({}),
    join: async () => '',
    ...{ sweep: nothing, begin: nothing, advance: nothing, keep: nothing, discard: nothing },
    writeBack: async () => [],
    changedFiles: async () => [],
    deliver: async () => ({ notes: [], next: [] }),
  };
}
