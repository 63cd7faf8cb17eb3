import type { TaskStore } from '@tasklane/task-store';
import { AUTHOR } from '../plan/source.ts';
import type { Step } from '../plan/step.ts';

/** What people and other agents have written on a step's task. */
export function commentsOn(store: TaskStore, { taskId }: Step): string[] {
  return store
    .getComments(taskId)
    .flatMap(({ author, body }) => (author === AUTHOR.actor ? [] : [body]));
}

/** Whether a step is blocked, and has had a comment since its last attempt began. */
export function isAnswered(store: TaskStore, step: Step): boolean {
  return step.state === 'blocked' && commentsOn(store, step).length > (step.commentsSeen ?? 0);
}
