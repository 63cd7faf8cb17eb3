import { rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { agentEnvironment } from '../cli/agent-environment.ts';
import type { ResultEvent } from '../cli/events.ts';
import { failure, isTransient, type JobFailure } from '../cli/failures.ts';
import { type CliRun, runCli } from '../cli/run-cli.ts';
import { PLAN_FIRST } from '../cli/subagents.ts';
import type { Transcript } from '../cli/transcript.ts';
import { modelRefused, modelSwapped } from '../modes/mode-model.ts';
import type { ModeSetup } from '../modes/prepare-mode.ts';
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
  mode: ModeSetup;
  cli: string;
  config: RunnerConfig;
  files: JobFiles;
}

/** Runs the CLI until it succeeds or fails for good. A retry continues the same session. */
export async function converse(conversation: Conversation): Promise<JobFailure | undefined> {
  const { job, request, mode, config } = conversation;
  const first = firstRun(conversation);
  let run = first;
  let retries = 0;
  try {
    for (;;) {
      const { transcript, failure: found } = await runCli(run, config);
      absorb(conversation, transcript, run);
      job.note(modelSwapped(run, transcript));
      // A mode's model is a wish, often from long ago; a call's own model is an order.
      const refusedModel = found?.kind === 'model_not_found' && mode.model && run.model;
      const mayRetry = found && isTransient(found) && retries < config.maxRetries;
      if (!found || !(refusedModel || mayRetry)) return found;
      job.signal.throwIfAborted();

      const budgetUsd = request.budgetUsd && request.budgetUsd - job.state.costUsd;
      if (budgetUsd !== undefined && budgetUsd <= 0) {
        return failure('budget', `The budget of $${request.budgetUsd} is spent.`);
      }
      if (refusedModel) {
        job.note(modelRefused(refusedModel));
        job.emit({ type: 'retry' }, modelRefused(refusedModel));
        run = { ...run, model: undefined };
      } else await backOff(conversation, ++retries, found);
      // Without a session, the prompt never arrived, and is sent again.
      const next = transcript.sessionId && { sessionId: transcript.sessionId, resume: true };
      run = { ...run, ...(next && { ...next, prompt: RESUME_PROMPT }), budgetUsd };
    }
  } finally {
    for (const file of [first.systemPromptFile, first.settingsFile]) {
      if (file) rmSync(file, { force: true });
    }
  }
}

function backOff({ job, config }: Conversation, retry: number, found: JobFailure): Promise<void> {
  const { retryDelayMs, maxRetries } = config;
  const delay = Math.max(retryDelayMs, Math.min(retryDelayMs * 2 ** (retry - 1), MAX_DELAY_MS));
  job.emit({ type: 'retry' }, `Retry ${retry} of ${maxRetries} after ${found.kind}`);
  return sleep(delay, undefined, { signal: job.signal });
}

function firstRun({ job, request, sessionId, mode, cli, config, files }: Conversation): CliRun {
  const { workFolder, model = mode.model, budgetUsd, outputSchema, addDirs = [] } = request;
  const { jobId, subtask } = job.state;
  const planFirst = request.planFirst ?? config.planFirst;
  const system = [mode.prompt, request.systemPrompt, planFirst && PLAN_FIRST];
  // In files, since they can be longer than a command line.
  const inFile = (kind: 'system' | 'settings', text: string | undefined) => {
    if (!text) return undefined;
    writeFileSync(files.path(jobId, kind), text, { mode: 0o600 });
    return files.path(jobId, kind);
  };
  if (mode.slug) files.saveSessionMode(sessionId, mode.slug);
  return {
    ...{ cli, workFolder, model, budgetUsd, outputSchema, addDirs, planFirst, tools: mode.tools },
    systemPromptFile: inFile('system', system.filter(Boolean).join('\n\n')),
    settingsFile: inFile('settings', mode.settings),
    prompt: subtask ? subtaskPrompt(request.prompt, subtask) : request.prompt,
    sessionId,
    resume: request.sessionId !== undefined,
    permissions: request.readOnly ? 'read-only' : config.permissions,
    deniedCommands: request.deniedCommands ?? [],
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
