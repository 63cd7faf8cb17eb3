import { join, posix } from 'node:path';
import { renderPlanPrompt } from '@tasklane/markdown-converter';
import type { Brief, WorkOrder } from './crew.ts';
import { MAX_PARTS } from './verdict.ts';

/** The folder that an agent is about to work in. */
export interface Site {
  root: string;
  /** False for the user's own folder. */
  isLane: boolean;
  /** Files that hold conflict markers. */
  conflicts: string[];
  hasSubmodules?: boolean;
  /** What a failed set-up printed. */
  setupFailure?: string | undefined;
}

/** An attempt's prompt. A session that knows its task is told only what is new. */
export function renderPrompt(order: WorkOrder, site: Site, isResumed: boolean): string {
  const { brief } = order;
  const news = [
    section('Comments on this task', brief.comments.join('\n\n')),
    section('Where things stand', situation(order, site)),
  ].filter(Boolean);
  if (isResumed && brief.isKnown) {
    const opening = `Continue with task ${order.task}. Work in \`${join(site.root, order.folder)}\`, and in no folder that was named earlier.`;
    return [opening, ...news, 'End with your verdict, as before.'].join('\n\n');
  }
  const landed = brief.prerequisites.map(
    ({ id, title, summary }) =>
      `- ${id} ${title}${summary && `\n  ${summary.replaceAll('\n', '\n  ')}`}`,
  );
  return renderPlanPrompt(brief.plan, brief.task, {
    ...{
      root: site.root,
      folder: order.folder,
      checkout: brief.checkout,
      planPath: brief.planPath,
    },
    sections: [
      section('Finished work that this task builds on', landed.join('\n')),
      section('How this run works', bullets(rules(order, site))),
      ...news,
    ].filter(Boolean),
    report: report(brief),
  });
}

/** Output as a fenced block that nothing in it can close. */
export function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text.trim()}\n${fence}`;
}

function rules(
  { brief: { check, planPath } }: WorkOrder,
  { isLane, hasSubmodules = false }: Site,
): (string | false)[] {
  const command = `\`${check?.command}\``;
  return [
    'Nobody is watching, so do not wait for input or approval. Servers and shell state end with your task.',
    planPath !== undefined &&
      'Do not edit, move or delete the plan file, even where it says to. Put what you would note there in your summary.',
    isLane
      ? 'You are in a git worktree of your own, with its own dependencies. Other tasks may be running in others; stay out of them and of the main checkout. Ports and temporary paths are shared with them. It is removed afterwards, so write its path into no file.'
      : "This is the user's own folder. Keep the changes that are already in it.",
    isLane
      ? 'The files that you leave here become one commit. Do not commit, branch, stash, tag or push, even where the plan says to: skip those steps.'
      : 'Do not commit, branch, stash, tag or push, even where the plan says to: skip those steps.',
    isLane &&
      'Declare a new dependency in the manifest and the lockfile. Ignored files, dependency folders and `.env` files are not kept, and your work is checked without the ignored files that you made.',
    hasSubmodules &&
      'Changes inside a submodule are not kept either. If the task needs one, answer `blocked`.',
    check?.isDue === true &&
      `${command} must pass when you are done. It is run for you too, and its failures come back to you. Never weaken a test or a check to get it to pass.`,
    check?.isDue === false &&
      `${command} is run later, after more tasks, and may fail for now. If your task is to write tests that fail, leave them failing.`,
  ];
}

function situation({ brief, saved, commit, folder }: WorkOrder, site: Site): string {
  const conflicts = site.conflicts.map((path) => posix.relative(`/${folder}`, `/${path}`) || '.');
  const hasMoved = saved && saved.base !== commit;
  return [
    brief.feedback,
    saved &&
      `The earlier work on this task is in the folder, uncommitted${hasMoved ? ', on top of what has landed since' : ''}.`,
    site.conflicts.length > 0 &&
      `These files conflict with other work: ${conflicts.join(', ')}. Resolve each conflict so that both sides keep their purpose, and remove the markers. A file without markers is binary, or was moved or deleted on one side: see that it ends up as both need it.`,
    site.setupFailure &&
      `Installing the dependencies in this folder failed:\n\n${fenced(site.setupFailure)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function report({ maySplit }: Brief): string {
  const choices = bullets([
    '`done`: the task is complete, or already was. In `summary`, say in a few lines what you changed. It goes into the commit message and to the tasks that follow.',
    '`blocked`: a step needs a person, such as a decision, a credential, a test that you cannot automate, or a task that is only about pushing or publishing. Do what you can first; it is kept. Put your question in `summary`.',
    maySplit &&
      `\`split\`: the task is far too big for one session. Decide this before you change anything, and give 2 to ${MAX_PARTS} \`subtasks\` that each stand alone. They run in parallel unless \`depends_on\` says otherwise.`,
  ]);
  return `End by giving your verdict as structured output. Its \`status\` is one of:\n\n${choices}`;
}

function bullets(items: (string | false)[]): string {
  return items.flatMap((item) => (item ? [`- ${item}`] : [])).join('\n');
}

function section(heading: string, body: string): string {
  return body && `# ${heading}\n\n${body}`;
}
