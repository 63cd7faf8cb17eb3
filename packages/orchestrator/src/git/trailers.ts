import { clip } from '@tasklane/base';
import type { Step } from '../plan/step.ts';
import { oneLine } from '../text.ts';
import type { Git } from './git.ts';

const MAX_SUBJECT = 72;
const MAX_BODY = 4000;
// Anchored at the end, so that nothing in an agent's summary can pass for a trailer.
const TRAILERS =
  /\nTasklane-Plan: (.*)\nTasklane-Task: (.*)\nTasklane-Key: (\S+)\n(?:[\w-]+: .*\n)*$/;

/** A task's commit. */
export interface Landing {
  commit: string;
  id: string;
  key: string;
}

/** The message of a task's commit. Its trailers are the record of what has landed. */
export function commitMessage(
  planKey: string,
  step: Pick<Step, 'id' | 'key' | 'title' | 'taskId' | 'summary'>,
): string {
  const tag = ` [${step.taskId}]`;
  const subject = clip(oneLine(step.title), MAX_SUBJECT - tag.length) + tag;
  const trailers = [
    `Tasklane-Plan: ${oneLine(planKey)}`,
    `Tasklane-Task: ${oneLine(step.id)}`,
    `Tasklane-Key: ${step.key}`,
  ];
  const body = clip(step.summary?.trim() ?? '', MAX_BODY);
  return `${[subject, body, trailers.join('\n')].filter(Boolean).join('\n\n')}\n`;
}

/** Reads a message that `commitMessage` wrote for this plan. */
export function readTrailers(
  planKey: string,
  message: string,
): Omit<Landing, 'commit'> | undefined {
  const [, plan, id = '', key = ''] =
    TRAILERS.exec(message.slice(message.lastIndexOf('\n\n'))) ?? [];
  return plan === oneLine(planKey) ? { id, key } : undefined;
}

/** The plan's tasks in the history of these commits, newest first. */
export async function findLandings(git: Git, planKey: string, tips: string[]): Promise<Landing[]> {
  if (tips.length === 0) return [];
  const search = ['--fixed-strings', `--grep=Tasklane-Plan: ${oneLine(planKey)}`];
  const commits = await git.list(['log', '-z', '--format=%H %B', ...search, ...tips, '--']);
  return commits.flatMap((text) => {
    const found = readTrailers(planKey, text);
    return found ? [{ ...found, commit: text.slice(0, text.indexOf(' ')) }] : [];
  });
}
