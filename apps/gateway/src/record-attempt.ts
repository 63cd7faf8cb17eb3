import type { JobReport } from '@tasklane/cli-runner';
import type { TaskStores } from '@tasklane/task-store';

/** Records a job as an attempt at its parent task, if the work folder or the project stores one. */
export async function recordAttempt(
  job: JobReport,
  parentTaskId: string,
  stores: TaskStores,
  folders: string[],
): Promise<void> {
  for (const folder of folders) {
    const found = await stores.findTask(folder, parentTaskId);
    if (!found) continue;
    const { jobId, failure, filesChanged, denied } = job;
    found.store.attempts.add(found.task.id, {
      sessionId: job.sessionId,
      startedAt: job.startedAt ?? job.createdAt,
      endedAt: job.endedAt,
      costUsd: job.costUsd,
      outcome: job.status === 'completed' ? 'done' : job.status,
      summary: failure ? `${failure.message} ${failure.remedy}` : job.answer,
      detail: { jobId, filesChanged, denied },
    });
    return;
  }
}
