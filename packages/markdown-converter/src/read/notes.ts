import { ancestors, flatten, type Part } from '../syntax/outline.ts';
import type { Found } from './find-tasks.ts';
import { HEADINGS, named } from './headings.ts';
import { toMarkdown } from './markdown.ts';

/** The text around the tasks, shared out among them. */
export interface Notes {
  /** What every task is told. */
  context: string;
  /** What the headings and boxes above a task say, outermost first. */
  above(task: Part): readonly string[];
}

/** Whatever is not a task speaks to the tasks of the section, or the parent box, that it is in. */
export function gatherNotes({ outline, ids, roles }: Found): Notes {
  const { root, title, lines } = outline;
  const holdsTasks = new Set([...ids.keys()].flatMap((task) => [task, ...ancestors(task)]));
  const isLeftOut = (part: Part): boolean =>
    holdsTasks.has(part) ||
    roles.get(part) === 'skipped' ||
    (part.kind === 'heading' && !saysSomething(part));
  const saysSomething = (heading: Part): boolean => {
    const inside = flatten(heading);
    if (inside.some((part) => roles.get(part) === 'context')) return true;
    if (named(heading, HEADINGS.scheduling)) return false;
    if (inside.some((part) => roles.get(part) === 'skipped')) return false;
    return inside.some(({ kind }) => kind !== 'heading' && kind !== 'comment' && kind !== 'rule');
  };
  const own = (part: Part) => flatten(part, (inner) => inner === title || isLeftOut(inner));

  const shared = [root, ...(title && !ids.has(title) ? [title] : [])];
  const known = new Map<Part | undefined, readonly string[]>();
  const notesOf = (part: Part | undefined): readonly string[] => {
    if (!part || shared.includes(part)) return [];
    const notes = known.get(part) ?? [...notesOf(part.parent), toMarkdown(own(part), lines)];
    known.set(part, notes);
    return notes;
  };
  return {
    context: toMarkdown(
      shared.flatMap((part) => own(part).slice(1)),
      lines,
    ),
    above: (task) => notesOf(task.parent),
  };
}
