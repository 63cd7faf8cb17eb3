import { clip } from '@tasklane/base';
import type { PlanPromptTask } from '@tasklane/markdown-converter';
import type { Brief, Order, WorkOrder } from '../attempt/crew.ts';
import { maySplit } from '../plan/split.ts';
import type { Step } from '../plan/step.ts';
import type { Run } from './run.ts';

const MAX_PREREQUISITES = 20;
const MAX_SUMMARY = 1500;
const MAX_COMMENTS = 30;
const MAX_COMMENT = 20_000;

/** What every order for a lane says. */
export function orderFor(
  run: Run,
  { id, lane = 1 }: Pick<Step, 'id' | 'lane'>,
  commit: string,
): Order {
  const { folder, options, workspace } = run;
  return {
    lane,
    task: id,
    commit,
    companions: workspace.companions(),
    folder,
    setup: options.setup,
  };
}

/** Whether the project's check runs when a step lands. */
export function runsCheck({ options, checkAt }: Run, { kind }: Step): boolean {
  return options.check !== undefined && (checkAt === 'task' || kind === 'gate');
}

/** A step's own `Check:` commands. A split task's run once all of its parts have landed. */
export function ownChecks(run: Run, step: Step): string[] {
  return run.tasks.get(step.id)?.checks ?? [];
}

/** The order for a step's next agent. */
export function workOrder(run: Run, step: Step, attempt: number, comments: string[]): WorkOrder {
  const { options, source } = run;
  const { key, saved, sessionId, feedback } = step;
  const isDue = runsCheck(run, step) && (!run.isRed || step.kind === 'gate');
  const brief: Brief = {
    ...{ plan: source.background, task: promptTask(run, step), checkout: run.root },
    ...{ planPath: source.path, prerequisites: prerequisites(run, step), feedback },
    comments: comments.slice(-MAX_COMMENTS).map((text) => clip(text, MAX_COMMENT)),
    check: options.check === undefined ? undefined : { command: options.check, isDue },
    maySplit: maySplit(step),
    isKnown: step.isBriefed === true,
  };
  const mode = run.tasks.get(lineage(run, step)[0]?.id ?? '')?.mode ?? options.mode;
  return {
    ...orderFor(run, step, run.queue.tip),
    ...{ attempt, key, brief, saved, sessionId, mode, model: options.model },
    budgetUsd: step.allowanceUsd,
  };
}

/** A step and the steps that it is a part of, outermost first. */
export function lineage(run: Run, step: Step): Step[] {
  const whole = run.record.find(step.partOf);
  return whole ? [...lineage(run, whole), step] : [step];
}

function promptTask(run: Run, step: Step): PlanPromptTask {
  const { id, title } = step;
  const task = run.tasks.get(id);
  if (task)
    return {
      id,
      text: task.text,
      notes: task.notes,
      doneSteps: task.doneSteps,
      checks: task.checks,
    };
  const whole = run.record.find(step.partOf);
  if (!whole) {
    const text = `${title}. The tasks so far have landed, and \`${run.options.check}\` fails. Repair the project so that it passes. Leave the plan's remaining tasks to others.`;
    return { id, text };
  }
  const above = promptTask(run, whole);
  const note = `Task ${whole.id} was split into parts, and yours is one of them. The whole of it reads:\n\n${above.text}`;
  return {
    id,
    text: [title, step.text].filter(Boolean).join('\n\n'),
    notes: [...(above.notes ?? []), note],
  };
}

function prerequisites({ record }: Run, step: Step): Brief['prerequisites'] {
  return step.dependsOn
    .flatMap((id) => record.find(id) ?? [])
    .filter(({ kind, state }) => kind !== 'gate' && state !== 'skipped')
    .slice(-MAX_PREREQUISITES)
    .map(({ id, title, summary = '' }) => ({ id, title, summary: clip(summary, MAX_SUMMARY) }));
}
