import { TasklaneError } from '@tasklane/base';
import type { Database } from '../database/database.ts';
import type { Sql } from '../database/sql.ts';
import type { Session } from '../session.ts';
import { keyOf } from '../tasks/rows.ts';
import { forgetRun, holdRun, isHeld } from './liveness.ts';
import type { RunNode, StoredRun, StoredRunChanges } from './types.ts';

type Row = Omit<StoredRun, 'live' | 'detail' | 'stopRequested'> & {
  detail: string;
  stopRequested: number;
};

const SELECT = `SELECT r.id, t.id AS taskId, status, lanes, cost_usd AS costUsd,
  started_at AS startedAt, ended_at AS endedAt, note, stop_requested AS stopRequested, detail
  FROM runs r JOIN tasks t ON t.key = r.task`;

/** The row keys of the tasks that are being run now. */
export function runningTasks(database: Database, sql: Sql): number[] {
  return unended(sql).flatMap(({ id, task }) => (isHeld(database, id) ? [task] : []));
}

/** A store's runs. A run is live from `start` until `end`, or until its process ends. */
export class StoredRuns {
  readonly #session: Session;
  readonly #held = new Map<number, () => void>();

  constructor(session: Session) {
    this.#session = session;
  }

  /** Whether this object holds a live run. */
  get holdsAny(): boolean {
    return this.#held.size > 0;
  }

  /** Starts a run of a task. Throws `already_running` if it has a live one. */
  start(taskId: string, fields: StoredRunChanges = {}): StoredRun {
    const { database } = this.#session;
    const { status = 'running', lanes = 1, costUsd = 0, detail = {} } = fields;
    let id = 0;
    try {
      return this.#session.change({}, ({ sql, at }) => {
        const task = keyOf(sql, taskId);
        this.#closeDead(sql, at);
        if (unended(sql).some((run) => run.task === task)) {
          throw new TasklaneError(
            'already_running',
            `${taskId} is already being run. Wait for that run, or stop it first.`,
          );
        }
        id = sql.insert(
          'INSERT INTO runs (task, status, lanes, cost_usd, started_at, detail) VALUES (?, ?, ?, ?, ?, ?)',
          ...[task, status, lanes, costUsd, at, JSON.stringify(detail)],
        );
        // Before the commit, so that nobody sees the run without its lock.
        this.#held.set(id, holdRun(database, id));
        return this.get(id);
      });
    } catch (error) {
      this.#release(id);
      throw error;
    }
  }

  /** Changes a run. */
  update(id: number, { status, lanes, costUsd, note, detail }: StoredRunChanges): StoredRun {
    return this.#session.database.change((sql) => {
      sql.run(
        `UPDATE runs SET status = coalesce(?, status), lanes = coalesce(?, lanes),
           cost_usd = coalesce(?, cost_usd), detail = coalesce(?, detail) WHERE id = ?`,
        ...[status, lanes, costUsd, detail && JSON.stringify(detail), id],
      );
      if (note !== undefined) sql.run('UPDATE runs SET note = ? WHERE id = ?', note, id);
      return this.get(id);
    });
  }

  /** Asks a run to stop. Its own process, which may be another, acts on that. */
  requestStop(id: number): void {
    this.#session.database.change((sql) =>
      sql.run('UPDATE runs SET stop_requested = 1 WHERE id = ?', id),
    );
  }

  /** Replaces a run's graph. Each node comes after those that it waits for. */
  setNodes(id: number, nodes: readonly RunNode[]): void {
    this.#session.database.change((sql) => {
      sql.run('DELETE FROM run_nodes WHERE run = ?', id);
      for (const [rank, node] of nodes.entries()) {
        sql.run(
          'INSERT INTO run_nodes VALUES (?, ?, ?, ?)',
          id,
          node.id,
          rank,
          JSON.stringify(node),
        );
      }
    });
  }

  /** Replaces one node of a run's graph. */
  updateNode(id: number, node: RunNode): void {
    const query = 'UPDATE run_nodes SET node = ? WHERE run = ? AND id = ?';
    this.#session.database.change((sql) => sql.run(query, JSON.stringify(node), id, node.id));
  }

  /** A run's graph, in order. What was under way when its process died is `waiting` again. */
  nodes(id: number): RunNode[] {
    return this.#session.database.read((sql) => {
      const { live } = this.get(id);
      const query = 'SELECT node FROM run_nodes WHERE run = ? ORDER BY rank';
      return sql.column<string>(query, id).map((text): RunNode => {
        const node: RunNode = JSON.parse(text);
        const isCutOff = !live && (node.state === 'running' || node.state === 'checking');
        return isCutOff ? { ...node, state: 'waiting', activity: undefined } : node;
      });
    });
  }

  /** Ends a run. Its attempts that are still open become `interrupted`. */
  end(id: number, changes: StoredRunChanges & { status: string }): StoredRun {
    const run = this.#session.change({}, ({ sql, at }) => {
      close(sql, id, at);
      return this.update(id, changes);
    });
    this.#release(id);
    return run;
  }

  /** A run that must exist. */
  get(id: number): StoredRun {
    const [run] = this.#session.database.read((sql) => this.#select(sql, 'WHERE r.id = ?', id));
    if (run) return run;
    throw new TasklaneError('run_not_found', `This project has no run ${id}. Check the id.`);
  }

  /** The runs of a task, or of the whole project, newest first. */
  list({ taskId, limit = 50 }: { taskId?: string; limit?: number } = {}): StoredRun[] {
    const order = 'ORDER BY r.id DESC LIMIT ?';
    return this.#session.database.read((sql) =>
      taskId === undefined
        ? this.#select(sql, order, limit)
        : this.#select(sql, `WHERE r.task = ? ${order}`, keyOf(sql, taskId), limit),
    );
  }

  /** Lets go of every run that this object started. They then count as interrupted. */
  releaseAll(): void {
    for (const id of this.#held.keys()) this.#release(id);
  }

  #release(id: number): void {
    this.#held.get(id)?.();
    this.#held.delete(id);
  }

  #closeDead(sql: Sql, at: string): void {
    const { database } = this.#session;
    for (const { id } of unended(sql).filter(({ id }) => !isHeld(database, id))) {
      close(sql, id, at);
      forgetRun(database, id);
    }
  }

  #select(sql: Sql, rest: string, ...values: unknown[]): StoredRun[] {
    return sql.all<Row>(`${SELECT} ${rest}`, ...values).map((row) => {
      const live = row.endedAt === null && isHeld(this.#session.database, row.id);
      const status = live || row.endedAt !== null ? row.status : 'interrupted';
      return {
        ...row,
        status,
        live,
        stopRequested: row.stopRequested === 1,
        detail: JSON.parse(row.detail),
      };
    });
  }
}

function unended(sql: Sql): { id: number; task: number }[] {
  return sql.all('SELECT id, task FROM runs WHERE ended_at IS NULL');
}

function close(sql: Sql, id: number, at: string): void {
  sql.run(`UPDATE runs SET status = 'interrupted', ended_at = ? WHERE id = ?`, at, id);
  sql.run(
    `UPDATE attempts SET outcome = 'interrupted', ended_at = ? WHERE run = ? AND ended_at IS NULL`,
    ...[at, id],
  );
}
