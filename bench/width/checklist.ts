import type { ChecklistState } from '@tasklane/gateway';
import { tempDir } from '@tasklane/testkit';
import { textsOf } from '../task-store/tasks.ts';
import { type Subject, times } from './subject.ts';
import { storeIn } from './tracker.ts';

/** The checklist's tools, on a list of many items. */
export const checklist: Subject = {
  unit: 'items',
  sizes: [10, 300, 3000],
  async make(size) {
    const dir = tempDir();
    const { checklist: list } = await storeIn(dir);
    const items = times(size, textsOf);
    const restart = () => list.start({ goal: 'Ship', items });
    restart();
    const index = size - 1;
    const change = (
      args: Record<string, unknown>,
      library: () => unknown,
      holds: (state: ChecklistState) => unknown,
    ) => ({ args, library, holds: () => holds(list.read()) });
    const mark = (done: boolean) => () => {
      list.updateItem(index, { done: !done });
      return change(
        { index },
        () => list.updateItem(index, { done }),
        ({ items }) => items[index]?.done === done,
      );
    };
    const reading = () => ({ library: () => list.read(), says: list.read().current?.title });

    return {
      dir,
      tools: {
        update_task_description: (goal) =>
          change(
            { task_description: goal },
            () => list.update({ goal }),
            (now) => now.goal === goal,
          ),
        update_context: (context) =>
          change(
            { context_for_all_tasks: context },
            () => list.update({ context }),
            (now) => now.context === context,
          ),
        update_metadata: (tag) =>
          change(
            { tags: [tag] },
            () => list.update({ tags: [tag] }),
            ({ tags }) => tags[0] === tag,
          ),
        add_checklist_item: (title) =>
          change(
            { task: title, position: 1 },
            () => list.addItem({ title }, 1),
            ({ items }) => items[1]?.title === title,
          ),
        update_checklist_item: (title) =>
          change(
            { index, task: title },
            () => list.updateItem(index, { title }),
            ({ items }) => items[index]?.title === title,
          ),
        mark_task_done: mark(true),
        mark_task_undone: mark(false),
        remove_checklist_item(title) {
          list.addItem({ title }, 1);
          return change(
            { index: 1 },
            () => list.removeItem(1),
            ({ items }) => items[1]?.title !== title,
          );
        },
        reorder_checklist_item(title) {
          list.updateItem(index, { title });
          return change(
            { from_index: index, to_index: 1 },
            () => list.moveItem(index, 1),
            ({ items }) => items[1]?.title === title,
          );
        },
        add_note: (content) =>
          change(
            { content },
            () => list.addNote(content),
            ({ notes }) => notes.at(-1)?.body === content,
          ),
        add_resource(name) {
          const resource = { name, url: `docs/${name}.md` };
          return change(
            resource,
            () => list.addResource(resource),
            ({ resources }) => resources.at(-1)?.name === name,
          );
        },
        get_checklist_summary: reading,
        get_current_task_details: reading,
        clear_task() {
          return { library: () => list.clear(), holds: () => !list.exists && restart() };
        },
        initialize_task: (goal) =>
          change(
            {
              task_description: goal,
              initial_checklist: items.map(({ title, description }) => ({
                task: title,
                detailed_description: description,
              })),
            },
            () => list.start({ goal, items }),
            (now) => now.goal === goal && now.total === size,
          ),
      },
    };
  },
};
