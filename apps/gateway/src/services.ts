import { existsSync } from 'node:fs';
import { once } from '@tasklane/base';
import type { JobReport } from '@tasklane/cli-runner';
import { readRunnerSettings } from '@tasklane/cli-runner/settings';
import type { Host } from '@tasklane/mcp-kit';
import { recordAttempt } from './record-attempt.ts';

/** What the toolsets share. Settings are read now; each service is made on first use. */
export function createServices(host: Host) {
  const settings = readRunnerSettings(host.env, console.error, host.project.dir);

  const stores = once(async () => {
    const { TaskStores } = await import('@tasklane/task-store');
    const made = new TaskStores({ stateDir: host.stateDir });
    // Last of all: jobs and runs still record their ends during the shutdown.
    process.once('exit', () => made.close());
    return made;
  });

  const onJobEnd = async (job: JobReport) => {
    if (!job.subtask) return;
    const folders = [job.workFolder, host.project.dir].filter((folder) => existsSync(folder));
    await recordAttempt(job, job.subtask.parentTaskId, await stores(), folders);
  };

  const runner = once(async () => {
    const { Runner } = await import('@tasklane/cli-runner');
    const made = new Runner({ ...settings, onJobEnd });
    host.onShutdown(() => made.close());
    return made;
  });

  const orchestrator = once(async () => {
    const { Orchestrator } = await import('@tasklane/orchestrator');
    const made = new Orchestrator({ runner: await runner(), stores: await stores() });
    host.onShutdown(() => made.close());
    return made;
  });

  return { runner, stores, orchestrator };
}
