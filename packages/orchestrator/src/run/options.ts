import { TasklaneError } from '@tasklane/base';
import type { PlanUnit } from '@tasklane/markdown-converter';
import { join as shellLine } from 'shlex';
import { checkElsewhere, withoutLogins } from '../remote/address.ts';
import type { PlanRunEvent } from './report.ts';

/** When the project's check runs. */
export const CHECK_TIMES = ['task', 'phase', 'end'] as const;
/** The most lanes that a run may have. */
export const MAX_LANES = 256;

/** What to run, and how. */
export interface PlanRunOptions {
  /** A plan file, or the id of a stored task with subtasks. */
  plan: string;
  /** What one task of a plan file is. The default goes by its dialect. */
  unit?: PlanUnit | undefined;
  /** The project's folder. The default is the working directory. */
  project?: string | undefined;
  /** The number of lanes. The default is the runner's `maxJobs`. */
  jobs?: number | undefined;
  /** Treats tasks as independent unless they state a dependency. */
  parallel?: boolean | undefined;
  /** The ids of tasks to leave out. Their dependents still run. */
  skip?: string[] | undefined;
  /** The Roo mode of tasks that name none. */
  mode?: string | undefined;
  model?: string | undefined;
  /** A shell command that must pass for work to reach the user's branch. */
  check?: string | undefined;
  /** The default is `task`, and `phase` for a spec-kit plan with phases. */
  checkAt?: (typeof CHECK_TIMES)[number] | undefined;
  /** How many checks may run at once. The default is one in each lane. */
  checkJobs?: number | undefined;
  /** Starts although the check fails, and enforces it from its first pass and at the end. */
  allowRedStart?: boolean | undefined;
  /** A shell command that installs a lane's dependencies. */
  setup?: string | undefined;
  /** How often an agent may try a task. The default is 3. */
  attempts?: number | undefined;
  /** US dollars, for this run and the unfinished ones that it continues. */
  budget?: number | undefined;
  /** Works in the folder itself, one task at a time, and commits nothing. */
  inPlace?: boolean | undefined;
  /** Leaves the user's branch where it is. */
  keepBranch?: boolean | undefined;
  /** The `redis://` or `rediss://` URL of the queue that hands attempts to workers. */
  queue?: string | undefined;
  /** The git remote that carries code to and from those workers. */
  remote?: string | undefined;
  /** Stops the run, which can then be continued. */
  signal?: AbortSignal | undefined;
  onEvent?: ((event: PlanRunEvent) => void) | undefined;
}

/** Refuses options that could not work. */
export function checkOptions(options: PlanRunOptions): void {
  const { jobs = 1, checkJobs = 1, attempts = 1, budget = 1, check, checkAt, setup } = options;
  const isCount = (value: number) => Number.isInteger(value) && value >= 1;
  const faults: [boolean, string][] = [
    [!options.plan?.trim(), 'Name a plan file, or a stored task with subtasks.'],
    [!isCount(jobs) || jobs > MAX_LANES, `--jobs must be a whole number from 1 to ${MAX_LANES}.`],
    [!isCount(checkJobs), '--check-jobs must be a whole number from 1.'],
    [!isCount(attempts), '--attempts must be a whole number from 1.'],
    [!(budget > 0), '--budget must be above 0. Leave it out for no limit.'],
    // An unset shell variable must not turn a checked run into an unchecked one.
    [check?.trim() === '', '--check is empty. Give a command, or leave it out.'],
    [setup?.trim() === '', '--setup is empty. Give a command, such as "true", or leave it out.'],
    [
      checkAt !== undefined && !CHECK_TIMES.includes(checkAt),
      `--check-at must be one of ${CHECK_TIMES.join(', ')}.`,
    ],
    [checkAt !== undefined && !check, '--check-at says when --check runs, so give --check too.'],
  ];
  const fault = faults.find(([isFault]) => isFault);
  if (fault) throw new TasklaneError('invalid_arguments', fault[1]);
  checkElsewhere(options);
}

/** The command that starts this run again, from any folder. */
export function commandLine(options: PlanRunOptions, project: string): string {
  const { plan, project: _, signal: __, onEvent: ___, ...rest } = withoutLogins(options);
  const flags = Object.entries(rest).flatMap(([name, given]) => {
    const flag = `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
    return [given ?? []].flat().flatMap((value) => {
      if (typeof value === 'boolean') return value ? [flag] : [];
      return [flag, String(value)];
    });
  });
  return shellLine(['tasklane', 'run', plan.replace(/^-/, './-'), ...flags, '--root', project]);
}
