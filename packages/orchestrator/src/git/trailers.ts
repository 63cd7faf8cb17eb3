import { clip, oneLine } from '@tasklane/base';
import type { Step } from '../plan/step.ts';
import type { Git } from './git.ts';

const MAX_SUBJECT = 72;
const MAX_BODY = 4000;
// Anchored at the end, so that nothing in an agent's summary can pass for a trailer.
const TRAILERS =
  /\nTasklane-Plan: (.*)\nTasklane-Task: (.*)\nTasklane-Key: (\S+)\n(?:[\w-]+: .*\n)*$/;
const REVERTS = /^This reverts commit ([\da-f]{7,})/gm;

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

/** The plan's tasks in the history of these commits, newest first, without reverted ones. */
export async function findLandings(git: Git, planKey: string, tips: string[]): Promise<Landing[]> {
  if (tips.length === 0) return [];
  const search = [`--grep=Tasklane-Plan: ${oneLine(planKey)}`, '--grep=This reverts commit '];
  const log = ['log', '-z', '--topo-order', '--format=%H %B', '--fixed-strings', ...search];
  const reverted: string[] = [];
  return (await git.list([...log, ...tips, '--'])).flatMap((text) => {
    const commit = text.slice(0, text.indexOf(' '));
    // This also passes over a revert that was itself reverted.
    if (reverted.some((id) => commit.startsWith(id))) return [];
    reverted.push(...[...text.matchAll(REVERTS)].map(([, id = '']) => id));
    const found = readTrailers(planKey, text);
    return found ? [{ ...found, commit }] : [];
  });
}
