import { TasklaneError } from '@tasklane/base';
import * as z from 'zod';
import { progressOf } from '../checklist/read.ts';
import type { ChecklistProgress } from '../checklist/types.ts';
import { addResource, settleGoal, startChecklist } from '../checklist/write.ts';
import type { Session } from '../session.ts';
import { TASK_PRIORITIES } from '../tasks/types.ts';
import { addComment } from '../tasks/write.ts';
import { shortLine } from '../text/task-text.ts';

// That server checked nothing, so its files hold whatever a client sent.
const text = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => String(value ?? ''));
const flag = z.union([z.boolean(), z.stringbool()]).nullish().transform(Boolean);
const list = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

const File = z.object({
  task_description: text,
  context_for_all_tasks: text,
  checklist: z.array(
    z.object({ task: text, detailed_description: text, context_and_plan: text, done: flag }),
  ),
  metadata: z
    .object({
      created_at: text,
      updated_at: text,
      tags: list(text),
      priority: text,
      estimated_completion_time: text,
    })
    .nullish(),
  notes: list(z.object({ timestamp: text, content: text })),
  resources: list(z.object({ name: text, url: text, description: text })),
});

/** Makes a divide-and-conquer file the current checklist. */
export function importChecklist(session: Session, json: string, file: string): ChecklistProgress {
  const { checklist, metadata, notes, resources, ...data } = parse(json, file);
  const priority = TASK_PRIORITIES.find((name) => name === metadata?.priority.trim().toLowerCase());
  // A priority that we don't have stays, as a tag.
  const otherPriority = metadata?.priority && !priority ? [metadata.priority] : [];
  return session.add({}, (change) => {
    const at = (time = '') => ({ ...change, at: new Date(time).toJSON() ?? change.at });
    const goal = startChecklist(at(metadata?.created_at), {
      goal: data.task_description,
      context: data.context_for_all_tasks,
      tags: [...(metadata?.tags ?? []), ...otherPriority],
      priority,
      estimate: metadata?.estimated_completion_time,
      items: checklist.map((item) => ({
        title: filled(item.task),
        description: item.detailed_description,
        context: item.context_and_plan,
        done: item.done,
      })),
    });
    for (const note of notes) addComment(at(note.timestamp), goal, filled(note.content));
    for (const { name, url, description } of resources) {
      addResource(change, goal, { name: filled(name), url: filled(url), description });
    }
    settleGoal(at(metadata?.updated_at), goal);
    return progressOf(change.sql, goal);
  });
}

function filled(value: string): string {
  return value.trim() === '' ? '(empty)' : value;
}

function parse(json: string, file: string): z.output<typeof File> {
  try {
    return File.parse(JSON.parse(json));
  } catch (cause) {
    const [issue] = cause instanceof z.ZodError ? cause.issues : [];
    const problem = issue
      ? `${z.core.toDotPath(issue.path) || 'its top level'}: ${issue.message}`
      : shortLine(String(cause));
    throw new TasklaneError(
      'invalid_import',
      `${file} is neither a Tasklane export nor a divide-and-conquer file (${problem}). Nothing was changed; check the file.`,
      { cause },
    );
  }
}
