import type { Sql } from '../database/sql.ts';
import type { Session } from '../session.ts';
import type { Change } from '../tasks/change.ts';
import { invalid, quote } from '../tasks/fields.ts';
import { addLink, dropBlockers } from '../tasks/links.ts';
import { keyOf, selectTasks, taskAt } from '../tasks/rows.ts';
import { arrange, FROM_SUBTASKS } from '../tasks/subtasks.ts';
import type { TaskAuthor } from '../tasks/types.ts';
import { createTask, updateTask } from '../tasks/write.ts';
import type { NewPlanStep, NewStoredPlan, StoredPlan, StoredPlanStep } from './types.ts';

/** A store's plans: tasks with ordered subtasks that carry the plan's own ids. */
export class StoredPlans {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  /**
   * Stores a plan in one transaction, or brings the one with its key up to date. Steps are matched
   * by `stepId`; new ones are planned chores; the plan's earlier steps that are gone are archived.
   */
  save({ key, steps, ...fields }: NewStoredPlan, author: TaskAuthor = {}): StoredPlan {
    return this.#session.add(author, (change) => {
      const { sql } = change;
      let plan = planNamed(sql, key);
      if (plan === undefined) {
        plan = createTask(change, { type: 'chore', stage: 'in-progress', ...fields });
        sql.run('INSERT INTO plans (task, name) VALUES (?, ?)', plan, key);
      } else updateTask(change, plan, { archived: false, ...fields });

      const kept = new Set(saveSteps(change, plan, plan, steps));
      const query = 'SELECT key FROM tasks JOIN plan_steps ON task = key WHERE parent = ?';
      for (const step of sql.column<number>(query, plan)) {
        if (!kept.has(step)) updateTask(change, step, { archived: true });
      }
      return readPlan(sql, plan);
    });
  }

  /** Adds steps below `parentId`, which is the plan's own task or one of its steps. */
  addSteps(
    planId: string,
    parentId: string,
    steps: NewPlanStep[],
    author: TaskAuthor = {},
  ): StoredPlanStep[] {
    return this.#session.change(author, (change) => {
      const { sql } = change;
      const keys = saveSteps(change, keyOf(sql, planId), keyOf(sql, parentId), steps);
      return keys.map((key) => ({ ...taskAt(sql, key), ...stepFields(sql, key) }));
    });
  }

  /** The plan that was saved under a key. */
  find(key: string): StoredPlan | undefined {
    return this.#session.database.read((sql) => {
      const plan = planNamed(sql, key);
      return plan === undefined ? undefined : readPlan(sql, plan);
    });
  }

  /** Any task, such as a checklist, read as a plan. */
  get(taskId: string): StoredPlan {
    return this.#session.database.read((sql) => readPlan(sql, keyOf(sql, taskId)));
  }
}

function planNamed(sql: Sql, name: string): number | undefined {
  return sql.column<number>('SELECT task FROM plans WHERE name = ?', name)[0];
}

function stepNamed(sql: Sql, plan: number, stepId: string): number | undefined {
  return sql.column<number>(
    'SELECT task FROM plan_steps WHERE plan = ? AND step_id = ?',
    plan,
    stepId,
  )[0];
}

function saveSteps(change: Change, plan: number, parent: number, steps: NewPlanStep[]): number[] {
  const { sql } = change;
  const parentId = taskAt(sql, parent).id;
  const seen = new Set<string>();
  const saved = steps.map(({ stepId, dependsOn = [], detail = {}, ...fields }) => {
    if (seen.has(stepId)) throw invalid(`Two steps have the id ${quote(stepId)}. Rename one.`);
    seen.add(stepId);
    let key = stepNamed(sql, plan, stepId);
    if (key === undefined)
      key = createTask(change, { type: 'chore', stage: 'planned', ...fields, parentId });
    else updateTask(change, key, { archived: false, ...fields });
    sql.run(
      'INSERT OR REPLACE INTO plan_steps VALUES (?, ?, ?, ?)',
      key,
      plan,
      stepId,
      JSON.stringify(detail),
    );
    return { key, stepId, dependsOn };
  });
  const wanted = saved.map(({ key, stepId, dependsOn }) => {
    const blockers = dependsOn.map((other) => {
      const blocker = stepNamed(sql, plan, other);
      if (blocker !== undefined) return blocker;
      throw invalid(
        `Step ${quote(stepId)} depends on ${quote(other)}, which the plan lacks. Correct the id.`,
      );
    });
    return { key, blockers };
  });
  // All old links go first: a reversed dependency is no cycle. Links to outside the plan stay.
  const outside = `SELECT source FROM links WHERE target = ? AND type = 'blocks'
    AND NOT EXISTS (SELECT 1 FROM plan_steps WHERE task = source AND plan = ?)`;
  for (const { key, blockers } of wanted) {
    dropBlockers(change, key, [...blockers, ...sql.column<number>(outside, key, plan)]);
  }
  for (const { key, blockers } of wanted) {
    for (const blocker of blockers) addLink(change, key, 'depends-on', blocker);
  }
  const keys = saved.map(({ key }) => key);
  arrange(sql, keys);
  return keys;
}

function readPlan(sql: Sql, plan: number): StoredPlan {
  const [key = null] = sql.column<string>('SELECT name FROM plans WHERE task = ?', plan);
  return { key, task: taskAt(sql, plan), steps: stepsBelow(sql, plan) };
}

function stepsBelow(sql: Sql, parent: number): StoredPlanStep[] {
  return selectTasks(sql, FROM_SUBTASKS, parent).flatMap((task) => {
    const key = keyOf(sql, task.id);
    return [
      { ...task, ...stepFields(sql, key) },
      ...(task.subtaskCount > 0 ? stepsBelow(sql, key) : []),
    ];
  });
}

function stepFields(
  sql: Sql,
  key: number,
): Pick<StoredPlanStep, 'stepId' | 'dependsOn' | 'detail'> {
  const step = sql.get<{ step_id: string; detail: string }>(
    'SELECT step_id, detail FROM plan_steps WHERE task = ?',
    key,
  );
  return {
    stepId: step?.step_id ?? null,
    detail: JSON.parse(step?.detail ?? '{}'),
    dependsOn: sql.column<string>(
      `SELECT id FROM links l JOIN tasks ON key = source WHERE target = ? AND l.type = 'blocks' AND NOT hidden`,
      key,
    ),
  };
}
