import { ancestors, flatten, type Part } from '../syntax/part.ts';
import type { Found } from './find-tasks.ts';
import { named } from './headings.ts';
import { toMarkdown } from './markdown.ts';

/** Notes that would make the agent of one task run the whole plan, or finish a whole phase. */
const WHOLE_PLAN_NOTE = /^>\s*\*\*For (?:agentic workers|Claude)\b|^\*\*Checkpoint:?\*\*/i;

/** The text around the tasks, shared out among them. */
export interface Notes {
  /** What every task is told. */
  context: string;
  /** What the headings and boxes above a task say, outermost first. */
  above(task: Part): readonly string[];
}

/** Whatever is not a task speaks to the tasks of the section, or the parent box, that it is in. */
export function gatherNotes({ outline, dialect, ids, roles }: Found): Notes {
  const { root, title, lines } = outline;
  const holdsTasks = new Set([...ids.keys()].flatMap((task) => [task, ...ancestors(task)]));
  const captionAbove = new Map([root, ...outline.headings].flatMap((s) => groupsOf(s, roles)));
  const captions = new Set(captionAbove.values());
  const isLeftOut = (part: Part): boolean =>
    holdsTasks.has(part) ||
    captions.has(part) ||
    roles.get(part) === 'skipped' ||
    part.kind === 'comment' ||
    part.kind === 'rule' ||
    WHOLE_PLAN_NOTE.test(part.words) ||
    (part.kind === 'heading' && (isUnsaid(part) || part.children.every(isLeftOut)));
  const isUnsaid = (heading: Part) =>
    [dialect.skipped, dialect.unsaid].some((pattern) => pattern && named(heading, pattern)) &&
    !flatten(heading).some((part) => roles.get(part) === 'context');
  const own = (part: Part) => flatten(part, (inner) => inner === title || isLeftOut(inner));

  const shared = [root, ...(title && !ids.has(title) ? [title] : [])];
  const known = new Map<Part | undefined, readonly string[]>();
  const notesOf = (part: Part | undefined): readonly string[] => {
    if (!part || shared.includes(part)) return [];
    const notes = known.get(part) ?? [...above(part), toMarkdown(own(part), lines)];
    known.set(part, notes);
    return notes;
  };
  const above = (part: Part) => notesOf(captionAbove.get(part) ?? part.parent);
  return {
    context: toMarkdown(
      shared.flatMap((part) => own(part).slice(1)),
      lines,
    ),
    above,
  };
}

/** Where lines such as `**Backend**` divide a section's boxes, pairs each item with its line. */
function groupsOf({ children }: Part, roles: Found['roles']): [item: Part, caption: Part][] {
  const pairs: [Part, Part][] = [];
  let caption: Part | undefined;
  for (const part of children) {
    if (part.kind !== 'item' || !roles.has(part) || roles.get(part) === 'context') continue;
    if (part.leadIn?.caption === part.leadIn?.words) caption = part.leadIn ?? caption;
    if (caption) pairs.push([part, caption]);
  }
  return pairs.some(([, other]) => other !== caption) ? pairs : [];
}
