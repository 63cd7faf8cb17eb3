import type { Prompt } from '@tasklane/mcp-kit';

/** Picks up where the last conversation stopped. */
export const resumeWork: Prompt = {
  name: 'resume_work',
  description: 'Pick up the work in progress',
  text: `Pick up the work in progress in this project.

1. Call list_tasks with stage in-progress, and read each task with get_task: its comments hold the decisions and blockers so far.
2. Compare that with git status and the recent commits, and tell me in a few lines where things stand.
3. Continue a task that nobody else has claimed. If there is none, take one with next_task and claim.
4. Comment on the task as you make progress, put its id in your commits, and move it to complete when it is done.`,
};
