import type { JobFailure } from '@tasklane/cli-runner';
import type { PlanBackground, PlanPromptTask } from '@tasklane/markdown-converter';
import type { Verdict } from './verdict.ts';

// Orders and results are plain JSON and name no lane's folder, so a crew can be on other machines.

/** The content of files in base64, by their path in the repository. */
export type FileContents = Record<string, string>;

/** An agent's changes to companions: each as it was handed over, and as the agent left it. */
export type CompanionEdits = Record<string, { from: string; to: string }>;

/** What an agent has made of a task so far. */
export interface Work {
  /** One commit on `base`. */
  commit: string;
  base: string;
  /** Files that still hold conflict markers. */
  conflicts: string[];
  edits: CompanionEdits;
}

/** What every order says. */
export interface Order {
  /** Counts from 1. A lane gets one order at a time, and a task keeps its lane until it lands. */
  lane: number;
  /** The plan's id for the task, or nothing for the check at the start. */
  task: string;
  /** The commit to work on or to check. */
  commit: string;
  /** The plan and its companions, which lie over the commit and stay out of it. */
  companions: FileContents;
  /** The project's folder within the repository. Agents and checks start there. */
  folder: string;
  /** Replaces the installers that the project's own files call for. */
  setup?: string | undefined;
}

/** What a prompt is rendered from. */
export interface Brief {
  plan: PlanBackground;
  task: PlanPromptTask;
  /** The user's checkout. Paths into it are moved to the lane. */
  checkout: string;
  planPath?: string | undefined;
  prerequisites: { id: string; title: string; summary: string }[];
  comments: string[];
  /** The project's check, and whether it must pass with this task. */
  check?: { command: string; isDue: boolean } | undefined;
  /** Why the task is back with an agent. */
  feedback?: string | undefined;
  maySplit: boolean;
  /** The session has already been told all this, apart from the feedback and the comments. */
  isKnown: boolean;
}

/** An order to run an agent. */
export interface WorkOrder extends Order {
  /** The store's id of this attempt. */
  attempt: number;
  /** Names the task across runs. */
  key: string;
  brief: Brief;
  /** Earlier work, to be laid over `commit`. */
  saved?: Work | undefined;
  /** A conversation to continue. Where it does not exist, a new one starts. */
  sessionId?: string | undefined;
  mode?: string | undefined;
  model?: string | undefined;
  budgetUsd?: number | undefined;
}

/** What came of running an agent. */
export interface WorkResult {
  /** Absent if nothing differs from the order's commit, and in place. */
  work?: Work | undefined;
  hasChanges: boolean;
  verdict?: Verdict | undefined;
  answer: string;
  failure?: JobFailure | undefined;
  sessionId?: string | undefined;
  costUsd: number;
}

/** An order to check a commit. With no command, it only gets the lane ready. */
export interface CheckOrder extends Order {
  /** The task's own checks. They run first. */
  own: string[];
  /** The project's check. */
  check?: string | undefined;
}

/** The first command that failed, if one did, and the end of all that was printed. */
export interface CheckResult {
  failed?: { stage: 'setup' | 'own' | 'check'; command: string } | undefined;
  output: string;
}

/** News of an order. */
export type CrewEvent =
  | { type: 'activity'; text: string }
  | { type: 'session'; sessionId: string }
  | { type: 'worker'; name: string };

/** How an order is followed and stopped. */
export interface Watch {
  /** Ends the order early. It still resolves, with what there is. */
  signal: AbortSignal;
  onEvent(event: CrewEvent): void;
}

/**
 * Carries out attempts. It lands nothing and knows nothing of the store. When `work` resolves, its
 * commit is in the coordinator's repository. A rejection stops the run.
 */
export interface Crew {
  work(order: WorkOrder, watch: Watch): Promise<WorkResult>;
  check(order: CheckOrder, watch: Watch): Promise<CheckResult>;
  close(): Promise<void>;
}

/** Companions as some work has left them. */
export function withEdits(companions: FileContents, work: Work | undefined): FileContents {
  const edited = Object.entries(work?.edits ?? {}).map(([path, { to }]) => [path, to]);
  return { ...companions, ...Object.fromEntries(edited) };
}
