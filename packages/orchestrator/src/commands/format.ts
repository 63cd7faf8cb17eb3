import { clip, counted, oneLine } from '@tasklane/base';
import { createColors } from 'picocolors';
import type { PlanPreview } from '../run/preview.ts';
import type { PlanRunReport, PlanTaskReport } from '../run/report.ts';
import { listOf } from '../text.ts';

const OUTPUT_LINES = 8;
const MAX_LANDED_ROWS = 30;

/** Colours, if stdout is a terminal that wants them. */
export const paint = createColors(process.stdout.isTTY === true && process.stdout.hasColors());

const MARKS: Record<PlanTaskReport['state'], string> = {
  waiting: paint.dim('·'),
  running: paint.cyan('▶'),
  checking: paint.cyan('▶'),
  provisional: paint.yellow('◐'),
  done: paint.green('✓'),
  blocked: paint.yellow('?'),
  failed: paint.red('✗'),
  skipped: paint.dim('–'),
};

/** `42 s`, `3 min 5 s`, `2 h 10 min`. */
export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes} min ${seconds % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** `$1.50`. */
export function dollars(usd: number): string {
  return `$${usd.toFixed(2)}`;
}

/** A task's id and title. */
export function nameOf({ id, title }: Pick<PlanTaskReport, 'id' | 'title'>): string {
  return `${paint.bold(oneLine(id))} ${clip(oneLine(title), 70)}`;
}

/** A task on one line, with where it stands. */
export function taskLine(task: PlanTaskReport): string {
  const reason = clip(oneLine(task.reason ?? ''), 300);
  const words: Record<PlanTaskReport['state'], string> = {
    waiting: reason,
    running: `lane ${task.lane}${task.attempts > 0 ? `, attempt ${task.attempts + 1}` : ''}`,
    checking: `lane ${task.lane}, checking`,
    provisional: 'landed, awaits the check',
    done: task.commit?.slice(0, 7) ?? '',
    blocked: `asks: ${reason}`,
    failed: `failed after ${counted(task.attempts, 'attempt')}: ${reason}`,
    skipped: task.kind === 'gate' ? reason : 'skipped',
  };
  const said = `${task.worker ? `[${oneLine(task.worker)}] ` : ''}${words[task.state]}`;
  const mark = task.state === 'waiting' && reason ? paint.yellow('↻') : MARKS[task.state];
  return `${mark} ${nameOf(task)}  ${paint.dim(said)}`.trimEnd();
}

/** How many of a run's tasks are done, gates aside. */
export function tally(tasks: Iterable<PlanTaskReport>): {
  done: number;
  landed: number;
  total: number;
} {
  const states = [...tasks].flatMap(({ kind, state }) =>
    kind === 'gate' || state === 'skipped' ? [] : [state],
  );
  const done = states.filter((state) => state === 'done').length;
  return {
    done,
    landed: done + states.filter((state) => state === 'provisional').length,
    total: states.length,
  };
}

/** A run's first line. */
export function headline({ plan, status, tasks, durationMs, costUsd }: PlanRunReport): string {
  const { done, total } = tally(tasks);
  const colour = status === 'done' ? paint.green : status === 'running' ? paint.cyan : paint.yellow;
  return `${paint.bold(oneLine(plan))}: ${colour(status)}. ${done} of ${counted(total, 'task')} done, ${duration(durationMs)}, ${dollars(costUsd)}.`;
}

/** What landed, what did not and why, and what to do next. */
export function summary(report: PlanRunReport, { withLanded }: { withLanded: boolean }): string {
  const tasks = report.tasks.filter(
    ({ kind, state }) =>
      kind !== 'gate' || ['failed', 'blocked', 'running', 'checking'].includes(state),
  );
  const ids = (label: string, wanted: (task: PlanTaskReport) => unknown) => {
    const found = tasks.filter(wanted).map(({ id }) => oneLine(id));
    return found.length > 0 ? [`${label}: ${listOf(found)}`] : [];
  };
  const landed = tasks.filter(({ state }) => state === 'done');
  const isListed = withLanded && landed.length <= MAX_LANDED_ROWS;
  const hasLanded = ({ state }: PlanTaskReport) => state === 'done' || state === 'provisional';
  const facts = [
    ...(isListed ? landed.map(taskLine) : ids('Done', ({ state }) => state === 'done')),
    ...tasks.flatMap(detailLines),
    ...ids('Landed, but not ticked until the check passes', ({ state }) => state === 'provisional'),
    ...ids('Waiting', ({ state }) => state === 'waiting'),
    ...ids('Skipped', ({ state }) => state === 'skipped'),
    ...ids('No check covered', (task) => hasLanded(task) && task.unchecked),
    ...ids('Done without any change', (task) => hasLanded(task) && task.unchanged),
    ...report.notes.map(oneLine),
  ];
  const blocks = [
    [headline(report), ...(report.reason?.split('\n') ?? []).map(printable)],
    indented(facts),
    report.next.length > 0 ? [paint.bold('Next'), ...indented(report.next)] : [],
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? [lines.join('\n')] : [])).join('\n\n');
}

/** A dry run: the tasks in the waves that they could run in. */
export function graph({ plan, tasks, notes }: PlanPreview): string {
  const open = tasks.filter(({ wave }) => wave).sort((a, b) => (a.wave ?? 0) - (b.wave ?? 0));
  const rows = open.flatMap((task, index) => {
    const after = task.dependsOn.length > 0 ? paint.dim(`  after ${listOf(task.dependsOn)}`) : '';
    const heading = task.wave === open[index - 1]?.wave ? [] : [`Wave ${task.wave}`];
    return [...heading, `  ${nameOf(task)}${after}`];
  });
  const top = `${oneLine(plan)}: ${open.length} to run, ${tasks.length - open.length} done or skipped. Nothing was changed.`;
  return [top, '', ...rows, ...notes.map(oneLine)].join('\n').trimEnd();
}

function detailLines(task: PlanTaskReport): string[] {
  const { state, activity, reason = '', output = '' } = task;
  const under = (lines: string[]) => indented(lines.filter(Boolean).map(printable));
  if (state === 'running' || state === 'checking')
    return [taskLine(task), ...under([activity ?? ''])];
  if (state === 'blocked') return [taskLine({ ...task, reason: '' }), ...under(reason.split('\n'))];
  if (state !== 'failed') return [];
  return [
    taskLine(task),
    ...under(
      output
        .split('\n')
        .filter((line) => line.trim())
        .slice(-OUTPUT_LINES),
    ).map(paint.dim),
  ];
}

function printable(line: string): string {
  return line.replace(/(?!\t)\p{Cc}/gu, '');
}

function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
