import { TasklaneError } from '@tasklane/base';
import {
  type Call,
  defineTool,
  defineToolset,
  fitItems,
  type Host,
  type Toolset,
} from '@tasklane/mcp-kit';
import * as z from 'zod';
import { checkGoal } from '../goal/plan-goal.ts';
import type { Orchestrator } from '../orchestrator.ts';
import { Planning } from './planning.ts';
import { prompts } from './prompts.ts';
import { runInput, runOptions } from './run-input.ts';
import { statusReply } from './status-reply.ts';

// Claude Desktop gives up on a call after about a minute.
const MAX_WAIT_SECONDS = 45;

interface Service {
  orchestrator: Pick<Orchestrator, 'start' | 'preview' | 'list' | 'status' | 'cancel' | 'planGoal'>;
  host: Pick<Host, 'project' | 'env'>;
  planning: Planning;
}

const planGoal = defineTool({
  name: 'plan_goal',
  description:
    'Have a read-only agent study the project and split a goal into a plan file. Answers at once; follow with plan_status.',
  effect: 'agent',
  input: {
    goal: z.string(),
    output_path: z.string().optional().describe('A new file; default PLAN.md'),
    project_path: z.string().optional(),
  },
  run({ goal, output_path, project_path }, { orchestrator, planning }: Service, call) {
    const options = { goal, out: output_path, project: call.project(project_path) };
    checkGoal(options);
    return { run_id: planning.start(orchestrator, options) };
  },
});

const runPlan = defineTool({
  name: 'run_plan',
  description:
    'Run a markdown plan (path) or a stored task with subtasks (task_id): agents work in parallel git worktrees, and only checked work is merged and ticked. Answers at once. Repeat the call to continue.',
  effect: 'agent',
  input: {
    path: z.string().optional(),
    task_id: z.string().optional(),
    project_path: z.string().optional(),
    ...runInput,
  },
  async run(args, service: Service, call) {
    const plan = args.path || args.task_id;
    if (!plan || (args.path && args.task_id)) {
      throw new TasklaneError('invalid_arguments', 'Give either path or task_id.');
    }
    const project = realProject(args.project_path, service, call);
    const options = runOptions(args, plan, project, service.host.env);
    if (args.dry_run) {
      const { tasks, ...rest } = await service.orchestrator.preview(options);
      return { ...rest, total: tasks.length, tasks: fitItems(tasks) };
    }
    const { runId, command } = await service.orchestrator.start(options);
    return { run_id: runId, command };
  },
});

const planStatus = defineTool({
  name: 'plan_status',
  description:
    "What is running, done, blocked or failed in a run, and why. Without run_id, the project's latest run.",
  effect: 'read',
  input: {
    run_id: z.string().optional(),
    wait_seconds: z
      .number()
      .min(0)
      .optional()
      .describe(`Wait for its end; at most ${MAX_WAIT_SECONDS}`),
  },
  async run({ run_id, wait_seconds = 0 }, { orchestrator, planning }: Service, call) {
    const waitMs = Math.min(wait_seconds, MAX_WAIT_SECONDS) * 1000;
    if (run_id && Planning.owns(run_id)) return planning.status(run_id, waitMs);
    const runs = run_id ? [] : await orchestrator.list(call.project());
    const id = run_id || runs[0]?.runId;
    if (!id) return { status: 'none', tasks: [], next: ['Start a plan with run_plan.'] };
    const others = runs
      .slice(1, 11)
      .map(({ runId, plan, status }) => ({ run_id: runId, plan, status }));
    const report = await orchestrator.status(id, {
      waitMs,
      signal: call.signal,
      project: run_id ? undefined : call.project(),
    });
    return { ...statusReply(report), ...(others.length > 0 && { others }) };
  },
});

const cancelPlan = defineTool({
  name: 'cancel_plan',
  description: 'Stop a run. Nothing is lost: run_plan continues it.',
  effect: 'overwrite',
  input: { run_id: z.string() },
  async run({ run_id }, { orchestrator, planning }: Service) {
    return Planning.owns(run_id)
      ? planning.cancel(run_id)
      : statusReply(await orchestrator.cancel(run_id));
  },
});

const toolset = defineToolset({
  instructions:
    'For work of many steps, run_plan takes a plan file (plan_goal writes one) to merged commits. Always pass check, the test command. Poll plan_status with wait_seconds. Answer a blocked task with add_comment on its taskId, then repeat the run_plan call.',
  tools: [planGoal, runPlan, planStatus, cancelPlan],
  prompts,
});

/** The tools that run plans, bound to an `Orchestrator`. */
export function orchestratorTools(service: Omit<Service, 'planning'>): Toolset {
  return toolset({ ...service, planning: new Planning() });
}

function realProject(path: string | undefined, { host }: Service, call: Call): string {
  if (path || !host.project.isDefault) return call.project(path);
  throw new TasklaneError(
    'no_project',
    'A plan is not run in the default workspace. Name the project with project_path.',
  );
}
