import { clip, explain } from '@tasklane/base';
import type { Watch } from '../attempt/crew.ts';
import { AUTHOR } from '../plan/source.ts';
import { partsOf } from '../plan/split.ts';
import type { Step } from '../plan/step.ts';
import { afterSetback, judgeWork, type Setback } from '../schedule/judge.ts';
import type { Start } from '../schedule/schedule.ts';
import { commentsOn } from './comments.ts';
import { land, releaseWork } from './land.ts';
import { lineage, workOrder } from './orders.ts';
import type { Run } from './run.ts';

const MAX_SUMMARY = 8000;

/** Takes a step through one attempt, and records each stage. Resolves to why it did not land. */
export async function attempt(
  run: Run,
  { step, lane, allowanceUsd }: Start<Step>,
): Promise<Setback | undefined> {
  const { record } = run;
  const { store } = record;
  const usedAgent = step.needs === 'agent';
  const worker = usedAgent ? undefined : step.worker;
  const { id } = store.transaction(() => {
    record.update(step, { state: usedAgent ? 'running' : 'checking', lane, allowanceUsd, worker });
    return store.attempts.add(step.taskId, { runId: record.id, lane, detail: { node: step.id } });
  });
  const watch: Watch = {
    signal: run.signal,
    onEvent(event) {
      if (event.type === 'activity') record.activity(step, id, event.text);
      else if (event.type === 'worker') {
        store.attempts.update(id, { worker: event.name });
        record.update(step, { worker: event.name });
      } else store.attempts.update(id, { sessionId: event.sessionId });
    },
  };

  const setback =
    (usedAgent ? await work(run, step, id, watch) : undefined) ??
    (await land(run, step, id, watch));
  if (!setback) return undefined;

  // In place, an agent can reach the plan, and the next run would believe its tick.
  if (record.detail.isInPlace && usedAgent) {
    await run.source.untick?.(step).catch((error) => record.note(explain(error)));
  }
  const kept = await putAside(run, step, setback);
  const limits = { usedAgent, maxAttempts: run.options.attempts ?? 3 };
  store.transaction(() => {
    const note =
      'note' in setback ? setback.note : 'failure' in setback ? setback.failure.message : undefined;
    const { detail, summary } = store.attempts.get(id);
    store.attempts.update(id, {
      outcome: setback.type,
      summary: summary ?? note,
      detail: { ...detail, note },
    });
    if (setback.type === 'blocked')
      store.addComment(step.taskId, `Question: ${clip(setback.note, MAX_SUMMARY)}`, AUTHOR);
    if (setback.type === 'split')
      record.addParts(step, partsOf(step, setback.parts, crypto.randomUUID().slice(0, 6)));
    record.update(step, { ...afterSetback(step, setback, limits), ...kept, activity: undefined });
  });
  return setback;
}

/** Runs the step's agent. Work that is ready to land is stored first, so that no crash repeats it. */
async function work(run: Run, step: Step, id: number, watch: Watch): Promise<Setback | undefined> {
  const { record } = run;
  const { saved, branch } = step;
  const commit = branch && (await run.workspace.takeUp(branch));
  if (saved && commit) record.update(step, { saved: { ...saved, commit } });
  const comments = lineage(run, step).map((each) => commentsOn(record.store, each));
  const result = await run.workspace.crew.work(workOrder(run, step, id, comments.flat()), watch);
  const setback = judgeWork(step, result);
  const summary = clip((result.verdict?.summary ?? result.answer).trim(), MAX_SUMMARY) || undefined;
  // A conversation that has outgrown the model would fail the same way again.
  const isSpent = ['prompt_too_long', 'invalid_request'].includes(result.failure?.kind ?? '');
  const sessionId = isSpent ? undefined : result.sessionId;
  record.store.transaction(() => {
    record.charge(step, id, result.costUsd);
    const detail = { node: step.id, agentEndedAt: new Date().toISOString() };
    record.store.attempts.update(id, { summary, sessionId: result.sessionId, detail });
    record.update(step, {
      ...{ saved: result.work, sessionId, summary, commentsSeen: comments.at(-1)?.length },
      isBriefed: sessionId !== undefined && (step.isBriefed || !result.failure),
      ...(!setback && {
        state: 'checking',
        needs: 'landing',
        isUnchanged: !result.hasChanges && !step.isSplit,
      }),
    });
  });
  return setback;
}

/** Keeps work that has not landed on a branch. A split starts afresh from its parts. */
async function putAside(run: Run, step: Step, { type }: Setback): Promise<Partial<Step>> {
  if (type === 'split') return { ...(await releaseWork(run, step, false)), isBriefed: false };
  if (!step.saved) return releaseWork(run, step, false);
  return { branch: await run.workspace.keep(step, step.saved) };
}
