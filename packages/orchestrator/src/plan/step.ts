import type { RunNode, RunNodeState } from '@tasklane/task-store';
import * as z from 'zod';

const work = z.object({
  commit: z.string(),
  base: z.string(),
  conflicts: z.array(z.string()),
  edits: z.record(z.string(), z.object({ from: z.string(), to: z.string() })),
});

const progress = z.object({
  /** Names it in commit trailers. It gets a new one when it is opened again. */
  key: z.string(),
  /** Names it in the tracker, and stays when the plan is renumbered. */
  stepId: z.string(),
  /** What it needs next: an agent, only the landing of its saved work, or only a check. */
  needs: z.enum(['agent', 'landing', 'check']),
  /** Its box has been seen ticked, so an open box means that a person unticked it. */
  isTicked: z.boolean(),
  /** How many splits lie above it. */
  depth: z.number(),
  isSplit: z.boolean().optional(),
  /** A part's description. */
  text: z.string().optional(),
  summary: z.string().optional(),
  saved: work.optional(),
  /** The branch that holds its saved work. */
  branch: z.string().optional(),
  sessionId: z.string().optional(),
  /** The worker that its last agent ran on. */
  worker: z.string().optional(),
  /** Its session has been given the whole task in this run. */
  isBriefed: z.boolean().optional(),
  /** What its next agent is told about the last attempt. */
  feedback: z.string().optional(),
  /** How many comments it had when its last attempt began. A later one is an answer. */
  commentsSeen: z.number().optional(),
  /** The share of the budget that its running agent may spend. */
  allowanceUsd: z.number().optional(),
  /** It landed without any check having run on it. */
  isUnchecked: z.boolean().optional(),
  /** It landed without any change. */
  isUnchanged: z.boolean().optional(),
});

/** A task, a part or a gate, with all that a run knows of it. */
export type Step = Omit<RunNode, 'detail'> & z.infer<typeof progress>;

/** A step that nothing has happened to. */
export function newStep(
  fields: Pick<Step, 'id' | 'kind' | 'title' | 'key' | 'dependsOn'> & Partial<Step>,
): Step {
  return {
    ...{ taskId: '', stepId: fields.id, state: 'waiting', needs: 'agent', isTicked: false },
    ...{ depth: 0, attempts: 0, costUsd: 0 },
    ...fields,
  };
}

/** A step as the store keeps it. */
export function toNode(step: Step): RunNode {
  const { id, kind, taskId, title, partOf, dependsOn, state, lane, activity, ...rest } = step;
  const { note, attempts, costUsd, commit, ...detail } = rest;
  return {
    ...{ id, kind, taskId, title, partOf, dependsOn, state, lane, activity },
    ...{ note, attempts, costUsd, commit, detail },
  };
}

/** A stored node as a step. */
export function fromNode({ detail, ...node }: RunNode): Step {
  return { ...node, ...progress.parse(detail) };
}

/** Whether it is in a lane. */
export function isActive({ state }: { state: RunNodeState }): boolean {
  return state === 'running' || state === 'checking';
}

/** Whether its work is on the plan's branch. */
export function hasLanded({ state }: { state: RunNodeState }): boolean {
  return state === 'done' || state === 'provisional';
}

/** Whether nothing more is to be done for it. */
export function isFinished({ state }: { state: RunNodeState }): boolean {
  return state === 'done' || state === 'skipped';
}
