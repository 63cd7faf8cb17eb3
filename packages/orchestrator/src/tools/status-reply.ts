import { clip } from '@tasklane/base';
import { fitItems, REPLY_BUDGET } from '@tasklane/mcp-kit';
import type { PlanRunReport, PlanTaskReport } from '../run/report.ts';

// What needs attention comes first, so that it survives the cut of a long plan.
const ORDER = [
  'blocked',
  'failed',
  'running',
  'checking',
  'provisional',
  'waiting',
  'skipped',
  'done',
];
const LIST_BUDGET = 4000;

/** A run as the tools answer it. */
export function statusReply(report: PlanRunReport) {
  const { runId, plan, status, reason, costUsd, tasks } = report;
  const counts: Record<string, number> = {};
  for (const { state } of tasks) counts[state] = (counts[state] ?? 0) + 1;
  const sorted = tasks.toSorted((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state));
  const shown = fitItems(sorted.map(taskReply), JSON.stringify, REPLY_BUDGET - 3 * LIST_BUDGET);
  const [notes, next] = [report.notes, report.next].map((lines) =>
    fitItems(lines, String, LIST_BUDGET),
  );
  return {
    ...{ run_id: runId, plan, status, reason, costUsd, counts, tasks: shown, notes, next },
    ...(shown.length < tasks.length && {
      more: `${shown.length} of ${tasks.length} tasks are shown. "tasklane status --json" lists all.`,
    }),
  };
}

function taskReply({ kind: _, dependsOn, lane, ...task }: PlanTaskReport) {
  const isActive = task.state === 'running' || task.state === 'checking';
  return {
    ...task,
    title: clip(task.title, 100),
    reason: task.reason && clip(task.reason, 2000),
    commit: task.commit?.slice(0, 12),
    attempts: task.attempts || undefined,
    costUsd: task.costUsd || undefined,
    lane: isActive ? lane : undefined,
    dependsOn: task.state === 'waiting' ? dependsOn.slice(0, 20) : undefined,
  };
}
