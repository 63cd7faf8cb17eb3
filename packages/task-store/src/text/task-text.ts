import { clip, oneLine } from '@tasklane/base';
import type { TasksNotReady } from '../tasks/next.ts';
import type { TaskDetails, TaskEvent, TaskLink, TaskSummary } from '../tasks/types.ts';

/** Keeps the leading rows that fit a number of characters. */
export type FitRows = (rows: string[], budget: number) => string[];

const MAX_ROW_TITLE = 300;
const MAX_HISTORY_VALUE = 80;

/** Text on one line, so that it can't pass for another row. */
export function shortLine(text: string, max = MAX_ROW_TITLE): string {
  return clip(oneLine(text), max);
}

/** `MAP-0001 [feat] [medium] [planned] Title` */
export function taskRow({ id, type, priority, stage, title }: TaskSummary): string {
  return `${id} [${type}] [${priority}] [${stage}] ${shortLine(title)}`;
}

/** A task in full. With `fit`, each list keeps to its share of a reply and says what it left out. */
export function describeTask(task: TaskDetails, fit: FitRows = (rows) => rows): string {
  const { totals } = task;
  const section = (name: string, rows: string[], total: number, budget: number, keep = 'first') => {
    if (total === 0) return [];
    const shown = keep === 'first' ? fit(rows, budget) : fit(rows.toReversed(), budget).reverse();
    const cut = `; the ${keep} ${shown.length} are shown, "tasklane tasks show ${task.id}" gives all`;
    return [`${name} (${total}${shown.length < total ? cut : ''}):\n${shown.join('\n')}`];
  };
  const comments = task.comments.map(
    ({ at, author, body }) => `- ${at} ${who(author)}: ${indent(body)}`,
  );
  const resources = task.resources.map(({ name, url, description }) =>
    shortLine(`- ${name}: ${url} ${description ?? ''}`, 2000),
  );
  return [
    [`${task.id} — ${indent(task.title)}`, ...fieldLines(task)].join('\n'),
    ...(task.description ? [`Description:\n  ${indent(task.description)}`] : []),
    ...(task.context ? [`Context:\n  ${indent(task.context)}`] : []),
    ...section('Links', task.links.map(linkRow), totals.links, 3000),
    ...section(
      'Subtasks',
      task.subtasks.map((subtask) => `- ${taskRow(subtask)}`),
      task.subtaskCount,
      5000,
    ),
    ...section('Resources', resources, resources.length, 2000),
    ...section('Comments', comments, totals.comments, 12_000, 'last'),
    ...section('History', task.history.map(eventRow), totals.history, 4000, 'last'),
  ].join('\n\n');
}

/** `No task is ready.`, and why. */
export function describeNotReady(counts: TasksNotReady): string {
  const reasons = [
    [counts.blocked, 'blocked'],
    [counts.awaitingSubtasks, 'waiting for subtasks'],
    [counts.inLiveRun, 'part of a plan that is running'],
    [counts.inProgress, 'in progress'],
    [counts.unplanned, 'not planned yet (move one to the stage "planned")'],
  ].flatMap(([count, reason]) => (count ? [`${count} ${reason}`] : []));
  const why =
    reasons.length > 0
      ? `Unfinished tasks: ${reasons.join(', ')}.`
      : 'There are no unfinished tasks.';
  return `No task is ready. ${why}`;
}

/** Whether a task can be started, in a word. Empty when its stage says it all. */
export function taskState({ archived, ready, blocked, done }: TaskSummary): string {
  if (archived) return 'archived';
  if (ready) return 'ready';
  return blocked && !done ? 'blocked' : '';
}

function fieldLines(task: TaskDetails): string[] {
  const { claim } = task;
  return Object.entries({
    Type: task.type,
    Priority: task.priority,
    Stage: task.stage,
    State: taskState(task),
    Estimate: task.estimate,
    Assignee: task.assignee,
    Due: task.dueDate,
    Tags: task.tags.join(', '),
    Parent: task.parentId,
    Claimed: claim && `by ${claim.actor} until ${claim.expiresAt}`,
    Created: task.createdAt,
    Updated: task.updatedAt,
  }).flatMap(([name, value]) => (value ? [`${name}: ${indent(value)}`] : []));
}

function linkRow({ type, id, stage, title }: TaskLink): string {
  return `- ${type} ${id} [${stage}] ${shortLine(title)}`;
}

function eventRow({ at, actor, event, field, oldValue, newValue }: TaskEvent): string {
  const show = (value: string | null) => (value ? shortLine(value, MAX_HISTORY_VALUE) : '(none)');
  const change = `${show(oldValue)} → ${show(newValue)}`;
  const detail = {
    created: '',
    comment_added: '',
    stage_changed: change,
    field_changed: `${field}: ${change}`,
    link_added: `${field ?? ''} ${show(newValue)}`,
    link_removed: `${field} ${show(newValue)}`,
  }[event];
  return `- ${at} ${who(actor)}: ${event} ${detail?.trim() ?? ''}`.trimEnd();
}

const who = (actor: string | null) => shortLine(actor ?? 'unknown');
const indent = (text: string) => text.replace(/\r\n?|\n/g, '\n  ');
