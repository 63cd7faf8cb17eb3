import { accessSync, constants, realpathSync } from 'node:fs';
import {
  decodeText,
  defaultStateDir,
  encodingOf,
  readBytes,
  TasklaneError,
  withLock,
  writeAtomically,
} from '@tasklane/base';
import type { PlanUnit } from './model.ts';
import { LIMITS } from './problems.ts';
import { hasDoneStatus, isDone } from './read/draft.ts';
import { type Found, findTasks, partsOfTask } from './read/find-tasks.ts';
import { readOutline } from './syntax/outline.ts';
import {
  ancestors,
  flatten,
  HEADING_MARK,
  isTickedHeading,
  lineOf,
  type Part,
} from './syntax/part.ts';

const HEADING_BOX = /^\s*#+ (?:T\d{3}:? )?\[[ xX]\] /;

/** Which tasks to tick or untick. */
export interface PlanMark {
  id: string;
  /** False unticks. The default is true. */
  done?: boolean | undefined;
}

/** How to mark a plan file. */
export interface PlanMarkOptions {
  /** The unit that the ids came from. */
  unit?: PlanUnit | undefined;
  /** Holds the lock. Processes that mark the same file must agree on it. */
  stateDir?: string | undefined;
}

/** What marking did. */
export interface PlanMarkResult {
  tasks: { id: string; line: number; done: boolean }[];
  /** The lines whose marks changed. */
  changedLines: number[];
}

/**
 * Ticks or unticks tasks in one write, safely across processes. Only marks change. If an id is not
 * in the file, throws `task_not_found` and changes nothing.
 */
export async function markPlanTasks(
  path: string,
  marks: PlanMark[],
  options: PlanMarkOptions = {},
): Promise<PlanMarkResult> {
  const file = realpathSync(path);
  return withLock({ stateDir: options.stateDir ?? defaultStateDir(), key: file }, async () => {
    const bytes = readBytes(file, LIMITS.bytes);
    const { text, ...result } = await markPlanText(decodeText(bytes, file), marks, options);
    if (result.changedLines.length > 0) {
      // Replacing a file needs only its folder's permission, and would override a read-only file.
      accessSync(file, constants.W_OK);
      await writeAtomically(file, encodeLike(bytes, text));
    }
    return result;
  });
}

/** The same change as `markPlanTasks`, made to a plan's text. */
export async function markPlanText(
  text: string,
  marks: PlanMark[],
  { unit }: Pick<PlanMarkOptions, 'unit'> = {},
): Promise<PlanMarkResult & { text: string }> {
  const found = findTasks(await readOutline(text), unit);
  const byId = new Map([...found.ids].map(([part, id]) => [id.toLowerCase(), part]));
  const wanted = new Map<Part, boolean>();
  const latest = new Map(marks.map((mark) => [mark.id.trim().toLowerCase(), mark]));
  const tasks = [...latest].map(([key, { id, done = true }]) => {
    const task = byId.get(key);
    if (!task) throw notFound(id, found);
    const boxes = partsOfTask(task, found).filter(({ box }) => box);
    const headingIsMarked =
      !task.box && HEADING_BOX.test(found.outline.lines[task.block.start] ?? '');
    if (boxes.length === 0 || headingIsMarked) boxes.push(task);
    // Unticking a task that is open would only wipe out the progress of its steps.
    if (done || isDone(task, found)) {
      for (const part of boxes) wanted.set(part, done);
    }
    return { task, done };
  });
  settleParents(
    tasks.map(({ task }) => task),
    wanted,
    found,
  );

  const bom = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const pieces = text.slice(bom.length).split(/(\r\n?|\n)/);
  const changedLines: number[] = [];
  for (const [part, done] of wanted) {
    const before = pieces[part.block.start * 2] ?? '';
    const marked = withMark(before, part, done);
    const staysDone =
      !done && !part.box && !HEADING_MARK.test(marked) && hasDoneStatus(part, found.outline.lines);
    const after = staysDone ? `${marked} [ ]` : marked;
    pieces[part.block.start * 2] = after;
    if (after !== before) changedLines.push(lineOf(part));
  }
  return {
    text: bom + pieces.join(''),
    tasks: tasks.map(({ task, done }) => ({
      id: found.ids.get(task) ?? '',
      line: lineOf(task),
      done,
    })),
    changedLines: changedLines.sort((a, b) => a - b),
  };
}

/** A parent is ticked with the last of its tasks, and unticked with any of them. */
function settleParents(tasks: Part[], wanted: Map<Part, boolean>, { roles }: Found): void {
  for (const parent of new Set(tasks.flatMap(ancestors))) {
    if (!parent.box || roles.get(parent) !== 'parent') continue;
    const children = flatten(parent).filter((part) => roles.get(part) === 'task');
    if (children.some((child) => wanted.get(child) === false)) wanted.set(parent, false);
    else if (children.every((child) => wanted.get(child) ?? child.box?.done))
      wanted.set(parent, true);
  }
}

function withMark(line: string, { box }: Part, done: boolean): string {
  if (box) {
    if (box.done === done) return line;
    return (
      line.slice(0, box.column) + (done ? 'x' : ' ') + line.slice(box.column + box.mark.length)
    );
  }
  // A section without boxes has nowhere else to record that it is done.
  const mark = HEADING_MARK.exec(line)?.[0];
  if (mark === undefined) return done ? `${line} [x]` : line;
  if (isTickedHeading(line) === done) return line;
  if (done) return line.replace(HEADING_MARK, mark.replace('[ ]', '[x]'));
  return line.replace(HEADING_MARK, /^\[x\]/i.test(mark) ? mark.replace(/x/i, ' ') : '');
}

function encodeLike(original: Buffer, text: string): Buffer {
  const encoding = encodingOf(original);
  if (encoding === 'utf-8')
    return Buffer.from(original.toString('utf8', 0, 3) === '\uFEFF' ? `\uFEFF${text}` : text);
  const bytes = Buffer.from(`\uFEFF${text}`, 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

function notFound(id: string, { ids }: Found): TasklaneError {
  const some = [...ids.values()].slice(0, 20).join(', ') + (ids.size > 20 ? ', …' : '');
  return new TasklaneError(
    'task_not_found',
    `The plan has no task ${JSON.stringify(id)}. Its ids are: ${some || 'none'}. Convert it again if it was edited, and pass the same unit as when converting.`,
  );
}
