import { hostname } from 'node:os';
import { once, oneLine, TasklaneError } from '@tasklane/base';
import { Runner, type RunnerOptions } from '@tasklane/cli-runner';
import { MAX_LANES } from '../../run/options.ts';
import { checkElsewhere, queueAddress } from '../address.ts';
import { Presence } from '../presence.ts';
import { Clone } from './clone.ts';
import { Shifts } from './shifts.ts';

/** Which runs a worker serves, and how. */
export interface PlanWorkerOptions {
  /** A `redis://` or `rediss://` URL. Unless it is on this machine, it must have a password. */
  queue: string;
  /** The URL of the one repository to work on, or the name of a remote of `project`. */
  remote: string;
  /** Where a remote's name or a relative path is looked up. The default is the working directory. */
  project?: string | undefined;
  /** The number of lanes. The default is the runner's `maxJobs`. */
  jobs?: number | undefined;
  /** What runs call this worker. The default is the machine's name. */
  name?: string | undefined;
  /** How long this worker may be silent before others take its jobs. The default is 30. */
  takeoverSeconds?: number | undefined;
  /** Receives a line for each thing that happens. */
  onLog?: ((line: string) => void) | undefined;
}

/** A worker that is waiting for orders. */
export interface PlanWorker {
  readonly name: string;
  readonly lanes: number;
  /** Its clone. Files here that `.worktreeinclude` names are copied into lanes. */
  readonly folder: string;
  /** Stops its agents, and hands in their work for other workers to continue. */
  close(): Promise<void>;
}

/** Starts a worker. Its agents have the permissions and the login of `settings`, not of a run. */
export async function startPlanWorker(
  options: PlanWorkerOptions,
  settings: RunnerOptions = {},
): Promise<PlanWorker> {
  const runner = new Runner(settings);
  const { jobs: lanes = Math.min(runner.config.maxJobs, MAX_LANES), takeoverSeconds = 30 } =
    options;
  const address = queueAddress(options.queue);
  checkElsewhere(options);
  checkRange('--jobs', lanes, MAX_LANES);
  checkRange('--takeover-seconds', takeoverSeconds, 3600);
  const log = (line: string) => options.onLog?.(oneLine(line));
  const [{ connect }, { serve }, { problem }] = await Promise.all([
    import('../connection.ts'),
    import('./serve.ts'),
    runner.cliStatus(),
  ]);
  if (problem) throw new TasklaneError('cli_not_ready', problem);

  const redis = await connect(address);
  let clone: Clone | undefined;
  const leave = () => {
    redis.disconnect();
    clone?.close();
  };
  try {
    clone = await Clone.open(options.remote, options.project ?? process.cwd(), runner.config);
    const queue = await clone.remote.queueName();
    const name =
      oneLine(options.name ?? '') || `${hostname()}${clone.number > 1 ? `-${clone.number}` : ''}`;
    const [shifts, presence] = [new Shifts(runner, clone, lanes), new Presence(redis, queue)];
    const shop = { name, clone, shifts, presence, lockMs: takeoverSeconds * 1000 };
    const stop = await serve(shop, { redis, queue, lanes, log });
    let isAway = false;
    redis.on('reconnecting', () => {
      if (!isAway) log(`The queue at ${address.shown} does not answer. Trying again.`);
      isAway = true;
    });
    redis.on('ready', () => {
      isAway = false;
      log('The queue is back.');
    });
    log(`Worker ${name} serves ${clone.remote.shown} from ${address.shown}.`);
    const close = async () => {
      await Promise.all([stop(), runner.close()]).finally(leave);
    };
    return { name, lanes, folder: clone.repository.git.cwd, close: once(close) };
  } catch (error) {
    leave();
    throw error;
  }
}

function checkRange(flag: string, value: number, most: number): void {
  if (Number.isInteger(value) && value >= 1 && value <= most) return;
  throw new TasklaneError('invalid_arguments', `${flag} must be a whole number from 1 to ${most}.`);
}
