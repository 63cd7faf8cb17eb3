import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import {
  type LockName,
  privateFolder,
  pruneFolder,
  pruneLocks,
  TasklaneError,
  tryLock,
} from '@tasklane/base';
import * as z from 'zod';
import { failure } from '../cli/failures.ts';
import { hasEnded, type JobReport } from './types.ts';

const DAY_MS = 86_400_000;
const JOBS_BOUND = { maxAgeMs: 30 * DAY_MS, maxFiles: 3000, maxBytes: 200 * 2 ** 20 };
const SESSIONS_BOUND = { maxAgeMs: 90 * DAY_MS, maxFiles: 5000, maxBytes: 2 ** 20 };

/** What a job's id looks like. */
export const JOB_ID = /^job-[0-9a-z]{9}-[0-9a-f]{6}$/;

const record = z.object({
  format: z.literal(1),
  job: z.custom<JobReport>((job) => z.object({ status: z.string() }).safeParse(job).success),
});

const modeRecord = z.object({ format: z.literal(1), slug: z.string() });

/** A new job's id. Ids sort by time. */
export function newJobId(): string {
  return `job-${Date.now().toString(36).padStart(9, '0')}-${crypto.randomUUID().slice(0, 6)}`;
}

/** The jobs and session totals in the state folder, which all of a user's servers share. */
export class JobFiles {
  readonly #stateDir: string;

  constructor(stateDir: string) {
    this.#stateDir = stateDir;
  }

  /** The path of one of a job's files. */
  path(jobId: string, kind: 'jsonl' | 'log' | 'system' | 'settings'): string {
    return join(this.#stateDir, 'jobs', `${jobId}.${kind}`);
  }

  /** The lock that is held for as long as a job or a session is in use. */
  lock(kind: 'job' | 'session', id: string): LockName {
    return { stateDir: this.#stateDir, key: `${kind} ${id}` };
  }

  /**
   * Appends the job's state to its record, where the last whole line counts. That survives the
   * server's death, and costs far less than replacing the file.
   */
  save(job: JobReport): void {
    privateFolder(this.#stateDir, 'jobs');
    const line = `${JSON.stringify({ format: 1, job })}\n`;
    appendFileSync(this.path(job.jobId, 'jsonl'), line, { mode: 0o600 });
  }

  /** A stored job. One whose server has gone without ending it reads `interrupted`. */
  async load(jobId: string): Promise<JobReport | undefined> {
    const seen = this.#read(jobId);
    if (!seen || hasEnded(seen)) return seen;
    const lock = await tryLock(this.lock('job', jobId));
    lock?.release();
    // It may have ended between the first read and the lock.
    const job = this.#read(jobId) ?? seen;
    if (hasEnded(job)) return job;
    job.activity = this.#lastActivity(jobId);
    if (!lock) return job;
    if (job.sessionId) (await tryLock(this.lock('session', job.sessionId)))?.release();
    const reason = failure('interrupted', 'Its server ended before the job did.');
    return { ...job, status: 'interrupted', failure: reason };
  }

  /** The ids of all stored jobs, newest first. */
  ids(): string[] {
    const dir = join(this.#stateDir, 'jobs');
    const names = existsSync(dir) ? readdirSync(dir) : [];
    const ids = names.flatMap((name) => /^(.*)\.jsonl$/.exec(name)?.[1] ?? []);
    return ids.sort().reverse();
  }

  /** The work folder of a session's latest stored job. */
  sessionFolder(sessionId: string): string | undefined {
    for (const jobId of this.ids()) {
      const job = this.#read(jobId);
      if (job?.sessionId === sessionId) return job.workFolder;
    }
    return undefined;
  }

  /** What the CLI last gave as a session's total cost, if a job of ours has seen it. */
  sessionCost(sessionId: string): number | undefined {
    const path = join(this.#stateDir, 'sessions', sessionId);
    return existsSync(path) ? Number(readFileSync(path, 'utf8')) || 0 : undefined;
  }

  saveSessionCost(sessionId: string, totalUsd: number): void {
    writeFileSync(join(privateFolder(this.#stateDir, 'sessions'), sessionId), String(totalUsd));
  }

  /** The mode that a session last ran in. */
  sessionMode(sessionId: string): string | undefined {
    const path = join(this.#stateDir, 'sessions', `${sessionId}.mode`);
    if (!existsSync(path)) return undefined;
    try {
      return modeRecord.parse(JSON.parse(readFileSync(path, 'utf8'))).slug;
    } catch {
      throw new TasklaneError(
        'broken_mode',
        `${path}, which records the session's mode, is damaged. Name the mode in the call.`,
      );
    }
  }

  saveSessionMode(sessionId: string, slug: string): void {
    const path = join(privateFolder(this.#stateDir, 'sessions'), `${sessionId}.mode`);
    writeFileSync(`${path}.new`, JSON.stringify({ format: 1, slug }));
    renameSync(`${path}.new`, path);
  }

  /** Removes the oldest files, but none of the jobs in `active`. */
  async prune(active: { has(jobId: string): boolean }): Promise<void> {
    const keep = (name: string) => active.has(name.replace(/\..*/, ''));
    await pruneFolder(join(this.#stateDir, 'jobs'), { ...JOBS_BOUND, keep });
    await pruneFolder(join(this.#stateDir, 'sessions'), SESSIONS_BOUND);
    // Each job has locks of its own, which nobody takes again after a kill.
    await pruneLocks(this.#stateDir);
  }

  #read(jobId: string): JobReport | undefined {
    if (!JOB_ID.test(jobId)) return undefined;
    try {
      const lines = readFileSync(this.path(jobId, 'jsonl'), 'utf8').split('\n');
      return record.parse(JSON.parse(lines.at(-2) ?? '')).job;
    } catch {
      // Pruned, or cut short by a power failure.
      return undefined;
    }
  }

  #lastActivity(jobId: string): string | undefined {
    const path = this.path(jobId, 'log');
    const log = existsSync(path) ? readFileSync(path, 'utf8').trimEnd() : '';
    return log.slice(log.lastIndexOf('\n') + 1).replace(/^\S+ /, '') || undefined;
  }
}
