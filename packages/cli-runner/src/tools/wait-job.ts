import { clip } from '@tasklane/base';
import { type Call, defineTool, REPLY_BUDGET } from '@tasklane/mcp-kit';
import * as z from 'zod';
import { hasEnded, type JobReport } from '../jobs/types.ts';
import type { Runner } from '../runner.ts';
import { answerText, jobFacts } from './job-reply.ts';

// Claude Desktop gives up on a call after about a minute.
const MAX_WAIT_SECONDS = 45;

/** Waits for jobs, or lists them. */
export const waitJob = defineTool({
  name: 'wait_job',
  description:
    'Wait for claude_code jobs and get each result or latest activity; unfinished ones keep running. Without jobIds, lists recent jobs.',
  effect: 'read',
  aliases: { jobId: 'jobIds' },
  input: {
    jobIds: z.array(z.string()).max(30).optional(),
    waitSeconds: z.number().min(0).default(30).describe(`At most ${MAX_WAIT_SECONDS}`),
  },
  async run({ jobIds = [], waitSeconds }, runner: Runner, call) {
    if (jobIds.length === 0) {
      const { jobs, total } = await runner.list();
      return { jobs: jobs.map(listed), total };
    }
    const jobs = await runner.wait([...new Set(jobIds)], {
      timeoutMs: Math.min(waitSeconds, MAX_WAIT_SECONDS) * 1000,
      signal: call.signal,
      onPoll: reportChanges(call, runner.config.heartbeatMs),
    });
    // JSON can double the size of text, by escaping it.
    const share = REPLY_BUDGET / jobs.length / 2;
    return { jobs: await Promise.all(jobs.map((job) => detailed(job, call, share))) };
  },
});

function listed({ jobId, status, title, workFolder, sessionId, createdAt, costUsd }: JobReport) {
  return { jobId, status, title: clip(title, 80), workFolder, sessionId, createdAt, costUsd };
}

async function detailed(job: JobReport, call: Call, budget: number) {
  const facts = { ...jobFacts(job, budget / 4), log: job.logFile };
  if (!hasEnded(job)) return { ...facts, activity: job.activity };
  return { ...facts, result: await answerText(job, call, budget) };
}

function reportChanges(call: Call, heartbeatMs: number): (open: JobReport[]) => void {
  let last = { text: '', at: 0 };
  return (open) => {
    const text = open.map((job) => `${job.jobId}: ${job.activity ?? job.status}`).join('\n');
    if (text === last.text && performance.now() - last.at < heartbeatMs / 2) return;
    last = { text, at: performance.now() };
    call.progress(text);
  };
}
