import os from 'node:os';
import { defineTool } from '@tasklane/mcp-kit';
import manifest from '../../package.json' with { type: 'json' };
import type { Runner } from '../runner.ts';

const megabytes = (bytes: number) => `${Math.round(bytes / 2 ** 20)}MB`;

/** Says whether a job could run. */
export const health = defineTool({
  name: 'health',
  description: 'Check that the Claude Code CLI is installed and logged in; shows the settings.',
  effect: 'read',
  input: {},
  async run(_args, runner: Runner) {
    const { config } = runner;
    const { problem, ...claudeCli } = await runner.cliStatus();
    return {
      status: problem ? 'error' : 'ok',
      problem,
      version: manifest.version,
      claudeCli,
      config: {
        debugMode: config.debug !== undefined,
        heartbeatIntervalMs: config.heartbeatMs,
        executionTimeoutMs: config.timeoutMs,
        useRooModes: config.useRooModes,
        maxRetries: config.maxRetries,
        retryDelayMs: config.retryDelayMs,
        maxJobs: config.maxJobs,
        permissions: config.permissions,
      },
      jobs: runner.counts(),
      system: {
        ...{ platform: os.platform(), release: os.release(), arch: os.arch() },
        cpus: os.cpus().length,
        memory: { total: megabytes(os.totalmem()), free: megabytes(os.freemem()) },
        uptime: `${Math.round(os.uptime() / 60)} minutes`,
      },
      timestamp: new Date().toISOString(),
    };
  },
});
