import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  existingFolder,
  explain,
  isTasklaneError,
  pathWithin,
  resolvePath,
  TasklaneError,
} from '@tasklane/base';
import { formatPlan, parsePlan } from '@tasklane/markdown-converter';
import * as z from 'zod';
import type { AgentRunner } from '../attempt/run-agent.ts';
import { answerSchema } from '../attempt/verdict.ts';
import { commandLine } from '../run/options.ts';
import { stopReason } from '../run/pause.ts';

const MAX_TRIES = 3;

const draft = z.object({
  title: z.string().trim().min(1),
  objective: z
    .string()
    .describe('The goal, and the decisions and conventions that all tasks share'),
  check: z.string().optional().describe("The shell command that runs the whole project's tests"),
  tasks: z
    .array(
      z.object({
        id: z.string().describe('T001, T002 and so on'),
        title: z.string().trim().min(1),
        details: z.string().describe('Files, interfaces, behaviour and tests'),
        dependsOn: z.array(z.string()),
        checks: z.array(z.string()).describe('One-line shell commands that pass once it is done'),
      }),
    )
    .min(1)
    .max(200),
});

/** What to plan. */
export interface PlanGoalOptions {
  goal: string;
  /** The default is the working directory. */
  project?: string | undefined;
  /** The file to write, which must not exist. The default is `PLAN.md`, then `PLAN-2.md` and so on. */
  out?: string | undefined;
  model?: string | undefined;
  signal?: AbortSignal | undefined;
  /** Hears what the agent is doing. */
  onActivity?: ((text: string) => void) | undefined;
}

/** A plan that was written. */
export interface PlanGoalResult {
  path: string;
  tasks: { id: string; title: string; dependsOn: readonly string[] }[];
  costUsd: number;
  /** Runs the plan, with the check that the agent found. */
  command: string;
}

/** Refuses a goal that could not be planned, and returns the project's folder. */
export function checkGoal({ goal, project, out }: PlanGoalOptions): string {
  if (!goal?.trim())
    throw new TasklaneError('invalid_arguments', 'The goal is empty. Say what you want built.');
  const folder = existingFolder(project ?? '.', process.cwd(), 'The project');
  if (out === undefined || !existsSync(resolvePath(out, folder))) return folder;
  throw new TasklaneError(
    'file_exists',
    `${resolvePath(out, folder)} already exists. Name another file for the plan.`,
  );
}

/** Has a read-only agent study the project and split a goal, and writes the plan. */
export async function planGoal(
  runner: AgentRunner,
  options: PlanGoalOptions,
): Promise<PlanGoalResult> {
  const workFolder = checkGoal(options);
  const { model, signal, onActivity } = options;
  let prompt = promptFor(options.goal);
  let sessionId: string | undefined;
  let costUsd = 0;
  for (let tries = 1; ; tries++) {
    const job = await runner.run({
      ...{ prompt, workFolder, sessionId, model, signal, readOnly: true, planFirst: false },
      outputSchema: answerSchema(draft),
      onEvent: ({ type, text }) => type === 'activity' && onActivity?.(text),
    });
    costUsd += job.costUsd;
    sessionId = job.sessionId;
    if (job.failure) throw new TasklaneError(job.failure.kind, stopReason(job.failure));
    const found = await readDraft(job.output);
    if (typeof found !== 'string') {
      const path = write(found.text, workFolder, options.out);
      const plan = pathWithin(workFolder, path) ?? path;
      return {
        path,
        tasks: found.tasks,
        costUsd,
        command: commandLine({ plan, check: found.check }, workFolder),
      };
    }
    if (tries === MAX_TRIES) {
      const said = job.answer && ` It said: ${job.answer.slice(0, 1000)}`;
      throw new TasklaneError(
        'no_plan',
        `The agent gave no usable plan. ${found}${said}\nMake the goal more specific, and try again.`,
      );
    }
    prompt = `That plan can't be used. ${found}\n\nGive the whole corrected plan as structured output.`;
  }
}

/** The plan's text and tasks, or what is wrong with it. */
async function readDraft(output: unknown) {
  if (output === undefined) return 'There was no structured output.';
  const { data, error } = draft.safeParse(output);
  if (!data) return z.prettifyError(error);
  try {
    const text = formatPlan(data);
    const { tasks, warnings } = await parsePlan(text);
    if (warnings.length > 0) return warnings.map(({ message }) => message).join(' ');
    const listed = tasks.map(({ id, title, dependsOn }) => ({ id, title, dependsOn }));
    return { text, tasks: listed, check: data.check?.trim() || undefined };
  } catch (fault) {
    if (!isTasklaneError(fault)) throw fault;
    return explain(fault).split('\n\n')[0] ?? '';
  }
}

/** Writes a new file. If its name is taken by now, the plan that was paid for goes beside it. */
function write(text: string, project: string, out = 'PLAN.md'): string {
  const wanted = resolvePath(out, project);
  let path = wanted;
  for (let number = 2; existsSync(path); number++)
    path = wanted.replace(/(\.md)?$/i, `-${number}$1`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { flag: 'wx' });
  return path;
}

function promptFor(goal: string): string {
  return `Study this project, and then split the goal below into a plan. Change nothing.

# The goal

${goal.trim()}

# How the plan will be used

- Each task goes to a separate agent, which sees only the objective, its own task and short summaries of its prerequisites. Name the files, interfaces and behaviour that it needs.
- A task starts once all in its \`dependsOn\` have been merged. All others run in parallel, so list every real prerequisite and no other, and keep parallel tasks out of the same files.
- Each task becomes one commit, and the project's tests must pass after every one. Put a feature and its tests in the same task.
- A task's \`checks\` are run in this folder, without a terminal, and must exit with 0 when it is done. Use commands that this project really has. They start from a clean checkout with its dependencies installed, so one that needs a build must make it.
- A task should take an agent well under half an hour. Nobody will be there to answer questions, so make the decisions now and state them in the objective.

End by giving the plan as structured output.`;
}
