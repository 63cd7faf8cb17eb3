import { type Job, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { KEY_PREFIX } from '../presence.ts';
import { envelope, type JobData, type Reply } from '../protocol.ts';
import { repeat, within } from '../waiting.ts';
import { Delivery, type Workshop } from './delivery.ts';

const HEED_MS = 200;
const ATTEND_MS = 1000;
const CLOSE_MS = 15_000;
// An order that has outlived this many workers is probably what ends them.
const MAX_TAKEOVERS = 5;

/** Where a worker takes its jobs from. */
export interface Post {
  redis: Redis;
  queue: string;
  lanes: number;
  log(line: string): void;
}

/** Takes jobs from the queue. Resolves, once it is listening, to what stops it. */
export async function serve(shop: Workshop, post: Post): Promise<() => Promise<void>> {
  const { presence, shifts, lockMs, name } = shop;
  const { redis, lanes, log } = post;
  const id = crypto.randomUUID();
  const held = new Set<Delivery>();
  const abandon = (ids: (string | undefined)[]) => {
    for (const delivery of held) if (ids.includes(delivery.job.id)) delivery.abandon();
  };
  let isClosing = false;
  let refusal = '';

  async function take(job: Job<JobData>): Promise<Reply> {
    if (isClosing) return { type: 'dropped' };
    if (!envelope.safeParse(job.data).success) {
      const message = `${name} runs another version of Tasklane. Run one version everywhere.`;
      log(message);
      return { type: 'fault', message };
    }
    // After a freeze, a job can come back to the worker that still has it.
    abandon([job.id]);
    const delivery = new Delivery(job, shop);
    const { kind, order } = job.data;
    const isQuiet = kind === 'check' && !order.check && order.own.length === 0;
    const label = `${order.task || 'The start'}: ${kind === 'work' ? 'agent' : 'check'}`;
    if (!isQuiet) log(`${label} started`);
    held.add(delivery);
    const reply = await delivery.run().finally(() => held.delete(delivery));
    if (!isQuiet || reply.type === 'fault') log(`${label} ${outcome(reply)}`);
    return reply;
  }

  await presence.attend(id, lanes);
  const worker = new Worker<JobData, Reply>(post.queue, take, {
    ...{ connection: redis, prefix: KEY_PREFIX, concurrency: lanes, runRetryDelay: 1000 },
    ...{ lockDuration: lockMs, stalledInterval: Math.ceil(lockMs / 4) },
    maxStalledCount: MAX_TAKEOVERS,
  })
    .on('lockRenewalFailed', abandon)
    .on('error', ({ name, message }) => {
      // The rest are outages and lost locks, which are each reported in other words.
      if (name === 'ReplyError' && message !== refusal) log(`Redis refused: ${message}`);
      refusal = message;
    });

  const stopAttending = repeat(ATTEND_MS, () => presence.attend(id, lanes));
  const stopHeeding = repeat(HEED_MS, async () => {
    // A lease that was read before a job came would not name it.
    const deliveries = [...held];
    const owners = new Set([...shifts.owners, ...deliveries.map(({ job }) => job.data.owner)]);
    for (const owner of owners) {
      const lease = await presence.lease(owner);
      for (const delivery of deliveries)
        if (delivery.job.data.owner === owner) delivery.heed(lease);
      shifts.retire((whose, run) => whose === owner && run !== lease.run).catch(() => {});
    }
  });

  return async () => {
    isClosing = true;
    stopAttending();
    stopHeeding();
    for (const delivery of held) delivery.stop();
    // With the queue away there is nobody to hand in to, and a gentle close would wait for it.
    const closed = worker.close(redis.status !== 'ready');
    presence.leave(id, lanes).catch(() => {});
    await within(CLOSE_MS, closed);
    await shifts.retire(() => true);
  };
}

function outcome(reply: Reply): string {
  if (reply.type === 'dropped') return 'dropped';
  if (reply.type === 'fault') return `could not run. ${reply.message}`;
  if (reply.type === 'checked') return reply.result.failed ? 'failed' : 'passed';
  const { failure, verdict, costUsd } = reply.result;
  return `ended, $${costUsd.toFixed(2)}: ${failure?.message ?? verdict?.status ?? 'no verdict'}`;
}
