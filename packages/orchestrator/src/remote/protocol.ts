import type { FailureKind } from '@tasklane/cli-runner';
import * as z from 'zod';
import type { CheckOrder, WorkOrder } from '../attempt/crew.ts';
import { readVerdict } from '../attempt/verdict.ts';

/** Goes up with any change to what crosses the queue, orders included. */
export const PROTOCOL = 1;

const commit = z.string().regex(/^[\da-f]{40,64}$/);
const name = z.string().regex(/^[a-zA-Z\d][\w-]*$/);

/** An order and its kind. */
export type Errand = { kind: 'work'; order: WorkOrder } | { kind: 'check'; order: CheckOrder };

/** What a job says besides its errand. */
export const envelope = z.object({
  protocol: z.literal(PROTOCOL),
  /** Names a plan in one checkout, from run to run. */
  owner: name,
  run: name,
  order: z.object({ commit, saved: z.object({ commit }).optional() }),
});

/** A job's data. */
export type JobData = Errand & { protocol: number; owner: string; run: string };

/** News from a worker. `delivery` counts the times that the job has been handed out. */
export const progress = z.object({
  worker: z.string(),
  delivery: z.number(),
  event: z.discriminatedUnion('type', [
    z.object({ type: z.literal('worker'), name: z.string() }),
    z.object({ type: z.literal('activity'), text: z.string() }),
    z.object({ type: z.literal('session'), sessionId: z.string() }),
  ]),
});

const workResult = z.object({
  work: z
    .object({
      commit,
      base: commit,
      conflicts: z.array(z.string()),
      edits: z.record(z.string(), z.object({ from: z.string(), to: z.string() })),
    })
    .optional(),
  hasChanges: z.boolean(),
  verdict: z.unknown().transform(readVerdict).optional(),
  answer: z.string(),
  failure: z
    .object({
      kind: z.custom<FailureKind>((kind) => typeof kind === 'string'),
      message: z.string(),
      remedy: z.string(),
      resetsAt: z.string().exactOptional(),
    })
    .optional(),
  sessionId: z.string().optional(),
  costUsd: z.number().min(0),
});

const checkResult = z.object({
  failed: z.object({ stage: z.enum(['setup', 'own', 'check']), command: z.string() }).optional(),
  output: z.string(),
});

/** What a job comes to. */
export const reply = z.discriminatedUnion('type', [
  z.object({ type: z.literal('worked'), delivery: z.number(), result: workResult }),
  z.object({ type: z.literal('checked'), result: checkResult }),
  /** Nothing came of it, through no fault of the order. */
  z.object({ type: z.literal('dropped') }),
  z.object({ type: z.literal('fault'), message: z.string() }),
]);
/** What a job comes to. */
export type Reply = z.infer<typeof reply>;

/** The commits that a worker needs for an order. */
export function commitsOf({ kind, order }: Errand): string[] {
  return kind === 'work' && order.saved ? [order.commit, order.saved.commit] : [order.commit];
}

/** The start of the name of every ref that an owner's runs put on the remote. */
export function refPrefix(owner: string): string {
  return `refs/heads/tasklane/remote/${owner}/`;
}

/** The branch of one delivery of one job. No other delivery writes to it. */
export function attemptRef(owner: string, jobId: string, delivery: number | ''): string {
  return `${refPrefix(owner)}attempt-${jobId}-${delivery}`;
}
