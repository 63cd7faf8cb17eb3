import { clip, TasklaneError } from '@tasklane/base';
import type { Sql } from '../database/sql.ts';
import type { Session } from '../session.ts';
import { keyOf } from '../tasks/rows.ts';
import type { AttemptActivity, TaskAttempt, TaskAttemptChanges } from './types.ts';

const MAX_ACTIVITY_LINES = 200;
const MAX_ACTIVITY_LENGTH = 500;
const MAX_OUTPUT = 64_000;

const COLUMNS = Object.entries({
  runId: 'run',
  lane: 'lane',
  worker: 'worker',
  sessionId: 'session_id',
  startedAt: 'started_at',
  endedAt: 'ended_at',
  costUsd: 'cost_usd',
  outcome: 'outcome',
  summary: 'summary',
  checkOutput: 'check_output',
  commit: 'commit_id',
  detail: 'detail',
} satisfies Record<keyof TaskAttemptChanges, string>);
const SELECT = `SELECT a.id, t.id AS taskId,
  ${COLUMNS.map(([name, column]) => `a.${column} AS "${name}"`).join()}
  FROM attempts a JOIN tasks t ON t.key = a.task`;

/** A store's attempts, and the log of what each did. */
export class TaskAttempts {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Records an attempt at a task: one that is starting or, with an `outcome`, a finished one. */
  add(taskId: string, fields: TaskAttemptChanges = {}): TaskAttempt {
    return this.#session.change({}, ({ sql, at }) => {
      const query = 'INSERT INTO attempts (task, started_at) VALUES (?, ?)';
      return this.update(sql.insert(query, keyOf(sql, taskId), at), fields);
    });
  }

  /** Changes an attempt. Of a long check output, the end is kept. */
  update(id: number, changes: TaskAttemptChanges): TaskAttempt {
    return this.#session.change({}, ({ sql, at }) => {
      const { outcome, endedAt, summary, checkOutput, detail } = changes;
      const values: Record<string, unknown> = {
        ...changes,
        endedAt: outcome ? (endedAt ?? at) : endedAt,
        summary: summary && clip(summary, MAX_OUTPUT),
        checkOutput: checkOutput && tail(checkOutput),
        detail: detail && JSON.stringify(detail),
      };
      const given = COLUMNS.filter(([name]) => values[name] !== undefined);
      const assignments = given.map(([name, column]) => `${column} = @${name}`).join();
      if (assignments)
        sql.run(`UPDATE attempts SET ${assignments} WHERE id = @id`, { ...values, id });
      return this.get(id);
    });
  }

  /** An attempt that must exist. */
  get(id: number): TaskAttempt {
    const [attempt] = this.#session.database.read((sql) => select(sql, 'a.id', id));
    if (attempt) return attempt;
    throw new TasklaneError(
      'attempt_not_found',
      `This project has no attempt ${id}. Check the id.`,
    );
  }

  /** The attempts at a task, or those of a run, oldest first. */
  list(of: { taskId: string } | { runId: number }): TaskAttempt[] {
    return this.#session.database.read((sql) =>
      'runId' in of ? select(sql, 'a.run', of.runId) : select(sql, 'a.task', keyOf(sql, of.taskId)),
    );
  }

  /** Adds lines to an attempt's log, which keeps the last 200, of 500 characters each. */
  log(id: number, ...lines: string[]): void {
    this.#session.change({}, ({ sql, at }) => {
      let number = sql.number('SELECT max(number) FROM activity WHERE attempt = ?', id);
      if (number === 0) this.get(id);
      for (const line of lines) {
        sql.run(
          'INSERT INTO activity VALUES (?, ?, ?, ?)',
          id,
          ++number,
          at,
          clip(line, MAX_ACTIVITY_LENGTH),
        );
      }
      sql.run(
        'DELETE FROM activity WHERE attempt = ? AND number <= ?',
        id,
        number - MAX_ACTIVITY_LINES,
      );
    });
  }

  /** An attempt's log, oldest first. */
  activity(id: number): AttemptActivity[] {
    return this.#session.database.read((sql) =>
      sql.all('SELECT number, at, text FROM activity WHERE attempt = ? ORDER BY number', id),
    );
  }
}

function select(sql: Sql, column: string, value: number): TaskAttempt[] {
  return sql
    .all<Omit<TaskAttempt, 'detail'> & { detail: string }>(
      `${SELECT} WHERE ${column} = ? ORDER BY a.id`,
      value,
    )
    .map((row) => ({ ...row, detail: JSON.parse(row.detail) }));
}

function tail(text: string): string {
  return text.length > MAX_OUTPUT ? `…${text.slice(1 - MAX_OUTPUT)}` : text;
}
