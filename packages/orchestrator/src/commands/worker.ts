import { counted, TasklaneError } from '@tasklane/base';
import { readRunnerSettings } from '@tasklane/cli-runner/settings';
import { defineCommand } from '@tasklane/mcp-kit';
import * as z from 'zod';
import { chooseQueue } from '../remote/address.ts';

/** `tasklane worker`. */
export const worker = defineCommand({
  name: 'worker',
  description: 'Run agents and checks for plans that are run on another machine',
  input: {
    queue: z.string().optional().describe('Redis URL (default: TASKLANE_QUEUE)'),
    remote: z.string().describe('The git URL of the one repository to work on'),
    jobs: z.number().optional().describe('Lanes; default 4'),
    name: z.string().optional().describe("What runs call it (default: this machine's name)"),
    takeover_seconds: z
      .number()
      .optional()
      .describe('How long it may be silent before others take its jobs; default 30'),
  },
  async run({ remote, jobs, name, ...args }, terminal) {
    const queue = chooseQueue(args.queue, terminal.env);
    if (queue === undefined) {
      throw new TasklaneError(
        'invalid_arguments',
        'Name the queue with --queue or TASKLANE_QUEUE.',
      );
    }
    const { startPlanWorker } = await import('../remote/worker/start-worker.ts');
    const onLog = (line: string) => terminal.print(`${new Date().toISOString()} ${line}`);
    const project = terminal.project.isDefault ? undefined : terminal.project.dir;
    const { close, lanes, folder } = await startPlanWorker(
      { queue, remote, jobs, name, project, takeoverSeconds: args.takeover_seconds, onLog },
      readRunnerSettings(terminal.env, console.error),
    );
    terminal.onShutdown(close);
    onLog(`Ready, with ${counted(lanes, 'lane')}. Its clone is ${folder}`);
    // It serves until a signal ends the program.
    return new Promise<never>(() => {});
  },
});
