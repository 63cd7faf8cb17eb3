import { explain } from '@tasklane/base';
import type { Watch } from '../attempt/crew.ts';
import { AUTHOR } from '../plan/source.ts';
import { hasLanded, isFinished } from '../plan/step.ts';
import { readySteps } from '../schedule/schedule.ts';
import { abortEnding, drive, type Ending } from './drive.ts';
import { confirm, releaseWork } from './land.ts';
import { orderFor } from './orders.ts';
import { type PlanRunReport, runReport } from './report.ts';
import type { Run } from './run.ts';

const MAX_REFUSAL_OUTPUT = 3000;

/** Takes a stored run to its recorded end. */
export async function execute(run: Run): Promise<PlanRunReport> {
  const { record, workspace, queue } = run;
  const { store } = record;
  const stopped = (error: unknown): Ending => ({ status: 'stopped', reason: explain(error) });
  const warn = (error: unknown) => record.note(explain(error));

  const refusal = await begin(run).catch(
    (error): Ending => ({ ...stopped(error), status: 'refused' }),
  );
  const ending = refusal ?? (await drive(run).catch(stopped));
  const handOver = async () => {
    if (refusal) return;
    // Somebody who stops a run does not expect their files to change next.
    const hold = run.options.keepBranch === true || run.signal.aborted;
    const { notes, next } = await workspace.deliver({
      passed: record.detail.passed,
      tip: queue.tip,
      hold,
    });
    record.remember({ notes: [...record.detail.notes, ...notes], next });
  };
  const closing = [handOver(), run.ticker.finish(), workspace.crew.close()];
  await Promise.all(closing.map((part) => part.catch(warn)));

  store.transaction(() => {
    const isWhole = record.steps.every(({ kind, state }) => kind === 'gate' || state === 'done');
    const isComplete = ending.status === 'done' && isWhole;
    if (isComplete !== store.findTask(run.taskId)?.done) {
      store.updateTask(run.taskId, { stage: isComplete ? 'complete' : 'in-progress' }, AUTHOR);
    }
    store.runs.end(record.id, { status: ending.status, note: ending.reason ?? null });
  });
  return runReport(store, record.id);
}

/** Finishes what a crash cut short, and tries the check. Returns an ending if the run must not go on. */
async function begin(run: Run): Promise<Ending | undefined> {
  const { record, workspace, options, signal } = run;
  await workspace.sweep();
  for (const step of record.steps) {
    if (step.saved && hasLanded(step) && step.commit)
      record.update(step, await releaseWork(run, step, true));
  }
  const { start } = workspace;
  const isSettled =
    record.steps.every(isFinished) && (workspace.isDelivered || start === record.detail.passed);
  const { failed, output } = isSettled ? { failed: undefined, output: '' } : await firstCheck(run);
  if (signal.aborted) return abortEnding(signal);

  if (failed && !run.mayStartRed) {
    const where = start ? 'in a fresh copy of your last commit' : 'before any task has run';
    const hint = start
      ? ' If it needs ignored files such as .env, name them in .worktreeinclude.'
      : '';
    const remedy =
      failed.stage === 'setup'
        ? 'Fix that, or give the right command with --setup.'
        : `Fix that, or add --allow-red-start if the plan is meant to make it pass.${hint}`;
    const reason = `\`${failed.command}\` fails ${where}. ${remedy}\n\n${output.slice(-MAX_REFUSAL_OUTPUT)}`;
    return { status: 'refused', reason };
  }
  await workspace.begin();
  run.isRed = failed !== undefined && options.check !== undefined;
  if (run.isRed) record.note('The check fails at the start. Tasks are ticked once it passes.');
  else confirm(run, start);
  if (!run.isRed && run.checkAt === 'task') record.dropFinalGate();
  run.ticker.request();
  return undefined;
}

/** Runs the check in the first lane, while the others that are needed at once get ready. */
async function firstCheck(run: Run) {
  const { workspace, record, options, signal } = run;
  const prepare = (lane: number) => {
    const watch: Watch = {
      signal,
      onEvent(event) {
        if (event.type === 'activity')
          record.emit({ type: 'activity', id: '', lane, text: event.text });
      },
    };
    const order = orderFor(run, { id: '', lane }, workspace.start);
    return workspace.crew.check(
      { ...order, own: [], check: lane === 1 ? options.check : undefined },
      watch,
    );
  };
  const more = Math.min(run.lanes, readySteps(record.steps).length) - 1;
  const first = prepare(1);
  await Promise.allSettled([
    first,
    ...Array.from({ length: more }, (_, index) => prepare(index + 2)),
  ]);
  return first;
}
