import { EventEmitter, on } from 'node:events';
import { appendFileSync } from 'node:fs';
import { clip, oneLine } from '@tasklane/base';
import { failure, type JobFailure } from '../cli/failures.ts';
import type { ModeSetup } from '../modes/prepare-mode.ts';
import { toSubtask } from './boomerang.ts';
import { type JobFiles, newJobId } from './job-files.ts';
import { hasEnded, type JobEvent, type JobReport, type JobRequest } from './types.ts';

const MAX_LOG_CHARACTERS = 2 ** 20;
const MAX_LINE = 200;

type Happening =
  { type: Exclude<JobEvent['type'], 'session'> } | { type: 'session'; sessionId: string };

/** A job of this process: its state, its log, and those who follow it. */
export class Job {
  readonly state: JobReport;
  readonly #files: JobFiles;
  readonly #emitter = new EventEmitter<{ event: [JobEvent]; close: [] }>().setMaxListeners(0);
  readonly #stop = new AbortController();
  #stoppedFor: JobFailure | undefined;
  #logged = 0;

  constructor(
    { prompt, workFolder, subtask, sessionId }: JobRequest,
    mode: ModeSetup,
    files: JobFiles,
  ) {
    const jobId = newJobId();
    this.#files = files;
    this.state = {
      ...{ jobId, status: 'queued', title: logLine(prompt), workFolder, sessionId },
      ...{ subtask: subtask && toSubtask(subtask), createdAt: new Date().toISOString() },
      ...{ durationMs: 0, costUsd: 0, answer: '', filesChanged: [], denied: [] },
      ...{ mode: mode.slug, notes: mode.notes },
      logFile: files.path(jobId, 'log'),
    };
  }

  /** Aborts when the job is to end early. */
  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  /** Asks the job to end early. The first reason stands. */
  stop(kind: 'cancelled' | 'interrupted' | 'timeout', message: string): void {
    this.#stoppedFor ??= failure(kind, message);
    this.#stop.abort();
  }

  /** A copy of the state as it is now. */
  report(): JobReport {
    const { startedAt, endedAt } = this.state;
    const end = endedAt ? Date.parse(endedAt) : Date.now();
    return { ...this.state, durationMs: startedAt ? end - Date.parse(startedAt) : 0 };
  }

  /** Changes the state, here and on disk. */
  update(change: Partial<JobReport>): void {
    Object.assign(this.state, change);
    evenIfDiskFails(() => this.#files.save(this.report()));
  }

  /** Adds a note for the caller, once. */
  note(text: string | undefined): void {
    if (text) this.state.notes = [...new Set([...this.state.notes, text])];
  }

  /** Records how the job ended. A stop explains a failure, but does not undo a success. */
  end(found: JobFailure | undefined): void {
    const reason = found && (this.#stoppedFor ?? found);
    const kind = reason?.kind;
    const failed = kind === 'cancelled' || kind === 'interrupted' ? kind : 'failed';
    const status = reason ? failed : 'completed';
    this.update({ status, failure: reason, endedAt: new Date().toISOString() });
  }

  /** Logs an event and tells the listeners. */
  emit(happening: Happening, text: string): void {
    const event = { ...happening, jobId: this.state.jobId, text: logLine(text) };
    if (event.type === 'activity' || event.type === 'retry') this.state.activity = event.text;
    if (event.type !== 'heartbeat') this.#log(event);
    this.#emitter.emit('event', event);
    if (event.type === 'ended') this.#emitter.emit('close');
  }

  /** Calls `listener` for each event. One that throws must not take the job down. */
  listen(listener: (event: JobEvent) => void): () => void {
    const guarded = (event: JobEvent) => {
      try {
        listener(event);
      } catch (error) {
        process.emitWarning(`A job's event listener failed: ${error}`);
      }
    };
    this.#emitter.on('event', guarded);
    return () => this.#emitter.off('event', guarded);
  }

  /** The events from now until the job ends. */
  events(): AsyncIterable<JobEvent> {
    const rows = hasEnded(this.state) ? [] : on(this.#emitter, 'event', { close: ['close'] });
    return (async function* () {
      for await (const [event] of rows) yield event;
    })();
  }

  #log({ type, text }: JobEvent): void {
    if (this.#logged > MAX_LOG_CHARACTERS && type !== 'ended') return;
    const line = `${new Date().toISOString()} ${text}\n`;
    this.#logged += line.length;
    evenIfDiskFails(() => appendFileSync(this.state.logFile, line, { mode: 0o600 }));
  }
}

// A full disk is no reason to lose the agent's work; only the job's record falls behind.
function evenIfDiskFails(write: () => void): void {
  try {
    write();
  } catch {}
}

function logLine(text: string): string {
  return clip(oneLine(text.slice(0, 2 * MAX_LINE)), MAX_LINE);
}
