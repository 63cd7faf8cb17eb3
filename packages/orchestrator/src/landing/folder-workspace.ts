import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { folderCrew } from '../attempt/folder-crew.ts';
import type { AgentRunner } from '../attempt/run-agent.ts';
import { isCode, type Workspace } from './workspace.ts';

/** The user's folder as a workspace. An agent's work is in place as soon as it is made. */
export function folderWorkspace(runner: AgentRunner, root: string, folder: string): Workspace {
  const project = join(root, folder);
  const nothing = async () => undefined;
  return {
    start: '',
    isDelivered: true,
    landings: undefined,
    target: undefined,
    head: undefined,
    takeUp: nothing,
    crew: folderCrew(runner, root),
    notes: [`Tasks run one at a time in ${project} itself, and nothing is committed.`],
    isEmpty: async () =>
      !readdirSync(project, { withFileTypes: true }).some((entry) =>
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
