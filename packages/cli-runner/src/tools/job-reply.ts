import { clip } from '@tasklane/base';
import { type Call, fitItems } from '@tasklane/mcp-kit';
import { boomerangMarker } from '../jobs/boomerang.ts';
import type { JobReport } from '../jobs/types.ts';

// An empty text block tells the caller nothing.
const NO_ANSWER = 'The agent finished without a message.';

/** A job's notes, then its answer, or its failure and partial answer, in about `budget` characters. */
export async function answerText(job: JobReport, call: Call, budget: number): Promise<string> {
  const notes = job.notes.length > 0 ? `${clip(job.notes.join('\n'), budget / 2)}\n\n` : '';
  return notes + (await outcomeText(job, call, budget - notes.length));
}

async function outcomeText(job: JobReport, call: Call, budget: number): Promise<string> {
  const { failure, subtask, endedAt = '', sessionId } = job;
  if (!failure) {
    const marker = subtask ? `\n\n${boomerangMarker(subtask, endedAt)}` : '';
    return (await call.fit(job.answer || NO_ANSWER, budget - marker.length)) + marker;
  }
  const session = sessionId ? `sessionId: ${sessionId}` : 'No session was started.';
  const head = `The job did not complete (${failure.kind}): ${failure.message}\n${failure.remedy}\n${session}`;
  if (!job.answer) return head;
  return `${head}\n\nPartial answer:\n${await call.fit(job.answer, budget - head.length)}`;
}

/** The facts of a job, in about `budget` characters. A list that is cut comes with its total. */
export function jobFacts(job: JobReport, budget: number) {
  const { jobId, sessionId = null, status, costUsd, durationMs, failure } = job;
  const filesChanged = fitItems(job.filesChanged, JSON.stringify, budget / 2);
  const denied = fitItems(job.denied, JSON.stringify, budget / 2);
  const isCut = filesChanged.length < job.filesChanged.length || denied.length < job.denied.length;
  return {
    ...{ jobId, sessionId, status, costUsd, durationMs, filesChanged, denied, mode: job.mode },
    ...(failure && {
      error: { kind: failure.kind, remedy: failure.remedy, resetsAt: failure.resetsAt },
    }),
    ...(isCut && {
      totals: { filesChanged: job.filesChanged.length, denied: job.denied.length },
      log: job.logFile,
    }),
  };
}
