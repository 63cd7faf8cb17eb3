import { rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { agentEnvironment } from '../cli/agent-environment.ts';
import type { ResultEvent } from '../cli/events.ts';
import { failure, isTransient, type JobFailure } from '../cli/failures.ts';
import { type CliRun, runCli } from '../cli/run-cli.ts';
import { PLAN_FIRST } from '../cli/subagents.ts';
import type { Transcript } from '../cli/transcript.ts';
import type { RunnerConfig } from '../options.ts';
import { subtaskPrompt } from './boomerang.ts';
import type { Job } from './job.ts';
import type { JobFiles } from './job-files.ts';
import type { JobRequest } from './types.ts';

const MAX_DELAY_MS = 60_000;
const RESUME_PROMPT =
  'A temporary failure interrupted you. Continue the task above from where you stopped, and do not repeat steps that are already done.';

/** A job that may start, and all that it needs. */
export interface Conversation {
  job: Job;
  request: JobRequest;
  /** The session to continue, or the id for a new one. */
  sessionId: string;
  cli: string;
  config: RunnerConfig;
  files: JobFiles;
}

/** Runs the CLI until it succeeds or fails for good. A retry continues the same session. */
export async function converse(conversation: Conversation): Promise<JobFailure | undefined> {
  const { job, request, config } = conversation;
  const first = firstRun(conversation);
  let run = first;
  let retries = 0;
  try {
    for (;;) {
      const { transcript, failure: found } = await runCli(run, config);
      absorb(conversation, transcript, run);
      if (!found || !isTransient(found) || retries >= config.maxRetries) return found;
      job.signal.throwIfAborted();

      const budgetUsd = request.budgetUsd && request.budgetUsd - job.state.costUsd;
      if (budgetUsd !== undefined && budgetUsd <= 0) {
        return failure('budget', `The budget of $${request.budgetUsd} is spent.`);
      }
      const delay = Math.max(
        config.retryDelayMs,
        Math.min(config.retryDelayMs * 2 ** retries++, MAX_DELAY_MS),
      );
      job.emit({ type: 'retry' }, `Retry ${retries} of ${config.maxRetries} after ${found.kind}`);
      await sleep(delay, undefined, { signal: job.signal });
      // Without a session, the prompt never arrived, and is sent again.
      const next = transcript.sessionId && { sessionId: transcript.sessionId, resume: true };
      run = { ...run, ...(next && { ...next, prompt: RESUME_PROMPT }), budgetUsd };
    }
  } finally {
    if (first.systemPromptFile) rmSync(first.systemPromptFile, { force: true });
  }
}

function firstRun({ job, request, sessionId, cli, config, files }: Conversation): CliRun {
  const { workFolder, model, budgetUsd, outputSchema, addDirs = [] } = request;
  const { jobId, subtask } = job.state;
  const planFirst = request.planFirst ?? config.planFirst;
  const system = [request.systemPrompt, planFirst && PLAN_FIRST].filter(Boolean).join('\n\n');
  // In a file, since it can be longer than a command line.
  const systemPromptFile = system ? files.path(jobId, 'system') : undefined;
  if (systemPromptFile) writeFileSync(systemPromptFile, system, { mode: 0o600 });
  return {
    ...{ cli, workFolder, model, budgetUsd, outputSchema, addDirs, planFirst, systemPromptFile },
    prompt: subtask ? subtaskPrompt(request.prompt, subtask) : request.prompt,
    sessionId,
    resume: request.sessionId !== undefined,
    permissions: request.readOnly ? 'read-only' : config.permissions,
    extraArgs: config.extraArgs,
    env: agentEnvironment(config, request.env),
    signal: job.signal,
    onActivity: (text) => job.emit({ type: 'activity' }, text),
    onSession(sessionId) {
      job.update({ sessionId });
      job.emit({ type: 'session', sessionId }, `Session ${sessionId}`);
    },
  };
}

function absorb({ job, files }: Conversation, transcript: Transcript, run: CliRun): void {
  const { state } = job;
  const { result } = transcript;
  const succeeded = result && !result.is_error;
  // Results sometimes come without their text, and a failure's text is the error.
  state.answer = (succeeded && result.result) || transcript.lastText || state.answer;
  state.output = result?.structured_output;
  state.sessionId ??= succeeded ? result.session_id : undefined;
  state.filesChanged = [...new Set([...state.filesChanged, ...transcript.filesChanged])];
  state.denied = [...state.denied, ...transcript.denied.values()];
  if (!result?.total_cost_usd) return;
  const cost = costOfRun(result, run.resume ? files.sessionCost(run.sessionId) : 0);
  state.costUsd = Number((state.costUsd + cost).toFixed(8));
  files.saveSessionCost(run.sessionId, result.total_cost_usd);
}

// The CLI's total covers the whole session, resumes included.
function costOfRun(result: ResultEvent, totalBefore: number | undefined): number {
  const { total_cost_usd: total = 0, model_usage_since_last_result: usage } = result;
  if (totalBefore !== undefined) return total >= totalBefore ? total - totalBefore : total;
  return usage ? Object.values(usage).reduce((sum, { costUSD }) => sum + costUSD, 0) : total;
}
