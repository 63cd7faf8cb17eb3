import type { Environment } from '@tasklane/base';
import type { Arguments } from '@tasklane/mcp-kit';
import * as z from 'zod';
import { chooseQueue } from '../remote/address.ts';
import { CHECK_TIMES, type PlanRunOptions } from '../run/options.ts';

/** The arguments that `run_plan` and `tasklane run` share. */
export const runInput = {
  jobs: z.number().optional().describe('Lanes; default 4'),
  parallel: z.boolean().optional().describe('Only stated dependencies order tasks'),
  unit: z.enum(['item', 'leaf', 'heading']).optional().describe('One task, as when converting'),
  skip: z.array(z.string()).optional().describe('Task ids to leave out'),
  mode: z.string().optional().describe('Roo mode'),
  model: z.string().optional().describe('Claude model'),
  check: z.string().optional().describe('Shell command that must pass, such as "npm test"'),
  check_at: z.enum(CHECK_TIMES).optional().describe('When the check runs'),
  check_jobs: z.number().optional().describe('Checks at once'),
  allow_red_start: z.boolean().optional().describe('Start although the check fails'),
  setup: z.string().optional().describe("Installs a lane's dependencies"),
  attempts: z.number().optional().describe('Per task; default 3'),
  budget: z.number().optional().describe('USD, across restarts'),
  in_place: z.boolean().optional().describe('No lanes or commits'),
  keep_branch: z.boolean().optional().describe("Don't move the current branch"),
  queue: z.string().optional().describe("Workers' Redis URL"),
  remote: z.string().optional().describe('Git remote, to use workers'),
  dry_run: z.boolean().optional().describe('Only show the graph'),
};

/** The arguments as the library takes them. */
export function runOptions(
  args: Arguments<typeof runInput>,
  plan: string,
  project: string,
  env: Environment,
): PlanRunOptions {
  const { jobs, parallel, unit, skip, mode, model, check, setup, attempts, budget } = args;
  // The variable alone must not send a run, and its code, to other machines.
  const queue = args.remote === undefined ? args.queue : chooseQueue(args.queue, env);
  return {
    ...{ plan, project, jobs, parallel, unit, skip, mode, model, check, setup, attempts, budget },
    ...{ checkAt: args.check_at, checkJobs: args.check_jobs, allowRedStart: args.allow_red_start },
    ...{ inPlace: args.in_place, keepBranch: args.keep_branch, queue, remote: args.remote },
  };
}
