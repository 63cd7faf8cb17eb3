import { type Environment, integerSetting, TasklaneError, withOwnNode } from '@tasklane/base';
import type { RunnerConfig } from '../options.ts';

const MAX_DEPTH = 3;
/** The CLI's own retries are quick and reach subagents too, but multiply ours, so they are few. */
export const CLI_RETRIES = 2;

// What a parent Claude Code session adds for its children, and what names this server's project
// or opens its listeners. Other CLAUDE_CODE_ variables are the user's settings, and stay.
const WITHHELD =
  /^(CLAUDECODE|CLAUDE_(PROJECT_DIR|TASKS_CWD|PID|EFFORT|ENV_FILE)|CLAUDE_CODE_(ENTRYPOINT|EXECPATH|SSE_PORT|(MESSAGING|SESSION|CHILD|PERSONS)_.*|.*_SESSION(_IDS?)?)|TASKLANE_(ROOT|TOKEN|QUEUE)|FORCE_COLOR)$/;

/** The agent's environment. `changes` are the job's own; undefined removes a variable. */
export function agentEnvironment(config: RunnerConfig, changes: Environment = {}): Environment {
  const inherited = Object.entries(config.env).filter(([name]) => !WITHHELD.test(name));
  return {
    CLAUDE_CODE_MAX_RETRIES: String(Math.min(CLI_RETRIES, config.maxRetries)),
    ...withOwnNode({ ...Object.fromEntries(inherited), ...changes }),
    NO_COLOR: '1',
    // Background commands give several results and delay the exit.
    CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1',
    TASKLANE_DEPTH: String(depth(config.env) + 1),
  };
}

/** Refuses to start an agent under too many others. */
export function assertDepth(env: Environment): void {
  if (depth(env) < MAX_DEPTH) return;
  throw new TasklaneError(
    'too_deep',
    `Agents are already nested ${MAX_DEPTH} deep, which is the limit. Do this work yourself instead of delegating it.`,
  );
}

function depth(env: Environment): number {
  return integerSetting(env, 'TASKLANE_DEPTH', 0) ?? 0;
}
