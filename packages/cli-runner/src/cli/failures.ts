import { clip } from '@tasklane/base';
import type { Transcript } from './transcript.ts';

const CONTINUE = 'continue with the sessionId';

const KINDS = {
  authentication: { remedy: 'Run `claude auth login`, or correct ANTHROPIC_API_KEY.' },
  billing: { remedy: `Add credit to the account, then ${CONTINUE}.` },
  usage_limit: { remedy: `Wait until the limit resets, then ${CONTINUE}.` },
  rate_limit: { remedy: `Run fewer jobs at once, or wait, then ${CONTINUE}.`, transient: true },
  server_error: {
    remedy: `Check the network and the API's status, then ${CONTINUE}.`,
    transient: true,
  },
  model_not_found: { remedy: 'Name another model, or none for the default.' },
  prompt_too_long: {
    remedy: 'Shorten the prompt, or put its bulk in a file for the agent to read.',
  },
  invalid_request: { remedy: 'Correct what the API objects to, or start a new session.' },
  max_turns: { remedy: `Raise --max-turns in TASKLANE_CLAUDE_ARGS, or ${CONTINUE}.` },
  budget: { remedy: `Give a larger budgetUsd and ${CONTINUE}.` },
  session_not_found: { remedy: 'Check the sessionId, or leave it out to start a new session.' },
  cli_refused: {
    remedy: "Check TASKLANE_CLAUDE_ARGS, TASKLANE_PERMISSIONS and the CLI's version.",
  },
  mode_unenforced: {
    remedy:
      'Check that no managed policy switches hooks off, and that any --settings in TASKLANE_CLAUDE_ARGS are valid.',
  },
  crashed: { remedy: `Look at what was already done, then ${CONTINUE}.` },
  stalled: {
    remedy: `Check the network or raise TASKLANE_SILENCE_MS, then ${CONTINUE}.`,
    transient: true,
  },
  timeout: { remedy: `Give a larger timeoutMs and ${CONTINUE}.` },
  cancelled: { remedy: `To go on, ${CONTINUE}.` },
  interrupted: { remedy: `To go on, ${CONTINUE}.` },
  agent_error: { remedy: `Fix what the message names, then ${CONTINUE}.` },
  internal: { remedy: 'Fix what the message names, then try again.' },
} satisfies Record<string, { remedy: string; transient?: true }>;

/** The ways in which a job can end without its answer. */
export type FailureKind = keyof typeof KINDS;

/** Why a job ended without its answer, and what to do. */
export interface JobFailure {
  kind: FailureKind;
  message: string;
  remedy: string;
  /** When a usage limit ends, as an ISO time. */
  resetsAt?: string;
}

const BY_MARKER = new Map<string | undefined, FailureKind>([
  ['error_max_turns', 'max_turns'],
  ['error_max_budget_usd', 'budget'],
  ['prompt_too_long', 'prompt_too_long'],
  ['authentication_failed', 'authentication'],
  ['billing_error', 'billing'],
  ['rate_limit', 'rate_limit'],
  ['server_error', 'server_error'],
  ['overloaded', 'server_error'],
  ['model_not_found', 'model_not_found'],
  ['invalid_request', 'invalid_request'],
]);

/** A failure with its remedy. */
export function failure(kind: FailureKind, message: string): JobFailure {
  return { kind, message: clip(message.trim(), 2000), remedy: KINDS[kind].remedy };
}

/** Whether trying again may be enough. */
export function isTransient({ kind }: JobFailure): boolean {
  return 'transient' in KINDS[kind];
}

/** Decides from a run's events, never from their wording, whether and how it failed. */
export function classify(
  transcript: Transcript,
  run: { resume: boolean; ending: string; output: string },
): JobFailure | undefined {
  const { result, apiError, usageLimit, sessionId } = transcript;
  if (!result) {
    const kind = sessionId === undefined ? 'cli_refused' : 'crashed';
    return failure(kind, `The CLI ${run.ending} and gave no result. ${run.output}`);
  }
  const { subtype = 'success', is_error, terminal_reason, api_error_status } = result;
  if (!is_error && subtype === 'success') return undefined;

  const message = result.errors?.join(' ') || result.result || apiError?.text || subtype;
  if (run.resume && subtype === 'error_during_execution' && sessionId === undefined) {
    return failure('session_not_found', message);
  }
  const marked = [subtype, terminal_reason, apiError?.marker].map((key) => BY_MARKER.get(key));
  const kind = marked.find(Boolean) ?? byStatus(api_error_status);
  if (kind !== 'rate_limit' || !usageLimit) return failure(kind, message);
  const resetsAt = new Date((usageLimit.resetsAt ?? Number.NaN) * 1000).toJSON();
  if (!resetsAt) return failure('usage_limit', message);
  return { ...failure('usage_limit', `${message}. It resets at ${resetsAt}.`), resetsAt };
}

function byStatus(status: number | undefined): FailureKind {
  if (status === undefined) return 'agent_error';
  if (status === 401 || status === 403) return 'authentication';
  if (status === 429) return 'rate_limit';
  return status >= 500 ? 'server_error' : 'invalid_request';
}
