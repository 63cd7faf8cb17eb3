import type { Environment } from '@tasklane/base';
import type { JobFailure } from '../cli/failures.ts';
import type { DeniedCall } from '../cli/transcript.ts';

/** Marks a job as a part of a larger task. */
export interface Subtask {
  parentTaskId: string;
  returnMode: 'summary' | 'full';
  taskDescription: string;
}

/** Work for an agent. */
export interface JobRequest {
  prompt: string;
  /** The folder that the agent works in. It must exist. */
  workFolder: string;
  /** Continues this conversation. Jobs on one session take turns. */
  sessionId?: string;
  subtask?: Pick<Subtask, 'parentTaskId'> & Partial<Subtask>;
  /** A Roo mode's slug. By default, the mode that the continued session last ran in. */
  mode?: string;
  /** The project, if `workFolder` is a worktree or a part of it. It is searched for the mode next. */
  projectFolder?: string;
  planFirst?: boolean;
  model?: string;
  budgetUsd?: number;
  timeoutMs?: number;
  /** More folders that the agent may edit. */
  addDirs?: string[];
  readOnly?: boolean;
  /** Shell commands that the CLI refuses, by their start, such as `git push`. It stops mistakes only. */
  deniedCommands?: string[];
  /** Text to add to the system prompt. */
  systemPrompt?: string;
  /** A JSON Schema for a closing value, which comes back as `output` if the agent gives one. */
  outputSchema?: object;
  /** Changes to the agent's environment. Undefined removes a variable. */
  env?: Environment;
  /** Starts without a place in the queue, for a caller that limits its own jobs. */
  skipQueue?: boolean;
  /** Cancels the job. */
  signal?: AbortSignal;
  onEvent?: (event: JobEvent) => void;
}

/** Where a job stands. `interrupted` means that its server ended first. */
export type JobStatus = 'queued' | 'running' | 'completed' | 'failed' | 'cancelled' | 'interrupted';

/** A job's state, and once it has ended, its result. */
export interface JobReport {
  jobId: string;
  status: JobStatus;
  /** The start of the prompt. */
  title: string;
  workFolder: string;
  subtask?: Subtask;
  /** The slug of the mode whose role and limits apply. */
  mode?: string;
  /** Where the job departs from what was asked for, such as an unknown mode or another model. */
  notes: string[];
  /** Set once there is a conversation to continue. */
  sessionId?: string;
  createdAt: string;
  startedAt?: string;
  endedAt?: string;
  durationMs: number;
  /** What this job cost, without earlier jobs on its session. */
  costUsd: number;
  /** The agent's answer; after a failure, the last thing that it said. */
  answer: string;
  output?: unknown;
  /** Absolute paths that the agent's edit tools changed. Its shell may have changed more. */
  filesChanged: string[];
  denied: DeniedCall[];
  failure?: JobFailure;
  /** What the agent was last seen doing. */
  activity?: string;
  logFile: string;
}

/** Something that happened in a job. `text` is one line for a person. */
export type JobEvent = { jobId: string; text: string } & (
  | { type: 'started' | 'activity' | 'retry' | 'heartbeat' | 'ended' }
  | { type: 'session'; sessionId: string }
);

/** A job that has been accepted. */
export interface JobHandle {
  readonly jobId: string;
  /** Resolves however the job ends; it never rejects. */
  readonly result: Promise<JobReport>;
  report(): JobReport;
  /** The job's events from now until it ends. */
  events(): AsyncIterable<JobEvent>;
  /** Ends the job and everything that it started. */
  cancel(): Promise<JobReport>;
}

/** Whether a job is over. */
export function hasEnded({ status }: Pick<JobReport, 'status'>): boolean {
  return status !== 'queued' && status !== 'running';
}
