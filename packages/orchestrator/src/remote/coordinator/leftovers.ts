import { setTimeout as sleep } from 'node:timers/promises';
import type { Queue } from 'bullmq';
import type { WorkOrder } from '../../attempt/crew.ts';
import { hasLanded, type Step } from '../../plan/step.ts';
import type { Presence } from '../presence.ts';
import { type JobData, PROTOCOL, type Reply, reply } from '../protocol.ts';

// A worker that has died would be waited for in vain, and the run should start.
const WAIT_MS = 5000;
const POLL_MS = 100;

/** An agent's result that no coordinator was there to take. */
export interface Leftover {
  id: string;
  order: WorkOrder;
  reply: Extract<Reply, { type: 'worked' }>;
}

/** Stops the jobs of an owner's earlier runs, and takes them off the queue with their results. */
export async function collectLeftovers(
  queue: Queue<JobData>,
  presence: Presence,
  owner: string,
): Promise<Leftover[]> {
  const all = await queue.getJobs(['waiting', 'prioritized', 'active', 'completed']);
  const ids = all.flatMap((job) => (job?.data.owner === owner && job.id ? [job.id] : []));
  if (ids.length === 0) return [];
  await presence.renew(owner, { ...Object.fromEntries(ids.map((id) => [id, 'stop'])), run: '' });
  const deadline = performance.now() + WAIT_MS;
  const collect = async (id: string): Promise<Leftover[]> => {
    while ((await queue.getJobState(id)) === 'active' && performance.now() < deadline) {
      await sleep(POLL_MS);
    }
    const job = await queue.getJob(id);
    await queue.remove(id);
    const answer = reply.safeParse(job?.returnvalue).data;
    const isWork = job?.data.protocol === PROTOCOL && answer?.type === 'worked';
    return isWork && job.data.kind === 'work' ? [{ id, order: job.data.order, reply: answer }] : [];
  };
  return (await Promise.all([...new Set(ids)].map(collect))).flat();
}

/** Whether a step still stands as it did when an order was given for it. */
export function awaits(step: Step, { key, saved }: WorkOrder): boolean {
  const isOpen = !hasLanded(step) && step.needs === 'agent';
  return isOpen && step.key === key && step.saved?.commit === saved?.commit;
}
