import { type CheckResult, type Watch, withEdits } from '../attempt/crew.ts';
import { FINAL_GATE, isOnlyTests } from '../plan/gates.ts';
import type { Step } from '../plan/step.ts';
import { checkFailed, conflict, type Setback } from '../schedule/judge.ts';
import { orderFor, ownChecks, runsCheck } from './orders.ts';
import type { Run } from './run.ts';

/** Joins a step's work with all that has landed, checks the result, and lands it if it passes. */
export async function land(
  run: Run,
  step: Step,
  attempt: number,
  watch: Watch,
): Promise<Setback | undefined> {
  const { workspace, record, queue } = run;
  const work = step.needs === 'landing' ? step.saved : undefined;
  const isGateCheck = step.kind === 'gate' && step.needs === 'check';
  const own = ownChecks(run, step);
  const check = runsCheck(run, step) ? run.options.check : undefined;
  const hasCommands = own.length > 0 || check !== undefined;
  let setback: Setback | undefined;

  const outcome = await queue.land<CheckResult>({
    async join(onto) {
      const joined = isGateCheck ? onto : await workspace.join(step, work, onto);
      if (typeof joined === 'string') return joined;
      setback = conflict(joined);
      return undefined;
    },
    async check(commit, derailed) {
      const isKnownGood =
        isGateCheck && commit !== '' && commit === record.detail.passed && !run.isRed;
      if (!hasCommands || isKnownGood) return { output: '' };
      const signal = AbortSignal.any([watch.signal, derailed]);
      return run.limitChecks(async () => {
        if (signal.aborted) return { failed: { stage: 'own', command: '' }, output: '' };
        const order = { ...orderFor(run, step, commit), own, check };
        const companions = withEdits(order.companions, work);
        return workspace.crew.check({ ...order, companions }, { ...watch, signal });
      });
    },
    async decide(commit, result) {
      setback = result.failed && watch.signal.aborted ? { type: 'interrupted' } : undefined;
      if (setback) return false;
      if (result.output) record.store.attempts.update(attempt, { checkOutput: result.output });
      if (result.failed && !(await mayStayRed(run, step, result, commit))) {
        setback = checkFailed(result);
        return false;
      }
      if (commit !== queue.tip) await workspace.advance(queue.tip, commit);
      await afterLanding(run, step, attempt, {
        commit: isGateCheck ? undefined : commit || undefined,
        hasPassed: run.options.check === undefined || (check !== undefined && !result.failed),
        tip: commit,
      });
      return true;
    },
  });
  return outcome === 'landed' ? undefined : setback;
}

/** Whether a failure of the project's check is expected at this point of the plan. */
async function mayStayRed(run: Run, step: Step, { failed }: CheckResult, commit: string) {
  // A set-up that fails has kept the task's own checks from running.
  if (failed?.stage !== 'check' && ownChecks(run, step).length > 0) return false;
  if (step.kind !== 'gate') return run.isRed;
  if (step.id === FINAL_GATE || step.needs !== 'check') return false;
  const { passed } = run.record.detail;
  return passed === undefined || isOnlyTests(await run.workspace.changedFiles(passed, commit));
}

async function afterLanding(
  run: Run,
  step: Step,
  attempt: number,
  { commit, hasPassed, tip }: { commit: string | undefined; hasPassed: boolean; tip: string },
): Promise<void> {
  const { record } = run;
  const isPutOff = step.kind === 'gate' && !hasPassed;
  const released = await releaseWork(run, step, step.needs === 'landing');
  record.store.transaction(() => {
    record.store.attempts.update(attempt, { outcome: isPutOff ? 'deferred' : 'done', commit });
    record.update(step, {
      ...{ ...released, commit, activity: undefined, feedback: undefined },
      state: hasPassed ? 'done' : isPutOff ? 'skipped' : 'provisional',
      note: isPutOff
        ? 'The check is expected to fail here, so it is left to the next gate.'
        : undefined,
      isUnchecked: run.options.check === undefined && ownChecks(run, step).length === 0,
    });
    if (hasPassed) confirm(run, tip);
  });
}

/** Writes back what a landed step did to companions, and lets go of its saved work. */
export async function releaseWork(
  run: Run,
  step: Step,
  hasLanded: boolean,
): Promise<Partial<Step>> {
  const { workspace, record } = run;
  const notes = hasLanded && step.saved ? await workspace.writeBack(step.saved.edits) : [];
  for (const note of notes) record.note(note);
  if (step.branch) await workspace.discard(step.branch);
  return { saved: undefined, branch: undefined };
}

/** Records that a commit has passed, and with it all that landed provisionally. */
export function confirm(run: Run, commit: string): void {
  const { record } = run;
  run.isRed = false;
  record.store.transaction(() => {
    record.remember({ passed: commit });
    for (const step of record.steps) {
      if (step.state === 'provisional') record.update(step, { state: 'done' });
    }
  });
  run.ticker.request();
}
