import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { taskVariables } from '../lane/environment.ts';
import type { Crew, Order, Watch } from './crew.ts';
import { type AgentRunner, runAgent } from './run-agent.ts';
import { checkCommands, runCommands, type ShellCommand } from './run-commands.ts';

const NOT_WORK = new Set(['.git', '.claude-tasks', 'node_modules', '.venv']);

/** Carries out attempts in the user's own folder, with the user's own environment. */
export function folderCrew(runner: AgentRunner, root: string): Crew {
  const { env, timeoutMs } = runner.config;
  const run = (commands: ShellCommand[], order: Order, watch: Watch) =>
    runCommands(commands, { root, timeoutMs, env: { ...env, ...taskVariables(order) } }, watch);
  let isSetUp = false;
  return {
    async work(order, watch) {
      const since = Date.now();
      const site = { root, project: root, isLane: false, conflicts: [], env: taskVariables(order) };
      const result = await runAgent(runner, order, site, watch);
      const plan = join(root, order.brief.planPath ?? '');
      return { ...result, hasChanges: hasChanged(root, since, plan) };
    },
    check(order, watch) {
      const { setup: command, folder } = order;
      const setup: ShellCommand[] =
        command && !isSetUp ? [{ stage: 'setup', command, folder }] : [];
      isSetUp = true;
      return run([...setup, ...checkCommands(order)], order, watch);
    },
    async close() {},
  };
}

// Ticking replaces the plan, which touches its folder, so there only the files count.
function hasChanged(folder: string, since: number, plan: string): boolean {
  const entries = readdirSync(folder, { withFileTypes: true });
  const isNew = (path: string) =>
    (lstatSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0) > since;
  const holdsPlan = entries.some(({ name }) => join(folder, name) === plan);
  if (!holdsPlan && isNew(folder)) return true;
  return entries.some((entry) => {
    const path = join(folder, entry.name);
    if (NOT_WORK.has(entry.name) || path.startsWith(`${plan}.`) || path === plan) return false;
    return entry.isDirectory() ? hasChanged(path, since, plan) : isNew(path);
  });
}
