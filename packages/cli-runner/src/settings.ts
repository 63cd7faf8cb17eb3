import {
  booleanSetting,
  choiceSetting,
  type Environment,
  findStateDir,
  integerSetting,
  invalidSetting,
} from '@tasklane/base';
import { split } from 'shlex';
import { PERMISSIONS, type RunnerConfig } from './options.ts';

/**
 * Reads a runner's options from a server's variables. `log` gets the debug lines, if they are on.
 * `projectDir` is searched for modes before the server's own folder.
 */
export function readRunnerSettings(
  env: Environment,
  log: (line: string) => void,
  projectDir = process.cwd(),
): Partial<RunnerConfig> {
  // Edits to a mode file always take effect, so this one is only checked.
  booleanSetting(env, 'MCP_WATCH_ROOMODES');
  return {
    env,
    stateDir: findStateDir(env),
    cli: env.CLAUDE_CLI_PATH || env.CLAUDE_CLI_NAME || undefined,
    extraArgs: words(env, 'TASKLANE_CLAUDE_ARGS'),
    permissions: choiceSetting(env, 'TASKLANE_PERMISSIONS', PERMISSIONS),
    planFirst: booleanSetting(env, 'TASKLANE_PLAN_FIRST'),
    useRooModes: booleanSetting(env, 'MCP_USE_ROOMODES'),
    modeFolders: [projectDir, process.cwd()],
    maxJobs: integerSetting(env, 'TASKLANE_MAX_JOBS', 1, 1000),
    timeoutMs: integerSetting(env, 'MCP_EXECUTION_TIMEOUT_MS', 1),
    silenceMs: integerSetting(env, 'TASKLANE_SILENCE_MS', 1),
    heartbeatMs: integerSetting(env, 'MCP_HEARTBEAT_INTERVAL_MS', 1),
    maxRetries: integerSetting(env, 'MCP_MAX_RETRIES', 0, 100),
    retryDelayMs: integerSetting(env, 'MCP_RETRY_DELAY_MS', 0),
    debug: booleanSetting(env, 'MCP_CLAUDE_DEBUG') ? log : undefined,
  };
}

function words(env: Environment, name: string): string[] {
  try {
    return split(env[name] ?? '');
  } catch {
    throw invalidSetting(env, name, 'arguments quoted as in a POSIX shell');
  }
}
