import { oneLine } from '@tasklane/base';
import truncate from 'cli-truncate';
import logUpdate from 'log-update';
import type { PlanRunEvent, PlanTaskReport } from '../run/report.ts';
import { dollars, duration, nameOf, paint, tally } from './format.ts';

const FRAME_MS = 125;
const BAR_WIDTH = 24;
const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';

/** What a lane is doing, and since when. */
interface Busy {
  task?: PlanTaskReport | undefined;
  activity?: string;
  since: number;
}

/** A progress bar and a row for each lane, redrawn below the lines that stay. */
export class LiveView {
  readonly #tasks = new Map<string, PlanTaskReport>();
  readonly #busy = new Map<number, Busy>();
  readonly #began = performance.now();
  readonly #timer = setInterval(() => this.#draw(), FRAME_MS).unref();
  #lanes = 0;
  #costUsd = 0;

  /** Takes in an event. `lines` go above the view and stay. */
  show(event: PlanRunEvent, lines: string[]): void {
    const since = performance.now();
    if (event.type === 'started') {
      for (const task of event.report.tasks) this.#tasks.set(task.id, task);
      this.#lanes = event.lanes;
      this.#costUsd = event.report.costUsd;
    } else if (event.type === 'activity') {
      this.#busy.set(event.lane, { since, ...this.#busy.get(event.lane), activity: event.text });
    } else if (event.type === 'task') {
      const { task } = event;
      this.#tasks.set(task.id, task);
      this.#costUsd = event.costUsd;
      // A row without a task is from the check at the start, which is over by now.
      const before = this.#busy.get(task.lane ?? 0);
      for (const [lane, busy] of this.#busy) {
        if (!busy.task || busy.task.id === task.id) this.#busy.delete(lane);
      }
      if (task.lane && (task.state === 'running' || task.state === 'checking')) {
        this.#busy.set(task.lane, { task, since: before?.task ? before.since : since });
      }
    } else if (event.type === 'ended') {
      clearInterval(this.#timer);
      this.#lanes = 0;
    }
    if (lines.length === 0) return;
    logUpdate.clear();
    if (this.#lanes === 0) logUpdate.done();
    process.stdout.write(`${lines.join('\n')}\n`);
    this.#draw();
  }

  #draw(): void {
    if (this.#lanes === 0) return;
    const { columns = 80, rows = 24 } = process.stdout;
    const now = performance.now();
    const { done, landed, total } = tally(this.#tasks.values());
    const cells = (count: number) => Math.round((count / Math.max(total, 1)) * BAR_WIDTH);
    const bar =
      paint.green('█'.repeat(cells(done))) +
      paint.yellow('█'.repeat(cells(landed) - cells(done))) +
      paint.dim('░'.repeat(BAR_WIDTH - cells(landed)));
    const spinner = paint.cyan(SPINNER[Math.floor(now / FRAME_MS) % SPINNER.length]);
    const lanes = Array.from({ length: this.#lanes }, (_, index) => index + 1);
    const isRoomy = lanes.length * 2 + 4 <= rows;
    const laneRows = lanes.flatMap((lane) => {
      const busy = this.#busy.get(lane);
      if (!busy) return isRoomy ? [paint.dim(`  ${lane} idle`), ''] : [];
      const { task, since } = busy;
      const activity = oneLine(
        busy.activity ?? (task?.state === 'checking' ? 'Landing' : 'Starting'),
      );
      const tries = task?.attempts ? `, attempt ${task.attempts + 1}` : '';
      const name = `${spinner} ${lane} ${task ? nameOf(task) : 'Getting ready'}`;
      const state = paint.dim(`${duration(now - since)}${tries} · ${activity}`);
      return isRoomy ? [name, `    ${state}`] : [`${truncate(name, 36)} ${state}`];
    });
    const top = `${bar} ${landed}/${total}  ${duration(now - this.#began)}  ${dollars(this.#costUsd)}`;
    const frame = ['', top, ...laneRows].slice(0, Math.max(2, rows - 2));
    logUpdate(frame.map((line) => truncate(line, Math.max(10, columns - 1))).join('\n'));
  }
}
