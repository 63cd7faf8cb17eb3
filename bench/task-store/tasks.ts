import { openTaskStore, TASK_PRIORITIES, TASK_TYPES } from '@tasklane/task-store';
import { tempDir } from '@tasklane/testkit';

const VERBS = ['Add', 'Repair', 'Document', 'Measure', 'Simplify', 'Review', 'Remove'];
const THINGS = [
  'login',
  'billing',
  'export',
  'cache',
  'upload',
  'report',
  'audit',
  'queue',
  '数据库',
  'theme',
  'webhook',
];

/** The texts of task `n`, the same for every contender. */
export function textsOf(n: number): { title: string; description: string } {
  const thing = THINGS[n % THINGS.length];
  return {
    title: `${VERBS[n % VERBS.length]} the ${thing} step ${n}`,
    description: `Customers meet this in ${thing}. Cover the change with a test, and note case ${n % 997}.`,
  };
}

/** A project of planned tasks, of which nine in ten wait for the tenth. */
export async function seedTracker(size: number): Promise<string> {
  const dir = tempDir({}, 'bench');
  const store = await openTaskStore(dir);
  store.transaction(() => {
    let blocker = '';
    for (let n = 0; n < size; n++) {
      const { id } = store.createTask({
        ...textsOf(n),
        type: TASK_TYPES[n % TASK_TYPES.length],
        priority: TASK_PRIORITIES[n % TASK_PRIORITIES.length],
        stage: 'planned',
        dependsOn: n % 10 === 0 ? [] : [blocker],
      });
      if (n % 10 === 0) blocker = id;
    }
  });
  store.close();
  return dir;
}

/** A project with one long checklist. */
export async function seedChecklist(size: number): Promise<string> {
  const dir = tempDir({}, 'bench');
  const store = await openTaskStore(dir);
  store.checklist.start({
    goal: 'Ship',
    items: Array.from({ length: size }, (_, n) => textsOf(n)),
  });
  store.close();
  return dir;
}
