import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { TasklaneError, writeAtomically } from '@tasklane/base';
import type { PlanCall } from './convert.ts';
import type { Plan } from './model.ts';
import { describeProblem } from './problems.ts';

/** A conversion as the tool and the command report it. */
export function answerOf({ plan, calls }: { plan: Plan; calls: PlanCall[] }, outputPath = 'none') {
  return {
    status: 'success',
    tasksCount: calls.length,
    outputPath,
    tasks: calls,
    dialect: plan.dialect,
    doneCount: plan.tasks.length - calls.length,
    warnings: plan.warnings.map(describeProblem),
  };
}

/** Writes the calls as JSON, but never over the plan that they came from. */
export async function saveCalls(calls: PlanCall[], path: string, planPath: string): Promise<void> {
  const [output, plan] = [path, planPath].map((file) =>
    statSync(file, { throwIfNoEntry: false, bigint: true }),
  );
  if (output && (!output.isFile() || (output.ino === plan?.ino && output.dev === plan.dev))) {
    const what = output.isFile() ? 'the plan itself' : 'not a regular file';
    throw new TasklaneError(
      'bad_output_path',
      `The output path ${path} is ${what}. Name another file, such as tasks.json.`,
    );
  }
  mkdirSync(dirname(path), { recursive: true });
  await writeAtomically(path, `${JSON.stringify(calls, null, 2)}\n`);
}
