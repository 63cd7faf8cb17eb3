import type { Plan, PlanTask } from '../model.ts';
import { LIMITS, overLimit } from '../problems.ts';

/**
 * The tasks that are not done, in a valid order, each depending on open tasks only. Where a done
 * task stands between two open ones, the later still waits for the earlier. With `parallel`, only
 * stated dependencies count.
 */
export function openPlanTasks(plan: Pick<Plan, 'tasks'>, { parallel = false } = {}): PlanTask[] {
  const open = new Map<string, PlanTask>();
  const behindDone = new Map<string, readonly string[]>();
  const known = new Map<readonly string[], readonly string[]>();
  let count = 0;
  const openAmong = (ids: readonly string[]): readonly string[] => {
    if (ids.every((id) => open.has(id))) return ids;
    const direct = ids.filter((id) => open.has(id));
    const through = new Set([...new Set(ids.map((id) => behindDone.get(id) ?? []))].flat());
    // What another prerequisite already waits for is left out, or the lists would keep growing.
    for (const implied of new Set([...direct, ...through].map((id) => open.get(id)?.dependsOn))) {
      for (const id of implied ?? []) through.delete(id);
    }
    return [...new Set([...direct, ...through])];
  };
  for (const task of plan.tasks) {
    const all = parallel ? task.statedDependsOn : task.dependsOn;
    const dependsOn = known.get(all) ?? openAmong(all);
    known.set(all, dependsOn);
    count += dependsOn.length;
    if (count > LIMITS.dependencies) throw overLimit('dependencies', 'dependencies');
    if (task.done) behindDone.set(task.id, dependsOn);
    else {
      const statedDependsOn = task.statedDependsOn.filter((id) => open.has(id));
      open.set(task.id, { ...task, dependsOn, statedDependsOn });
    }
  }
  return [...open.values()];
}
