import { defineTool } from '@tasklane/mcp-kit';
import * as z from 'zod';
import type { Runner } from '../runner.ts';
import { jobFacts } from './job-reply.ts';

/** Stops a job. */
export const cancelJob = defineTool({
  name: 'cancel_job',
  description: 'Stop a claude_code job and its commands. Its sessionId can still be continued.',
  effect: 'overwrite',
  input: { jobId: z.string() },
  run: async ({ jobId }, runner: Runner) => jobFacts(await runner.cancel(jobId), 6000),
});
