const MAX_STEP_ID = 10;
const SPANS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;
const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });
// Making a format costs far more than using one, and a board has many dates.
const dayThisYear = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric' });
const anyDay = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });

/** A stored word for people: `in-progress` gives `In progress`. */
export function label(word: string): string {
  if (word === 'ci') return 'CI';
  return word.charAt(0).toUpperCase() + word.slice(1).replace(/[-_]/g, ' ');
}

/** A count and its noun. */
export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** An amount in dollars. */
export function money(usd: number): string {
  return usd > 0 && usd < 0.005 ? '<$0.01' : `$${usd.toFixed(2)}`;
}

/** A length of time: `0.4s`, `12s`, `3m 05s`, `2h 10m`. */
export function duration(ms: number): string {
  if (ms < 9950) return `${Number((Math.max(ms, 0) / 1000).toFixed(1))}s`;
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${seconds}s`;
  const [count, large, small] =
    seconds < 3600 ? [seconds, 'm', 's'] : [Math.round(seconds / 60), 'h', 'm'];
  return `${Math.floor(count / 60)}${large} ${String(count % 60).padStart(2, '0')}${small}`;
}

/** How long something took, or has taken by `now`. */
export function elapsed(span: { startedAt: string; endedAt?: string | null }, now: number): string {
  const start = Date.parse(span.startedAt);
  if (span.endedAt) return duration(Date.parse(span.endedAt) - start);
  return duration(Math.floor((now - start) / 1000) * 1000);
}

/** How long ago, or after a week, the date. Text that is no time stays as it is. */
export function ago(time: string): string {
  const date = new Date(time);
  const ms = Date.now() - date.getTime();
  if (Number.isNaN(ms)) return time;
  if (ms > 7 * SPANS[0][1]) return shortDate(date);
  const span = SPANS.find(([, length]) => ms >= length);
  return span ? relative.format(-Math.floor(ms / span[1]), span[0]) : 'just now';
}

/** A date here, as `YYYY-MM-DD`. */
export function isoDay(date: Date): string {
  const utc = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
  return new Date(utc).toJSON().slice(0, 10);
}

/** A due date's day. Old stores hold words such as `tomorrow`, which have none. */
export function dueDay(dueDate: string): Date | undefined {
  const day = new Date(`${dueDate.slice(0, 10)}T00:00`);
  return /^\d{4}-/.test(dueDate) && !Number.isNaN(day.getTime()) ? day : undefined;
}

/** `Mar 4`, with the year if it is not this one. */
export function shortDate(date: Date): string {
  return (date.getFullYear() === new Date().getFullYear() ? dayThisYear : anyDay).format(date);
}

/** Where an attempt ran: `lane 2`, with the worker's name if it was on another machine. */
export function place({ lane, worker }: { lane: number | null; worker: string | null }): string {
  return [worker, lane !== null && `lane ${lane}`].filter(Boolean).join(' · ') || 'agent';
}

/** A step's id in its plan. A plan without ids gets long made-up ones, so then it is the task's. */
export function stepName({ id, taskId }: { id: string; taskId: string }): string {
  return id.length <= MAX_STEP_ID ? id : taskId;
}
