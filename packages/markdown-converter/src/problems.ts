import { isTasklaneError, TasklaneError } from '@tasklane/base';
import type { PlanProblem } from './model.ts';

/** The most that a plan may hold. */
export const LIMITS = {
  bytes: 16 * 2 ** 20,
  lines: 500_000,
  boxes: 100_000,
  nesting: 32,
  dependencies: 2_000_000,
  promptCharacters: 250_000_000,
};

const EXAMPLE = `# Task 001: Add a greeting

## Objective
Greet the user by name.

## Requirements
- [ ] Existing tests keep passing

## Tasks
- [ ] Create \`src/greet.js\`
  - [ ] Export greet(name)`;

/** The error for a plan that can't be used. Its code is `invalid_plan`. */
export type InvalidPlanError = TasklaneError & { problems: PlanProblem[] };

/** Whether an error says that a plan can't be used. */
export function isInvalidPlanError(error: unknown): error is InvalidPlanError {
  return isTasklaneError(error, 'invalid_plan');
}

/** An error that lists every problem with its line, and then a valid plan. */
export function invalidPlan(found: PlanProblem[]): InvalidPlanError {
  const problems = byLine(found);
  const list = problems.map(describeProblem).join('\n');
  const message = `The plan can't be used.\n${list}\n\nA valid plan:\n\n${EXAMPLE}`;
  return Object.assign(new TasklaneError('invalid_plan', message), { problems });
}

/** The error for a plan that is past one of the limits. */
export function overLimit(limit: keyof typeof LIMITS, what: string): TasklaneError {
  return new TasklaneError(
    'too_large',
    `The plan is over the limit of ${LIMITS[limit].toLocaleString('en-US')} ${what}. Split it into smaller plans.`,
  );
}

/** A problem as one line of text. */
export function describeProblem({ line, message }: PlanProblem): string {
  return `Line ${line}: ${message}`;
}

/** Problems in the order of the file. */
export function byLine(problems: PlanProblem[]): PlanProblem[] {
  return problems.toSorted((a, b) => a.line - b.line);
}
