import { existingFolder, formatBytes, TasklaneError } from '@tasklane/base';
import { JOB_ID } from './job-files.ts';
import type { JobRequest } from './types.ts';

// The CLI reads no more than 10 MB from stdin.
const MAX_PROMPT_BYTES = 8 * 2 ** 20;
const MAX_LABEL = 2000;

// It names a file and follows a flag.
const SESSION_ID = /^\w[\w-]{0,99}$/;

/** Refuses a request that could not run, and makes its folders absolute. */
export function checkRequest(request: JobRequest): JobRequest & { addDirs: string[] } {
  const { prompt, sessionId, model, subtask, timeoutMs = 1, budgetUsd = 1 } = request;
  const faults: [boolean, string][] = [
    [prompt.trim() === '', 'The prompt is empty. Say what the agent should do.'],
    [
      Buffer.byteLength(prompt) > MAX_PROMPT_BYTES,
      `The prompt is over the limit of ${formatBytes(MAX_PROMPT_BYTES)}. Put its bulk in a file for the agent to read.`,
    ],
    [
      sessionId !== undefined && !SESSION_ID.test(sessionId),
      'sessionId is not a session id. Use the one from an earlier reply, or leave it out.',
    ],
    [
      JOB_ID.test(sessionId ?? ''),
      "sessionId is a job's id. Pass that job's sessionId, which wait_job shows.",
    ],
    [
      model !== undefined && !/^\w[\w.:/@[\]-]{0,300}$/.test(model),
      'model is not a model name. Use one such as "sonnet", or leave it out.',
    ],
    [
      [subtask?.parentTaskId, subtask?.taskDescription].some(
        (text) => text && text.length > MAX_LABEL,
      ),
      `parentTaskId and taskDescription may each have ${MAX_LABEL} characters. Put the rest in the prompt.`,
    ],
    [!(timeoutMs >= 1 && timeoutMs < 2 ** 31), `timeoutMs must be from 1 to ${2 ** 31 - 1}.`],
    [!(budgetUsd > 0), 'budgetUsd must be above 0. Leave it out for no limit.'],
  ];
  const fault = faults.find(([isFault]) => isFault);
  if (fault) throw new TasklaneError('invalid_arguments', fault[1]);

  const workFolder = existingFolder(request.workFolder, process.cwd(), 'workFolder');
  const addDirs = (request.addDirs ?? []).map((dir) => existingFolder(dir, workFolder, 'addDirs'));
  return { ...request, workFolder, addDirs };
}
