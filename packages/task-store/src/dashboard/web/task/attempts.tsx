import { ChevronRight, GitCommitHorizontal } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { AttemptLog, AttemptRow } from '../../wire.ts';
import { duration, elapsed, money, place } from '../format.ts';
import { Time } from '../parts/badges.tsx';
import { Outcome, outcomeOf, toneOf } from '../run/outcome.tsx';
import { useNow } from '../state/page.ts';
import { href } from '../state/urls.ts';
import { useData } from '../state/use-data.ts';
import { Markdown } from './markdown.tsx';

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminals colour text with these
const COLOUR_CODES = /\x1b\[[\d;?]*[A-Za-z]/g;

/** Each try of an agent at a task, newest first. The newest is open. */
export function Attempts({ attempts }: { attempts: AttemptRow[] }) {
  if (attempts.length === 0) return null;
  const rows = attempts.map((attempt, index) => (
    <Attempt
      key={attempt.id}
      attempt={attempt}
      number={index + 1}
      isLast={index === attempts.length - 1}
    />
  ));
  return (
    <section aria-label="Attempts">
      <h2>Attempts</h2>
      {rows.reverse()}
    </section>
  );
}

function Attempt(props: { attempt: AttemptRow; number: number; isLast: boolean }) {
  const { attempt, number, isLast } = props;
  const [isOpen, setOpen] = useState(isLast);
  const now = useNow(attempt.endedAt === null);
  return (
    <details
      class="panel attempt"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <ChevronRight class="marker" />
        <b>Attempt {number}</b>
        <Outcome word={outcomeOf(attempt)} />
        <span class="figures">
          <span>{place(attempt)}</span>
          <span>{elapsed(attempt, now)}</span>
          <span>{money(attempt.costUsd)}</span>
        </span>
      </summary>
      {isOpen && (
        <div>
          {attempt.summary && <Markdown text={attempt.summary} />}
          {attempt.note && attempt.note !== attempt.summary && (
            <div class="reason" data-tone={toneOf(attempt.outcome ?? '')}>
              <Markdown text={attempt.note} />
            </div>
          )}
          <Log attempt={attempt} />
          <footer>
            <span>
              Started <Time at={attempt.startedAt} />
            </span>
            {attempt.runId !== null && (
              <a href={href(`/run/${attempt.runId}`)}>Run {attempt.runId}</a>
            )}
            {attempt.commit && (
              <span title={attempt.commit}>
                <GitCommitHorizontal /> <code>{attempt.commit.slice(0, 8)}</code>
              </span>
            )}
            {attempt.sessionId && (
              <span>
                Session <code>{attempt.sessionId}</code>
              </span>
            )}
          </footer>
        </div>
      )}
    </details>
  );
}

function Log({ attempt }: { attempt: AttemptRow }) {
  const { data } = useData<AttemptLog>(`/attempts/${attempt.id}`);
  if (!data) return null;
  const dropped = (data.activity[0]?.number ?? 1) - 1;
  return (
    <>
      {data.activity.length > 0 && (
        <>
          <h3>What the agent did</h3>
          <div class="log">
            <ol>
              {dropped > 0 && <li class="muted">{dropped} earlier lines are no longer kept.</li>}
              {data.activity.map(({ number, at, text }) => (
                <li key={number}>
                  <time dateTime={at}>
                    {duration(Date.parse(at) - Date.parse(attempt.startedAt))}
                  </time>
                  {text}
                </li>
              ))}
            </ol>
          </div>
        </>
      )}
      {data.checkOutput && (
        <>
          <h3>Check output</h3>
          <div class="log">
            <pre>{data.checkOutput.replace(COLOUR_CODES, '')}</pre>
          </div>
        </>
      )}
    </>
  );
}
