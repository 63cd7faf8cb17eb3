import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openTaskStore, type TaskStore } from '@tasklane/gateway';
import { cleanEnv, freePort, onCleanUp, tempDir } from '@tasklane/testkit';
import { seedTracker, textsOf } from '../task-store/tasks.ts';
import type { Case, Subject } from './subject.ts';

/** Opens a store until clean-up. */
export async function storeIn(dir: string): Promise<TaskStore> {
  const store = await openTaskStore(dir);
  onCleanUp(() => store.close());
  return store;
}

/** The tracker's tools and commands, on a store of many tasks. */
export const tracker: Subject = {
  unit: 'tasks',
  sizes: [10, 2000, 20_000],
  async make(size) {
    const dir = await seedTracker(size);
    const store = await storeIn(dir);
    const id = store.listTasks({ limit: size }).tasks.at(-1)?.id ?? '';
    const { title } = textsOf(size - 1);
    const newTask = (title: string) => store.createTask({ title }).id;
    const total = () => store.projectInfo().total;
    const saved = join(tempDir(), 'tasks.jsonl');
    const lines: string[] = [];
    store.exportLines((line) => lines.push(line));
    writeFileSync(saved, lines.join('\n'));

    const add: Case = (word) => ({
      ...{ args: { title: word, type: 'fix' }, argv: [word] },
      library: () => store.createTask({ title: word, type: 'fix' }),
      holds: () => store.listTasks({ query: word }).total === 1,
    });
    const show: Case = () => ({
      ...{ args: { task_id: id }, argv: [id], says: title },
      library: () => store.getTask(id),
    });
    const update: Case = (word) => ({
      ...{ args: { task_id: id, assignee: word }, argv: [id, '--assignee', word] },
      library: () => store.updateTask(id, { assignee: word }),
      holds: () => store.findTask(id)?.assignee === word,
    });
    const search: Case = () => ({
      ...{ args: { query: 'billing' }, argv: ['--query', 'billing'], says: textsOf(1).title },
      library: () => store.listTasks({ query: 'billing' }),
    });
    const comment: Case = (word) => ({
      ...{ args: { task_id: id, body: word }, argv: [id, word] },
      library: () => store.addComment(id, word),
      holds: () => store.getComments(id).at(-1)?.body === word,
    });
    const next: Case = (word) => {
      const urgent = { priority: 'high', stage: 'planned', dueDate: '2020-01-01' } as const;
      const { id } = store.createTask({ title: word, ...urgent });
      return {
        ...{ args: { claim: true }, argv: ['--claim'], says: word },
        library: () => store.nextTask({ claim: true }),
        holds: () => store.findTask(id)?.stage === 'in-progress',
      };
    };
    return {
      dir,
      env: cleanEnv({ CLAUDE_TASKS_PORT: String(await freePort()) }),
      tools: {
        ...{ create_task: add, get_task: show, update_task: update, list_tasks: search },
        ...{ add_comment: comment, next_task: next },
        link_tasks(word) {
          const from = newTask(word);
          return {
            args: { from_task_id: from, to_task_id: id, link_type: 'depends-on' },
            library: () => store.linkTasks(from, 'depends-on', id),
            holds: () => store.unlinkTasks(from, 'depends-on', id),
          };
        },
        get_project_info: () => ({
          library: () => store.projectInfo(),
          says: new RegExp(`(Total tasks: |"total":)${total()}\\b`),
        }),
      },
      commands: {
        ...{ 'tasks add': add, 'tasks show': show, 'tasks update': update, 'tasks list': search },
        ...{ 'tasks comment': comment, 'tasks next': next },
        export(word) {
          const file = join(dir, word);
          const lines: string[] = [];
          return {
            argv: [file],
            library() {
              store.exportLines((line) => lines.push(line));
              writeFileSync(file, lines.join('\n'));
            },
            holds: () => readFileSync(file, 'utf8').includes(title),
          };
        },
        async import() {
          const empty = await storeIn(tempDir());
          return {
            argv: [saved, '--root', empty.root],
            library: () => empty.importFile(saved),
            holds: () => empty.projectInfo().total === size,
          };
        },
        board: () => ({ stays: true, says: /^http:\/\/(127\.0\.0\.1|localhost):\d+/ }),
      },
    };
  },
};
