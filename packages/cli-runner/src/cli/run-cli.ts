import { clip, type Environment } from '@tasklane/base';
import { watchGuard } from '../modes/edit-guard.ts';
import type { RunnerConfig } from '../options.ts';
import { runSupervised } from '../supervise/run-supervised.ts';
import { CLI_RETRIES } from './agent-environment.ts';
import { asPrompt, cliArguments, type Invocation } from './cli-arguments.ts';
import { type CliEvent, parseEvent } from './events.ts';
import { classify, failure, type JobFailure } from './failures.ts';
import { splitLines } from './lines.ts';
import { Transcript } from './transcript.ts';

const LINGER_MS = 2000;
const OUTPUT_TAIL = 1500;

/** One run of the CLI. */
export interface CliRun extends Invocation {
  cli: string;
  prompt: string;
  workFolder: string;
  env: Environment;
  signal: AbortSignal;
  onSession(sessionId: string): void;
  onActivity(text: string): void;
}

/** Runs the CLI once. It is ended if it falls silent or lingers after its result. */
export async function runCli(
  run: CliRun,
  { silenceMs, debug }: RunnerConfig,
): Promise<{ transcript: Transcript; failure: JobFailure | undefined }> {
  const transcript = new Transcript(run.workFolder);
  const stop = new AbortController();
  let stoppedFor: JobFailure | undefined;
  const stopFor = (reason?: JobFailure) => {
    stoppedFor ??= reason;
    stop.abort();
  };
  const silence = setTimeout(
    () => stopFor(failure('stalled', `The CLI printed nothing for ${silenceMs / 1000} s.`)),
    silenceMs,
  );
  let linger: NodeJS.Timeout | undefined;
  // The end of stderr and of any text that is not an event: all we have if no result comes.
  let output = '';
  const keep = (text: string) => {
    output = (output + text).slice(-OUTPUT_TAIL);
  };

  const guard = run.settingsFile ? watchGuard() : undefined;
  let unguarded: JobFailure | undefined;

  const lines = splitLines((line) => {
    debug?.(`[CLAUDE] ${clip(line, 2000)}`);
    const event = parseEvent(line);
    if (!event) return line.startsWith('{') ? undefined : keep(`${line}\n`);
    unguarded ??= guard?.(event);
    if (unguarded) stopFor(unguarded);
    const { sessionId } = transcript;
    const activity = transcript.read(event);
    if (transcript.sessionId && transcript.sessionId !== sessionId)
      run.onSession(transcript.sessionId);
    if (activity) run.onActivity(activity);
    if (keepsRetryingLogin(event)) stopFor(failure('authentication', 'The API refused the login.'));
    if (event.type === 'result' || event.type === 'assistant') clearTimeout(linger);
    if (event.type === 'result') linger = setTimeout(stopFor, LINGER_MS);
  });

  const args = cliArguments(run);
  debug?.(`[MCP] Running ${run.cli} ${args.join(' ')} in ${run.workFolder}`);
  const abort = () => stopFor();
  if (run.signal.aborted) abort();
  run.signal.addEventListener('abort', abort);
  try {
    const exit = await runSupervised({
      ...{ command: run.cli, args, cwd: run.workFolder, env: run.env, signal: stop.signal },
      input: asPrompt(run.prompt),
      onStdout(text) {
        silence.refresh();
        lines.write(text);
      },
      onStderr(text) {
        debug?.(`[CLAUDE] ${clip(text.trimEnd(), 2000)}`);
        keep(text);
      },
    });
    lines.flush();
    const ending = exit.signal ? `was ended by ${exit.signal}` : `exited with ${exit.exitCode}`;
    const found = classify(transcript, { resume: run.resume, ending, output });
    return { transcript, failure: unguarded ?? (found && (stoppedFor ?? found)) };
  } finally {
    clearTimeout(silence);
    clearTimeout(linger);
    run.signal.removeEventListener('abort', abort);
  }
}

// With more retries allowed than ours, the CLI would try a bad key for minutes.
function keepsRetryingLogin(event: CliEvent): boolean {
  return (
    event.type === 'system' &&
    event.error === 'authentication_failed' &&
    (event.attempt ?? 0) > CLI_RETRIES
  );
}
