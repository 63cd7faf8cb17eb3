import { join, relative, sep } from 'node:path';
import type { Environment } from '@tasklane/base';
import type { Runner } from '@tasklane/cli-runner';
import type { Watch, WorkOrder, WorkResult } from './crew.ts';
import { renderPrompt, type Site } from './prompt.ts';
import { readVerdict, verdictSchema } from './verdict.ts';

// All worktrees share one stash, so a pop could take the user's entry or another lane's.
const DENIED_COMMANDS = ['git stash', 'git push'];

/** What is needed of a `Runner`. */
export type AgentRunner = Pick<Runner, 'config' | 'run' | 'cliStatus' | 'checkMode'>;

/** Where an agent runs. */
export interface AgentSite extends Site {
  /** Changes to the runner's environment. */
  env: Environment;
  /** The checkout that holds the project's modes. */
  project: string;
}

/** Runs an order's agent in a folder that is ready for it. */
export async function runAgent(
  runner: AgentRunner,
  order: WorkOrder,
  site: AgentSite,
  watch: Watch,
): Promise<Omit<WorkResult, 'work' | 'hasChanges'>> {
  const { sessionId, mode, model, budgetUsd, brief } = order;
  const workFolder = join(site.root, order.folder);
  const job = await runner.run({
    prompt: renderPrompt(order, site, sessionId !== undefined),
    ...{ workFolder, projectFolder: site.project, env: site.env },
    // A workspace's lockfile lies above its packages.
    addDirs: order.folder ? [site.root] : [],
    ...{ sessionId, mode, model, budgetUsd, signal: watch.signal },
    outputSchema: verdictSchema(brief.maySplit),
    deniedCommands: DENIED_COMMANDS,
    skipQueue: true,
    onEvent(event) {
      if (event.type === 'session') watch.onEvent({ type: 'session', sessionId: event.sessionId });
      if (event.type === 'activity' || event.type === 'retry') {
        watch.onEvent({ type: 'activity', text: event.text });
      }
    },
  });
  if (sessionId && job.failure?.kind === 'session_not_found') {
    return runAgent(runner, { ...order, sessionId: undefined }, site, watch);
  }
  // What an agent says goes to agents in other lanes, which a path into this one would lead astray.
  const portable = (text: string) =>
    text
      .replaceAll(workFolder + sep, '')
      .replaceAll(site.root, () => relative(workFolder, site.root) || '.');
  const { failure, costUsd } = job;
  const answer = portable(job.answer);
  const verdict = readVerdict(
    JSON.parse(JSON.stringify(job.output ?? null), (_, value) =>
      typeof value === 'string' ? portable(value) : value,
    ),
  );
  return { answer, failure, costUsd, verdict, sessionId: job.sessionId ?? sessionId };
}
