import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { escapeRegExp, pathWithin } from '@tasklane/base';
import type { Plan, PlanTask } from '../model.ts';
import { readFence, readOpeningFence } from '../syntax/fences.ts';
import { codeSpan, createPathExpander } from './paths.ts';
import { stockCommand } from './stock-steps.ts';

const COMPANIONS = [
  ...['proposal.md', 'requirements.md', 'bugfix.md', 'spec.md', 'specs'],
  ...['design.md', 'plan.md', 'data-model.md', 'contracts'],
];

const REPORT =
  'Reply with a short summary: what you changed, how you verified it, and anything that you could not do. If the task is not complete, say so first.';

/** Where a prompt's agent works, and how it reports. */
export interface PlanPromptOptions {
  /** The folder that the agent works in, such as a lane. Paths in the prompt point into it. */
  root: string;
  /** The project's folder within `root`, if it is not the top. Relative paths start there. */
  folder?: string | undefined;
  /** The checkout that the plan was read in, if it is not `root`. Paths into it move to `root`. */
  checkout?: string | undefined;
  /** The plan file, absolute or relative to the checkout. One outside the checkout is not named. */
  planPath?: string | undefined;
  /** More sections of markdown, put after the task: summaries of prerequisites, comments. */
  sections?: string[] | undefined;
  /** Replaces the text under "When you are done". */
  report?: string | undefined;
}

/** The parts of a plan that a prompt needs. */
export type PlanBackground = Pick<Plan, 'title' | 'context'>;
/** The parts of a task that a prompt needs. */
export type PlanPromptTask = Pick<PlanTask, 'id' | 'text'> &
  Partial<Pick<PlanTask, 'notes' | 'doneSteps' | 'checks'>>;

/** A prompt that stands alone: the plan's shared context, the whole task, and how to report. */
export function renderPlanPrompt(
  plan: PlanBackground,
  task: PlanPromptTask,
  options: PlanPromptOptions,
): string {
  return createPromptRenderer(plan, options)(task);
}

/** Renders many prompts for one root, working out what they share only once. */
export function createPromptRenderer(
  plan: PlanBackground,
  options: PlanPromptOptions,
): (task: PlanPromptTask) => string {
  const root = resolve(options.root);
  const checkout = resolve(options.checkout ?? root);
  const planPath = options.planPath && pathWithin(checkout, resolve(checkout, options.planPath));
  const move = createMover(checkout, root);
  const project = join(root, options.folder ?? '');
  const expandPaths = createPathExpander(root, project, planPath);
  const expand = (text: string) =>
    mapProse(move(text), (line) => {
      const command = stockCommand(line.replace(/^\s*(?:-|\d+\.) /, ''), project);
      return command ? `${line.replace(/\.$/, '')}: ${codeSpan(command)}` : expandPaths(line);
    });
  const known = new Map<string, string>();
  const shared = (text: string) => {
    const expanded = known.get(text) ?? expand(text);
    known.set(text, expanded);
    return expanded;
  };

  const name = plan.title ? `the plan "${move(plan.title)}"` : 'a plan';
  const file = planPath ? aboutFile(join(root, planPath)) : '';
  const opening = `Carry out one task of ${name}. Work in ${codeSpan(project)}; relative paths start there. Do only this task, since the others are done separately.${file}`;
  return ({ id, text, notes = [], doneSteps = [], checks = [] }) => {
    const list = (items: string[]) => move(items.map((item) => `- ${item}`).join('\n'));
    return paragraphs([
      opening,
      section('Background from the plan', shared(plan.context)),
      section('Where this task stands in the plan', paragraphs(notes.map(shared))),
      section(`Your task (${id})`, expand(text)),
      section('Steps that are already done', list(doneSteps)),
      section('Commands that must pass', list(checks.map(codeSpan))),
      ...(options.sections ?? []).map(move),
      section('When you are done', options.report ?? REPORT),
    ]);
  };
}

/** Kiro and OpenSpec keep the objective and requirements in files that the plan never names. */
function aboutFile(path: string): string {
  const beside = /^tasks\.md$/i.test(basename(path))
    ? COMPANIONS.map((name) => join(dirname(path), name)).filter((file) => existsSync(file))
    : [];
  const documents = beside[0]
    ? `. Its goals and design are in ${beside.map(codeSpan).join(', ')}: read what bears on your task`
    : ', and documents that it names may be beside it';
  return ` The plan is ${codeSpan(path)}${documents}. Leave the plan's boxes as they are: they are ticked for you.`;
}

function section(heading: string, body: string): string {
  return body && `# ${heading}\n\n${body}`;
}

/** Concatenates rather than joins, since V8 then keeps one copy of the text that all prompts share. */
function paragraphs(texts: string[]): string {
  return texts.reduce((all, text) => (all && text ? `${all}\n\n${text}` : all || text), '');
}

/** Repoints absolute paths. A lane may lie inside the checkout, so its own paths are matched first. */
function createMover(checkout: string, root: string): (text: string) => string {
  if (checkout === root) return (text) => text;
  const folders = [root, checkout].sort((a, b) => b.length - a.length);
  const literal = folders.map(escapeRegExp).join('|');
  const pattern = new RegExp(String.raw`(?<![\w.-])(?:${literal})(?![\w-]|\.\w)`, 'g');
  return (text) => text.replace(pattern, () => root);
}

/** Changes each line that is outside code blocks. */
function mapProse(text: string, change: (line: string) => string): string {
  const open: string[] = [];
  const lines = text.split('\n').map((line) => {
    const [outer] = open;
    const fence = outer ? readFence(line) : readOpeningFence(line);
    if (!fence) return outer ? line : change(line);
    if (!outer || (fence.language && fence.run === outer)) open.push(fence.run);
    else if (fence.run.startsWith(outer)) open.pop();
    return line;
  });
  return lines.join('\n');
}
