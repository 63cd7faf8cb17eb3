import { explain } from '@tasklane/base';
import type { Work, WorkOrder, WorkResult } from '../../attempt/crew.ts';
import type { Workspace } from '../../landing/workspace.ts';
import type { Step } from '../../plan/step.ts';
import { awaits, type Leftover } from './leftovers.ts';
import type { Shipments } from './shipments.ts';

/** A worker's result, once its commit is in this repository. */
export async function receive(
  shipments: Shipments,
  { id, order, reply: { result, delivery } }: Leftover,
): Promise<WorkResult> {
  const { work, costUsd } = result;
  if (!work) return result;
  try {
    if (work.commit !== order.saved?.commit) await shipments.receive(work.commit, id, delivery);
  } catch (error) {
    return { ...asBefore(order, 'internal', explain(error)), costUsd };
  }
  return { ...result, work: withinOrder(work, order) };
}

/** Edits are written into lanes and the user's folder, so a worker does not get to name the files. */
function withinOrder(work: Work, { commit, saved, companions, brief }: WorkOrder): Work {
  const given = { ...companions, ...saved?.edits };
  const edits = Object.entries(work.edits).filter(
    ([path]) => Object.hasOwn(given, path) && path !== brief.planPath,
  );
  // Work that claimed a newer base would land as it is, and undo what has landed since.
  const base = work.commit === saved?.commit ? saved.base : commit;
  return { ...work, base, edits: Object.fromEntries(edits) };
}

/** The result of an attempt that leaves its task as it was. */
export function asBefore(
  { saved: work, sessionId }: WorkOrder,
  kind: 'cancelled' | 'internal',
  message: string,
): WorkResult {
  const failure = { kind, message, remedy: '' };
  return { work, sessionId, failure, hasChanges: false, answer: '', costUsd: 0 };
}

/** Gives steps the work and the cost that were left over. As after a local crash, an agent goes on. */
export async function salvage(
  steps: Step[],
  leftovers: Leftover[],
  { shipments, workspace }: { shipments: Shipments; workspace: Pick<Workspace, 'keep'> },
): Promise<number> {
  const costs = leftovers.map(async (leftover) => {
    const step = steps.find((each) => awaits(each, leftover.order));
    if (!step) return 0;
    const { work: saved, sessionId, costUsd } = await receive(shipments, leftover);
    const kept = saved && { saved, branch: await workspace.keep(step, saved) };
    Object.assign(step, { ...kept, sessionId, costUsd: step.costUsd + costUsd });
    return costUsd;
  });
  return (await Promise.all(costs)).reduce((sum, cost) => sum + cost, 0);
}
