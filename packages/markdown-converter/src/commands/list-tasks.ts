import { clip } from '@tasklane/base';
import type { PlanCall } from '../convert.ts';
import type { Plan } from '../model.ts';
import { describeProblem } from '../problems.ts';

/** A plan's open tasks for a person: one a line, under their phases, with what each waits for. */
export function listTasks({ plan, calls }: { plan: Plan; calls: PlanCall[] }): string {
  const tasks = new Map(plan.tasks.map((task) => [task.id, task]));
  const width = calls.reduce((most, { id }) => Math.max(most, id.length), 0);
  const done = plan.tasks.length - calls.length;
  const lines = [`${plan.title ?? 'Plan'} (${plan.dialect}): ${calls.length} open, ${done} done`];
  let previous: string | undefined;
  for (const [index, { id, title, dependsOn }] of calls.entries()) {
    const { phase, mode, checks = [] } = tasks.get(id) ?? {};
    if (index === 0 || phase !== previous) lines.push('', ...(phase ? [phase] : []));
    previous = phase;
    const after = dependsOn.length > 0 ? `  ← ${dependsOn.join(', ')}` : '';
    lines.push(`  ${id.padEnd(width)}  ${clip(title, 80)}${after}`);
    const fields = [
      ...(mode ? [`mode: ${mode}`] : []),
      ...checks.map((check) => `check: ${check}`),
    ];
    for (const field of fields) lines.push(`  ${' '.repeat(width)}  ${field}`);
  }
  if (plan.warnings.length > 0) lines.push('', 'Warnings');
  for (const warning of plan.warnings) lines.push(`  ${describeProblem(warning)}`);
  // A plan's text must not drive the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n');
}
