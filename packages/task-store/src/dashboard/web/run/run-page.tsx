import { ChevronRight } from 'lucide-preact';
import { useRoute } from 'preact-iso/router';
import type { RunView } from '../../wire.ts';
import { elapsed, money } from '../format.ts';
import { Progress, Time } from '../parts/badges.tsx';
import { Pending } from '../parts/empty.tsx';
import { useNow, useTitle } from '../state/page.ts';
import { href, taskHref } from '../state/urls.ts';
import { useData } from '../state/use-data.ts';
import { Attention } from './attention.tsx';
import { Graph } from './graph.tsx';
import { Outcome } from './outcome.tsx';
import { Timeline } from './timeline.tsx';

/** A run: its plan's graph, and what each lane did when. */
export function RunPage() {
  const { id = '' } = useRoute().params;
  const { data, error } = useData<RunView>(`/runs/${encodeURIComponent(id)}`);
  const now = useNow(data?.run.live === true);
  useTitle(data ? `${data.run.done}/${data.run.total} ${data.run.title}` : 'Run');
  if (!data) return <Pending error={error} />;
  const { run, attempts } = data;
  const figures = {
    Done: `${run.done} of ${run.total}`,
    Time: elapsed(run, now),
    Cost: money(run.costUsd),
    Attempts: attempts.length,
    Lanes: run.lanes,
  };
  return (
    <article class="view run">
      <header>
        <div>
          <nav class="crumbs" aria-label="Path">
            <a href={href('/runs')}>Runs</a> <ChevronRight /> Run {run.id}, started{' '}
            <Time at={run.startedAt} />
          </nav>
          <h1>
            <a href={taskHref(run.taskId)}>{run.title}</a> <Outcome word={run.status} />
          </h1>
        </div>
        <dl>
          {Object.entries(figures).map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <Progress done={run.done} total={run.total} />
      </header>
      <Attention view={data} />
      <Graph view={data} />
      <Timeline view={data} now={now} />
      {data.notes.length > 0 && (
        <section aria-label="Notes">
          <h2>Notes</h2>
          <ul class="panel rows">
            {data.notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </section>
      )}
    </article>
  );
}
