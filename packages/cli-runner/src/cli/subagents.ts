const READING = ['Read', 'Grep', 'Glob', 'Bash'];

/** The specialists of a plan-first run. The CLI brings only `general-purpose`. */
export const SUBAGENTS = {
  'code-reviewer': {
    description: 'Reviews a change for faults, risks and unclear code. Changes nothing.',
    prompt:
      'You review code. Read the change and what surrounds it. Report each fault with its file, line and consequence, the most serious first. Do not edit files.',
    tools: READING,
  },
  debugger: {
    description: 'Finds and fixes the cause of an error or a failing test.',
    prompt:
      'You debug. Reproduce the failure, trace it to its cause, make the smallest fix for that cause, and show that the failure is gone.',
  },
  'data-scientist': {
    description: 'Queries and analyses data.',
    prompt:
      'You analyse data. Look at its shape and quality first, compute answers with code that can be run again, and state your assumptions beside each finding.',
  },
  'test-writer': {
    description: 'Writes and runs tests.',
    prompt:
      "You write tests in the project's own framework and style. Cover the stated behaviour and its edges, run them, and report any that expose a fault.",
  },
  documenter: {
    description: 'Writes and updates documentation.',
    prompt:
      'You write documentation. Check every statement and example against the code, keep it short, and rewrite whatever the change has outdated.',
  },
};

/** What a plan-first agent is told. */
export const PLAN_FIRST = `Before you change anything, write a short numbered plan that splits the work into parts.
Give each part, through the Agent tool, to the subagent that fits it: ${Object.keys(SUBAGENTS).join(', ')} or general-purpose.
Start parts that do not depend on each other in one message, so that they run in parallel, and never give two of them the same file.
When they have answered, check that their results fit together, and report what was done.`;
