import { explain } from '@tasklane/base';
import { failure } from '../cli/failures.ts';
import type { createAdmission } from './admission.ts';
import { type Conversation, converse } from './converse.ts';
import type { Job } from './job.ts';

/** Takes a job from the queue to its recorded end. */
export async function runJob(
  conversation: Conversation,
  admit: ReturnType<typeof createAdmission>,
): Promise<void> {
  const { job, request, sessionId, config } = conversation;
  const { timeoutMs = config.timeoutMs, skipQueue } = request;
  const heartbeat = setInterval(
    () => job.emit({ type: 'heartbeat' }, pulse(job)),
    config.heartbeatMs,
  );
  let deadline: NodeJS.Timeout | undefined;
  const found = await admit({ sessionId, skipQueue, signal: job.signal }, () => {
    job.update({ status: 'running', startedAt: new Date().toISOString() });
    job.emit({ type: 'started' }, `Started in ${request.workFolder}`);
    const message = `The job did not finish within ${timeoutMs / 1000} s.`;
    deadline = setTimeout(() => job.stop('timeout', message), timeoutMs);
    return converse(conversation);
  }).catch((error: unknown) => failure('internal', explain(error)));
  clearInterval(heartbeat);
  clearTimeout(deadline);
  job.end(found);
}

function pulse(job: Job): string {
  const { status, durationMs, activity = 'Waiting for the model' } = job.report();
  if (status === 'queued') return 'Waiting for its turn';
  return `Working for ${Math.round(durationMs / 1000)} s: ${activity}`;
}
