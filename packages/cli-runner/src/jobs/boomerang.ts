import type { JobRequest, Subtask } from './types.ts';

const WANTED = {
  summary: 'End with a short summary of what you did and what came of it.',
  full: 'End with the full result: what you did, what you found, and every detail that the parent task may need.',
};

/** Fills in a subtask's defaults, with its keys in the marker's order. */
export function toSubtask(given: NonNullable<JobRequest['subtask']>): Subtask {
  return {
    parentTaskId: given.parentTaskId,
    returnMode: given.returnMode ?? 'full',
    taskDescription: given.taskDescription || 'Unknown task',
  };
}

/** The prompt, after a note on the task that it belongs to. */
export function subtaskPrompt(prompt: string, subtask: Subtask): string {
  return `You are working on a subtask of task ${subtask.parentTaskId}, and your answer goes back to it.
The subtask: ${subtask.taskDescription}
${WANTED[subtask.returnMode]}

${prompt}`;
}

/** The comment that closes a subtask's answer. With `>` escaped, no value can close it early. */
export function boomerangMarker(subtask: Subtask, completed: string): string {
  const json = JSON.stringify({ ...subtask, completed });
  return `<!-- BOOMERANG_RESULT ${json.replaceAll('>', '\\u003e').replaceAll('<', '\\u003c')} -->`;
}
