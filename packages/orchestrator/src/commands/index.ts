import { counted, oneLine, TasklaneError } from '@tasklane/base';
import { readRunnerSettings } from '@tasklane/cli-runner/settings';
import { defineCommand, type Terminal } from '@tasklane/mcp-kit';
import * as z from 'zod';
import { runInput, runOptions } from '../tools/run-input.ts';
import { follow } from './follow.ts';
import { dollars, graph, headline, nameOf, paint, summary } from './format.ts';
import { worker } from './worker.ts';

const json = z.boolean().default(false);

const run = defineCommand({
  name: 'run',
  description: 'Run a plan to checked, merged commits, or continue it',
  input: {
    plan: z.string().describe('a markdown plan, or the id of a stored task with subtasks'),
    ...runInput,
    json: json.describe('Print one JSON event a line'),
  },
  positionals: ['plan'],
  async run(args, terminal) {
    const options = runOptions(args, args.plan, projectOf(terminal), terminal.env);
    const orchestrator = await open(terminal);
    if (args.dry_run) {
      const preview = await orchestrator.preview(options);
      return terminal.print(args.json ? JSON.stringify(preview) : graph(preview));
    }
    // In case its output is closed, which ends the run.
    process.exitCode = 1;
    const { status } = await orchestrator.run({
      ...options,
      onEvent: await follow(terminal, args.json),
    });
    return status === 'done' ? 0 : status === 'refused' ? 2 : 1;
  },
});

const status = defineCommand({
  name: 'status',
  description: "Show where the project's plans stand, and what to do next",
  input: { json: json.describe('Print JSON') },
  async run(args, terminal) {
    const reports = await (await open(terminal)).list(terminal.projectDir());
    if (args.json) return terminal.print(JSON.stringify(reports));
    const blocks = reports.map((report, index) =>
      index > 0 && report.status === 'done'
        ? headline(report)
        : summary(report, { withLanded: true }),
    );
    terminal.print(
      blocks.join('\n\n') || 'No plan has been run here. Start one with: tasklane run PLAN.md',
    );
  },
});

const plan = defineCommand({
  name: 'plan',
  description: 'Have a read-only agent split a goal into a plan file',
  input: {
    goal: z.array(z.string()).describe('what you want built'),
    out: z.string().optional().describe('The file to write (default: PLAN.md)'),
    model: runInput.model,
  },
  positionals: ['goal'],
  async run({ goal, out, model }, terminal) {
    const { path, tasks, costUsd, command } = await (await open(terminal)).planGoal({
      ...{ goal: goal.join(' '), out, model, project: projectOf(terminal) },
      onActivity: (text) => console.error(paint.dim(oneLine(text))),
    });
    terminal.print(`Wrote ${counted(tasks.length, 'task')} to ${path}, for ${dollars(costUsd)}.\n`);
    for (const task of tasks) terminal.print(`  ${nameOf(task)}`);
    terminal.print(`\nRead it, and then run: ${command}`);
  },
});

/** `run`, `status`, `plan` and `worker`. */
export const orchestratorCommands = [run, status, plan, worker];

async function open(terminal: Terminal) {
  const { Orchestrator } = await import('../orchestrator.ts');
  const orchestrator = new Orchestrator(readRunnerSettings(terminal.env, console.error));
  terminal.onShutdown(() => orchestrator.close());
  return orchestrator;
}

function projectOf({ project }: Terminal): string {
  if (!project.isDefault) return project.dir;
  throw new TasklaneError(
    'no_project',
    'This folder is not a project. Change to the project, or name it with --root.',
  );
}
