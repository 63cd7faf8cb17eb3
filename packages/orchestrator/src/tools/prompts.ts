import type { Prompt } from '@tasklane/mcp-kit';

/** From a goal to a plan, and from a plan to commits. */
export const prompts: Prompt[] = [
  {
    name: 'break_down_goal',
    description: 'Split a goal into a plan that can be run',
    inputs: { goal: 'What you want built' },
    text: `Break this goal down into a plan:

{goal}

1. If the goal leaves open something that would change the plan, ask me first.
2. Call plan_goal, and then plan_status with wait_seconds until it has ended.
3. Read the plan file. Each task should be small, name its files and have a way to be checked; edit those that do not.
4. Show me the tasks and what waits for what. Do not run the plan until I agree.`,
  },
  {
    name: 'run_plan',
    description: 'Run a plan to checked, merged commits',
    inputs: { plan: 'The path of a markdown plan' },
    text: `Run the plan {plan} to its end.

1. Call run_plan with dry_run, and tell me of any warning.
2. Find the project's test command, and call run_plan with it as check. Give me the command from its answer, which continues the run if this conversation ends.
3. Call plan_status with wait_seconds until the run has ended. Leave the project's files alone meanwhile.
4. If a task is blocked, ask me its question, add my answer as a comment on the task, and call run_plan again with the same arguments.
5. Report what landed, what failed and why, and the cost.`,
  },
];
