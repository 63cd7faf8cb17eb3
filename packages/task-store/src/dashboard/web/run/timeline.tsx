import type { AttemptRow, RunView } from '../../wire.ts';
import { duration, elapsed, money, place, stepName } from '../format.ts';
import { taskHref } from '../state/urls.ts';
import { nameOf, outcomeOf, toneOf } from './outcome.tsx';

const TICK_SECONDS = [0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600];
const MAX_TICKS = 8;

/** A row for each lane, with a bar for each of its attempts, and the lane's time and cost. */
export function Timeline({ view: { run, steps, attempts }, now }: { view: RunView; now: number }) {
  const start = Date.parse(run.startedAt);
  const endOf = ({ endedAt }: { endedAt: string | null }) => (endedAt ? Date.parse(endedAt) : now);
  const lengthOf = (attempt: AttemptRow) => endOf(attempt) - Date.parse(attempt.startedAt);
  const span = Math.max(endOf(run) - start, 1);
  const share = (ms: number) => `${(100 * ms) / span}%`;
  const names = new Map(steps.map((step) => [step.id, step]));
  // A lane goes from worker to worker, so their names are on the bars.
  const laneOf = ({ lane }: AttemptRow) => place({ lane, worker: null });
  const lanes = [...new Set(attempts.map(laneOf))].sort((a, b) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );

  const bar = (attempt: AttemptRow) => {
    const { id, taskId, startedAt, costUsd, worker } = attempt;
    const step = names.get(attempt.node ?? '');
    const outcome = outcomeOf(attempt);
    const agentMs = Date.parse(attempt.agentEndedAt ?? '') - Date.parse(startedAt);
    const facts = [nameOf(outcome), place(attempt), elapsed(attempt, now), money(costUsd)].join(
      ' · ',
    );
    return (
      <a
        key={id}
        class="bar"
        href={taskHref(taskId)}
        title={`${taskId} ${step?.title ?? ''}\n${facts}`}
        data-tone={toneOf(outcome)}
        style={{
          left: share(Date.parse(startedAt) - start),
          width: share(lengthOf(attempt)),
          '--agent': agentMs >= 0 ? `${(100 * agentMs) / lengthOf(attempt)}%` : undefined,
        }}
      >
        <span>
          <b>{step?.kind === 'gate' ? 'Gate' : step ? stepName(step) : taskId}</b>{' '}
          {worker && <small>{worker} </small>}
          {step?.title}
        </span>
      </a>
    );
  };
  return (
    <section aria-label="Timeline">
      <h2>
        Timeline <small>The shaded end of a bar is its check and landing.</small>
      </h2>
      <div class="panel timeline">
        {lanes.length === 0 && <p class="muted">No agent has started on a task in this run.</p>}
        {lanes.map((lane) => {
          const own = attempts.filter((attempt) => laneOf(attempt) === lane);
          const sum = (part: (attempt: AttemptRow) => number) =>
            own.reduce((total, attempt) => total + part(attempt), 0);
          return (
            <div key={lane} class="lane">
              <b>{lane}</b>
              <div class="track">{own.map(bar)}</div>
              <span>{duration(sum(lengthOf))}</span>
              <span>{money(sum(({ costUsd }) => costUsd))}</span>
            </div>
          );
        })}
        {lanes.length > 0 && (
          <div class="lane axis" aria-hidden="true">
            <div class="track">
              {ticks(span).map((ms) => (
                <span key={ms} style={{ left: share(ms) }}>
                  {duration(ms).replace(/ 00.$/, '')}
                </span>
              ))}
            </div>
          </div>
        )}
      </div>
    </section>
  );
}

function ticks(span: number): number[] {
  const least = span / MAX_TICKS / 1000;
  const step =
    1000 * (TICK_SECONDS.find((seconds) => seconds >= least) ?? Math.ceil(least / 86_400) * 86_400);
  return Array.from({ length: Math.floor(span / step) + 1 }, (_, index) => index * step);
}
