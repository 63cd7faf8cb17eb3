import { defaultStateDir, type Environment } from '@tasklane/base';

/** What an agent may do without asking. */
export const PERMISSIONS = ['workspace', 'read-only', 'bypass'] as const;

/** The operator's choices for a runner. */
export interface RunnerConfig {
  /** The CLI's path, or a name to look for. By default `claude`, in the usual places. */
  cli: string | undefined;
  /** More arguments for every run of the CLI. */
  extraArgs: string[];
  /** The environment that the agent's is made from. */
  env: Environment;
  stateDir: string;
  permissions: (typeof PERMISSIONS)[number];
  planFirst: boolean;
  useRooModes: boolean;
  /** Where to look for a mode after a job's own folders, and before the built-in ones. */
  modeFolders: string[];
  /** How many agents run at once. */
  maxJobs: number;
  /** The time that a job gets once it has left the queue. */
  timeoutMs: number;
  /** A CLI that prints nothing for this long is ended. */
  silenceMs: number;
  /** The longest gap between a job's events. */
  heartbeatMs: number;
  maxRetries: number;
  /** The wait before the first retry. It doubles each time. */
  retryDelayMs: number;
  /** Receives a detailed log, a line at a time. */
  debug: ((line: string) => void) | undefined;
}

/** Fills in the defaults. */
export function withDefaults(options: Partial<RunnerConfig>): RunnerConfig {
  return {
    cli: options.cli,
    extraArgs: options.extraArgs ?? [],
    env: options.env ?? process.env,
    stateDir: options.stateDir ?? defaultStateDir(),
    permissions: options.permissions ?? 'workspace',
    planFirst: options.planFirst ?? false,
    useRooModes: options.useRooModes ?? true,
    modeFolders: options.modeFolders ?? [],
    maxJobs: options.maxJobs ?? 4,
    timeoutMs: options.timeoutMs ?? 1_800_000,
    silenceMs: options.silenceMs ?? 900_000,
    heartbeatMs: options.heartbeatMs ?? 15_000,
    maxRetries: options.maxRetries ?? 3,
    retryDelayMs: options.retryDelayMs ?? 1000,
    debug: options.debug,
  };
}
