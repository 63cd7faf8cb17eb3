import { type Call, fitItems, REPLY_BUDGET } from '@tasklane/mcp-kit';
import type { Checklist } from '../checklist/checklist.ts';
import type { ChecklistItem, ChecklistState } from '../checklist/types.ts';
import { fraction } from '../text/checklist-text.ts';
import { shortLine } from '../text/task-text.ts';

/** A list up to this long is shown whole, if it fits. Of a longer one, a window is more use. */
const WHOLE = 300;
const WINDOW = 60;
const MAX_TEXT = 5000;

/** The checklist as markdown, without its context. */
export async function summarize(
  list: Checklist,
  withDescriptions: boolean,
  call: Call,
): Promise<string> {
  const state = read(list);
  const head = `# Task: ${await call.fit(state.goal, MAX_TEXT)}\n\n## Progress: ${fraction(state)}\n\n## Checklist\n`;
  const row = ({ index, done, title, description }: ChecklistItem) =>
    `${index}. [${done ? 'x' : ' '}] ${shortLine(title, MAX_TEXT)}` +
    (withDescriptions && description ? `\n   ${shortLine(description, MAX_TEXT)}` : '');
  const items = fitAround(state, state.items, row, REPLY_BUDGET - head.length);
  const cut = cutNotice(state, items);
  return [head, ...items.map(row), ...(cut ? ['', cut] : [])].join('\n');
}

/** The checklist as JSON, with the context of the current item only. */
export async function detail(list: Checklist, call: Call): Promise<object> {
  const state = read(list);
  const whole = toDetails(state);
  if (JSON.stringify(whole).length <= REPLY_BUDGET) return whole;

  const fit = (text: string) => call.fit(text, MAX_TEXT);
  const { current } = state;
  const shortCurrent = current && {
    ...current,
    description: await fit(current.description),
    context: await fit(current.context),
  };
  const short = {
    ...state,
    goal: await fit(state.goal),
    context: await call.fit(state.context, 2 * MAX_TEXT),
    notes: fitItems(state.notes.toReversed(), JSON.stringify, MAX_TEXT).reverse(),
    resources: fitItems(state.resources, JSON.stringify, MAX_TEXT / 2),
  };
  const room = REPLY_BUDGET - JSON.stringify(toDetails({ ...short, items: [] })).length;
  const all = state.items.map((item) => (item.index === shortCurrent?.index ? shortCurrent : item));
  const items = fitAround(state, all, (item) => JSON.stringify(toTask(item, state)), room);
  const omitted =
    short.notes.length < state.notes.length || short.resources.length < state.resources.length;
  return {
    ...toDetails({ ...short, items }),
    ...(omitted && {
      omitted: `Shown: the last ${short.notes.length} of ${state.notes.length} notes and ${short.resources.length} of ${state.resources.length} resources. "tasklane tasks show ${state.id}" gives all.`,
    }),
  };
}

function read(list: Checklist): ChecklistState {
  const window = list.read({ maxItems: WINDOW });
  return window.total > WINDOW && window.total <= WHOLE ? list.read() : window;
}

function toDetails(state: ChecklistState) {
  const { completed, total, percentage } = state;
  return {
    ultimate_goal: { description: state.goal },
    current_task_index: state.current?.index ?? -1,
    tasks: state.items.map((item) => toTask(item, state)),
    context_for_all_tasks: state.context,
    progress: { completed, total, percentage },
    metadata: {
      created_at: state.createdAt,
      updated_at: state.updatedAt,
      tags: state.tags,
      priority: state.priority,
      estimated_completion_time: state.estimate,
    },
    notes: state.notes.map(({ at, body }) => ({ timestamp: at, content: body })),
    resources: state.resources.map((resource) => ({
      ...resource,
      description: resource.description ?? '',
    })),
    window: cutNotice(state, state.items),
  };
}

function toTask(
  { index, title, description, context, done }: ChecklistItem,
  { current }: ChecklistState,
) {
  const isCurrent = index === current?.index;
  return {
    index,
    task: title,
    detailed_description: description,
    done,
    is_current: isCurrent,
    ...(isCurrent && { context_and_plan: context }),
  };
}

/** The current item, as many after it as fit, and then those before it. */
function fitAround(
  { current }: ChecklistState,
  items: ChecklistItem[],
  render: (item: ChecklistItem) => string,
  budget: number,
): ChecklistItem[] {
  const found = items.findIndex(({ index }) => index === current?.index);
  const at = found === -1 ? Math.max(0, items.length - 1) : found;
  const ahead = items.slice(at, at + Math.max(1, fitItems(items.slice(at), render, budget).length));
  const room = ahead.reduce((left, item) => left - render(item).length - 1, budget);
  return [...fitItems(items.slice(0, at).reverse(), render, room).reverse(), ...ahead];
}

function cutNotice({ id, total }: ChecklistState, items: ChecklistItem[]): string | undefined {
  if (items.length === total) return undefined;
  return `Only items ${items[0]?.index} to ${items.at(-1)?.index} of ${total} are shown. list_tasks with parent_id ${id} gives all.`;
}
