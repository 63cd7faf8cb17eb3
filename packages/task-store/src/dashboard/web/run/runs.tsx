import { Workflow } from 'lucide-preact';
import type { RunRow } from '../../wire.ts';
import { elapsed, money, plural } from '../format.ts';
import { Progress, Time } from '../parts/badges.tsx';
import { Empty, Pending } from '../parts/empty.tsx';
import { useNow, useTitle } from '../state/page.ts';
import { href } from '../state/urls.ts';
import { useData } from '../state/use-data.ts';
import { Outcome, toneOf } from './outcome.tsx';

const STUCK = {
  blocked: (count: number) => plural(count, 'question'),
  answered: (count: number) => `${count} answered, ready to continue`,
  failed: (count: number) => `${count} failed`,
};

/** The project's latest runs. */
export function Runs() {
  const { data: runs, error } = useData<RunRow[]>('/runs');
  useTitle('Runs');
  if (!runs) return <Pending error={error} />;
  if (runs.length === 0) {
    return (
      <Empty icon={Workflow} title="No runs yet">
        <p>Hand a markdown plan to your agents, and watch its tasks run and land here.</p>
        <pre>tasklane run PLAN.md --check "npm test"</pre>
      </Empty>
    );
  }
  return (
    <div class="view runs">
      <h1>Runs</h1>
      {runs.map((run) => (
        <RunLine key={run.id} run={run} />
      ))}
    </div>
  );
}

/** A run in one line, which leads to its page. */
export function RunLine({ run }: { run: RunRow }) {
  const now = useNow(run.live);
  return (
    <a class="panel run-line" href={href(`/run/${run.id}`)}>
      <Outcome word={run.status} />
      <b>{run.title}</b>
      <span class="muted">
        Run {run.id} ·{' '}
        {run.live ? `${plural(run.working.length, 'agent')} at work` : <Time at={run.startedAt} />}
      </span>
      {Object.entries(STUCK).map(([state, say]) => {
        const count = run.stuck.filter((step) => step.state === state).length;
        return (
          count > 0 && (
            <span key={state} class="badge" data-tone={toneOf(state)}>
              {say(count)}
            </span>
          )
        );
      })}
      <span class="figures">
        <Progress done={run.done} total={run.total} />
        <span>
          {run.done}/{run.total}
        </span>
        <span>{elapsed(run, now)}</span>
        <span>{money(run.costUsd)}</span>
      </span>
      {run.status === 'paused' && <p class="muted">{run.note}</p>}
    </a>
  );
}
