import { defineToolset } from '@tasklane/mcp-kit';
import { cancelJob } from './cancel-job.ts';
import { claudeCode } from './claude-code.ts';
import { health } from './health.ts';
import { waitJob } from './wait-job.ts';

/** The tools that run Claude Code, bound to a `Runner`. */
export const cliRunnerTools = defineToolset({
  instructions:
    'claude_code hands coding work to an agent: give it a self-contained prompt and a workFolder. For work that may take over a minute, or several jobs at once, pass background and call wait_job. To follow up, pass its sessionId.',
  tools: [claudeCode, waitJob, cancelJob, health],
});
