import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { acquireLock, clip, explain, TasklaneError } from '@tasklane/base';
import { getRooMode, type RooMode } from '@tasklane/roomodes';
import { assertDepth } from './cli/agent-environment.ts';
import { type CliStatus, cliStatus } from './cli/cli-status.ts';
import { findCli } from './cli/find-cli.ts';
import { createAdmission } from './jobs/admission.ts';
import { checkRequest } from './jobs/check-request.ts';
import { Job } from './jobs/job.ts';
import { JobFiles } from './jobs/job-files.ts';
import { runJob } from './jobs/run-job.ts';
import { hasEnded, type JobHandle, type JobReport, type JobRequest } from './jobs/types.ts';
import { type ModeFolders, modeLookup } from './modes/choose-mode.ts';
import { prepareMode } from './modes/prepare-mode.ts';
import { type RunnerConfig, withDefaults } from './options.ts';

const MAX_ACTIVE_JOBS = 500;
const PRUNE_EVERY_JOBS = 100;
const POLL_MS = 250;

/** A runner's settings. Each has a default. */
export interface RunnerOptions extends Partial<RunnerConfig> {
  /** Hears of each job that has ended, before its caller does. */
  onJobEnd?: (job: JobReport) => unknown;
}

/** Runs Claude Code jobs through one queue. Making one touches nothing. */
export class Runner {
  readonly config: Readonly<RunnerConfig>;
  readonly #onJobEnd: RunnerOptions['onJobEnd'];
  readonly #files: JobFiles;
  readonly #admit: ReturnType<typeof createAdmission>;
  readonly #active = new Map<string, { job: Job; result: Promise<JobReport> }>();
  #endedCount = 0;
  #isClosed = false;

  constructor(options: RunnerOptions = {}) {
    this.config = withDefaults(options);
    this.#onJobEnd = options.onJobEnd;
    this.#files = new JobFiles(this.config.stateDir);
    this.#admit = createAdmission(this.config.maxJobs, this.#files);
  }

  /** Runs a job to its end. Rejects only if it can't be accepted; a failure is in the report. */
  async run(request: JobRequest): Promise<JobReport> {
    return (await this.start(request)).result;
  }

  /** Accepts a job, and returns without waiting for it. */
  async start(given: JobRequest): Promise<JobHandle> {
    const { config } = this;
    const request = checkRequest(given);
    assertDepth(config.env);
    const cli = findCli(config);
    const mode = await prepareMode(request, config, this.#files);
    const job = new Job(request, mode, this.#files);
    const { jobId } = job.state;
    const lock = await acquireLock(this.#files.lock('job', jobId));
    try {
      this.#assertRoom();
      this.#files.save(job.report());
    } catch (error) {
      lock.release();
      throw error;
    }

    const cancel = () => job.stop('cancelled', 'The job was cancelled.');
    if (request.signal?.aborted) cancel();
    request.signal?.addEventListener('abort', cancel);
    if (request.onEvent) job.listen(request.onEvent);
    if (config.debug) job.listen(({ text }) => config.debug?.(`[MCP] ${jobId}: ${text}`));
    const sessionId = request.sessionId ?? crypto.randomUUID();
    // The pause lets the caller subscribe before the first event.
    const result = nextTurn().then(async () => {
      await runJob({ job, request, sessionId, mode, cli, config, files: this.#files }, this.#admit);
      request.signal?.removeEventListener('abort', cancel);
      lock.release();
      return this.#finish(job);
    });
    this.#active.set(jobId, { job, result });
    return {
      ...{ jobId, result, report: () => job.report(), events: () => job.events() },
      cancel() {
        cancel();
        return result;
      },
    };
  }

  /**
   * The mode that a job in these folders would get; undefined if modes are switched off. Where a job
   * goes on without an unknown mode, this rejects with `unknown_mode`, and a broken one with `broken_mode`.
   */
  async checkMode(slug: string, where: ModeFolders): Promise<RooMode | undefined> {
    const { config } = this;
    return config.useRooModes ? getRooMode(slug, modeLookup(where, config)) : undefined;
  }

  /** A job of this runner, or one that any of the user's runners has stored. */
  async get(jobId: string): Promise<JobReport> {
    const report = await this.#find(jobId);
    if (report) return report;
    throw new TasklaneError(
      'job_not_found',
      `There is no job ${JSON.stringify(clip(jobId, 60))}. List the recent jobs to find its id.`,
    );
  }

  /** Where a session last worked, if one of the stored jobs belongs to it. */
  sessionFolder(sessionId: string): string | undefined {
    return this.#files.sessionFolder(sessionId);
  }

  /** The newest stored jobs, and how many there are in all. */
  async list(limit = 20): Promise<{ jobs: JobReport[]; total: number }> {
    const ids = this.#files.ids();
    const found = await Promise.all(ids.slice(0, limit).map((id) => this.#find(id)));
    return { jobs: found.filter((job) => job !== undefined), total: ids.length };
  }

  /** Waits until all the jobs have ended, the time is up or `signal` aborts. They keep running. */
  async wait(
    jobIds: string[],
    options: { timeoutMs: number; signal?: AbortSignal; onPoll?: (open: JobReport[]) => void },
  ): Promise<JobReport[]> {
    const deadline = performance.now() + options.timeoutMs;
    for (;;) {
      const reports = await Promise.all(jobIds.map((id) => this.get(id)));
      const open = reports.filter((report) => !hasEnded(report));
      const left = deadline - performance.now();
      if (open.length === 0 || left <= 0 || options.signal?.aborted) return reports;
      options.onPoll?.(open);
      // Another server's job can only be polled.
      const own = open.flatMap(({ jobId }) => this.#active.get(jobId)?.result ?? []);
      await Promise.race([sleep(Math.min(left, POLL_MS)), ...own]);
    }
  }

  /** Ends a job and all that it started. A job that has already ended is reported as it is. */
  async cancel(jobId: string): Promise<JobReport> {
    const own = this.#active.get(jobId);
    own?.job.stop('cancelled', 'The job was cancelled.');
    const report = await (own?.result ?? this.get(jobId));
    if (hasEnded(report)) return report;
    throw new TasklaneError(
      'job_elsewhere',
      `${jobId} runs in another Tasklane server. Cancel it from the client that started it, or stop that server.`,
    );
  }

  /** How many of this runner's jobs are in each state. */
  counts(): { running: number; queued: number; ended: number } {
    const queued = [...this.#active.values()].filter(({ job }) => job.state.status === 'queued');
    const running = this.#active.size - queued.length;
    return { running, queued: queued.length, ended: this.#endedCount };
  }

  /** Whether the CLI is there and logged in. */
  cliStatus(): Promise<CliStatus> {
    return cliStatus(this.config);
  }

  /** Interrupts every job, and accepts no more. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const active = [...this.#active.values()];
    for (const { job } of active) job.stop('interrupted', 'Its server ended before the job did.');
    await Promise.all(active.map(({ result }) => result));
  }

  async #find(jobId: string): Promise<JobReport | undefined> {
    return this.#active.get(jobId)?.job.report() ?? this.#files.load(jobId);
  }

  #assertRoom(): void {
    if (this.#isClosed) {
      throw new TasklaneError('closed', 'The runner is shutting down. Start it again.');
    }
    if (this.#active.size < MAX_ACTIVE_JOBS) return;
    throw new TasklaneError(
      'queue_full',
      `${MAX_ACTIVE_JOBS} jobs are running or waiting, which is the limit. Wait for some to end.`,
    );
  }

  async #finish(job: Job): Promise<JobReport> {
    const report = job.report();
    try {
      await this.#onJobEnd?.(report);
    } catch (error) {
      process.emitWarning(`After ${report.jobId}: ${explain(error)}`);
    }
    job.emit({ type: 'ended' }, `${report.status} ${report.failure?.message ?? ''}`);
    this.#active.delete(report.jobId);
    if (this.#endedCount++ % PRUNE_EVERY_JOBS === 0)
      this.#files.prune(this.#active).catch(() => {});
    return report;
  }
}

/** Runs one job to its end. */
export function runClaude(request: JobRequest, options?: RunnerOptions): Promise<JobReport> {
  return new Runner(options).run(request);
}
