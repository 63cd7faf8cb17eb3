import { clip } from '@tasklane/base';
import type { FailureKind, JobFailure } from '@tasklane/cli-runner';
import type { CheckResult, WorkResult } from '../attempt/crew.ts';
import { fenced } from '../attempt/prompt.ts';
import type { Part } from '../attempt/verdict.ts';
import { splitFault } from '../plan/split.ts';
import type { Step } from '../plan/step.ts';
import { listOf } from '../text.ts';

const MAX_FEEDBACK_OUTPUT = 12_000;

/** How an attempt ended without landing. `type` is its outcome in the store. */
export type Setback =
  | { type: 'failed' | 'check_failed' | 'conflict'; note: string; feedback: string }
  | { type: 'blocked'; note: string }
  | { type: 'split'; parts: Part[] }
  /** These are not the task's fault, and cost it no attempt. */
  | { type: 'interrupted' | 'over_budget' }
  | { type: 'paused' | 'stopped'; failure: JobFailure };

const NOT_THE_TASKS_FAULT: Partial<
  Record<FailureKind, 'interrupted' | 'over_budget' | 'paused' | 'stopped'>
> = {
  cancelled: 'interrupted',
  interrupted: 'interrupted',
  budget: 'over_budget',
  usage_limit: 'paused',
  rate_limit: 'paused',
  server_error: 'paused',
  authentication: 'stopped',
  billing: 'stopped',
  model_not_found: 'stopped',
  cli_refused: 'stopped',
  internal: 'stopped',
};

/** Decides from an agent's result whether its work goes on to be checked. */
export function judgeWork(step: Step, result: WorkResult): Setback | undefined {
  const { failure, verdict, work } = result;
  if (failure) {
    const type = NOT_THE_TASKS_FAULT[failure.kind];
    if (type) return { type, failure };
    return failed(failure.message, `The last attempt ended early: ${failure.message}`);
  }
  if (verdict?.status === 'blocked') {
    return { type: 'blocked', note: verdict.summary.trim() || 'The agent gave no question.' };
  }
  if (verdict?.status === 'split') {
    const { subtasks: parts = [] } = verdict;
    const fault = splitFault(step, parts);
    return fault
      ? failed('The agent asked for a split that could not be used.', fault)
      : { type: 'split', parts };
  }
  if (!verdict && !result.hasChanges) {
    const said = result.answer.trim() && ` It said: ${clip(result.answer.trim(), 500)}`;
    return failed(
      `The agent changed nothing and gave no verdict.${said}`,
      'The last attempt ended with no change and no verdict. Carry out the task.',
    );
  }
  return work?.conflicts.length ? conflict(work.conflicts) : undefined;
}

/** The setback of work that does not join with what has landed. */
export function conflict(files: string[]): Setback {
  return {
    type: 'conflict',
    note: `Its changes conflict in ${listOf(files)}.`,
    feedback: 'The work on this task has not landed, because it has conflicts.',
  };
}

/** The setback of a failed check. */
export function checkFailed({ failed, output }: CheckResult): Setback {
  const cut =
    output.length > MAX_FEEDBACK_OUTPUT ? `…${output.slice(-MAX_FEEDBACK_OUTPUT)}` : output;
  return {
    type: 'check_failed',
    note: `\`${failed?.command}\` failed.`,
    feedback: `\`${failed?.command}\` failed when it was run with everything that has landed so far, and without any ignored files that you had made. Find the cause and fix it. If the command itself is at fault, as when it needs a build that it does not make, answer \`blocked\`.\n\n${fenced(cut)}`,
  };
}

/** What becomes of a step after a setback. `usedAgent` is false if it was only checked. */
export function afterSetback(
  step: Step,
  setback: Setback,
  { usedAgent, maxAttempts }: { usedAgent: boolean; maxAttempts: number },
): Partial<Step> {
  if (setback.type === 'blocked') {
    const feedback = `The last attempt stopped to ask: ${setback.note}\n\nThe answer is in the comments.`;
    return { state: 'blocked', needs: 'agent', note: setback.note, feedback };
  }
  if (setback.type === 'split') {
    return {
      state: 'waiting',
      needs: 'check',
      isSplit: true,
      note: undefined,
      feedback: undefined,
    };
  }
  if (!('feedback' in setback)) return { state: 'waiting' };
  const { note, feedback } = setback;
  const attempts = step.attempts + (usedAgent ? 1 : 0);
  const state = attempts >= maxAttempts ? 'failed' : 'waiting';
  return { state, needs: 'agent', attempts, note, feedback };
}

function failed(note: string, feedback: string): Setback {
  return { type: 'failed', note, feedback };
}
