import { counted, oneLine } from '@tasklane/base';
import type { Terminal } from '@tasklane/mcp-kit';
import type { PlanRunEvent } from '../run/report.ts';
import { summary, tally, taskLine } from './format.ts';

/** Shows a run's events: as JSON lines, as a live view in a terminal, or else as plain lines. */
export async function follow(
  terminal: Terminal,
  asJson: boolean,
): Promise<(event: PlanRunEvent) => void> {
  if (asJson)
    return (event) => terminal.print(JSON.stringify({ at: new Date().toISOString(), ...event }));
  const isLive = process.stdout.isTTY && terminal.env.TERM !== 'dumb';
  const view = isLive ? new (await import('./live-view.ts')).LiveView() : undefined;
  return (event) => {
    const lines = linesFor(event, view !== undefined);
    if (view) view.show(event, lines);
    else if (lines.length > 0) terminal.print(lines.join('\n'));
  };
}

function linesFor(event: PlanRunEvent, isLive: boolean): string[] {
  switch (event.type) {
    case 'started': {
      const { plan, tasks, notes } = event.report;
      const { landed, total } = tally(tasks);
      const left = `${total - landed} of ${counted(total, 'task')} to run`;
      return [
        `${oneLine(plan)}: ${left}, in ${counted(event.lanes, 'lane')}.`,
        ...notes.map(oneLine),
      ];
    }
    case 'task': {
      const { state, reason, kind } = event.task;
      const isQuiet = state === 'checking' || (state === 'running' && isLive);
      const isNews = state !== 'waiting' || reason !== undefined || kind === 'part';
      return isNews && !isQuiet ? [taskLine(event.task)] : [];
    }
    case 'activity':
      return !isLive && event.id === '' && event.lane === 1 ? [oneLine(event.text)] : [];
    case 'note':
      return [oneLine(event.text)];
    case 'ended':
      return ['', summary(event.report, { withLanded: false })];
  }
}
