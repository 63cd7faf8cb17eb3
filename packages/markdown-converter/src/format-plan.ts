import { oneLine, TasklaneError } from '@tasklane/base';
import { inlineClauses } from './graph/references.ts';
import { codeSpan } from './prompt/paths.ts';
import { showsBox } from './syntax/line.ts';

/** A task to write. */
export interface PlanDraftTask {
  /** Any name. Tasks are numbered T001, T002 and so on, unless all ids have that form already. */
  id: string;
  title: string;
  /** Markdown of any kind. It is quoted, so nothing in it can turn into a task or a check. */
  details?: string | undefined;
  /** All of its prerequisites. A task without any can start at once, or as soon as its phase does. */
  dependsOn?: readonly string[] | undefined;
  checks?: readonly string[] | undefined;
  mode?: string | undefined;
  /** The name of its phase. Phases run in turn. */
  phase?: string | undefined;
}

/** A plan to write. */
export interface PlanDraft {
  title: string;
  objective?: string | undefined;
  tasks: readonly PlanDraftTask[];
}

/** Writes a plan in the spec-kit form. Cycles are found by parsing the result. */
export function formatPlan({ title, objective, tasks }: PlanDraft): string {
  const keepsIds = tasks.every(({ id }) => /^T\d{3,6}[a-z]?$/.test(id));
  const ids = new Map<string, string>();
  for (const [index, { id }] of tasks.entries()) {
    if (ids.has(id)) throw invalid(`Two tasks have the id ${id}. Give each its own.`);
    ids.set(id, keepsIds ? id : `T${String(index + 1).padStart(3, '0')}`);
  }
  const lines = [withoutBox(`# ${oneLine(title) || 'Plan'}`)];
  if (objective?.trim())
    lines.push('', '## Objective', '', quoted(objective).map(withoutBox).join('\n'));
  let phases = 0;
  for (const [index, task] of tasks.entries()) {
    if (index === 0 || task.phase !== tasks[index - 1]?.phase) {
      const name = oneLine(task.phase ?? '').replace(/^phase \d+\W*/i, '');
      lines.push('', task.phase ? `## Phase ${++phases}${name && `: ${name}`}` : '## Tasks', '');
    }
    lines.push(...taskLines(task, ids));
  }
  return `${lines.join('\n')}\n`;
}

function taskLines(task: PlanDraftTask, ids: Map<string, string>): string[] {
  const needed = (task.dependsOn ?? []).map((id) => {
    const label = ids.get(id);
    if (!label)
      throw invalid(`${task.id} depends on ${id}, which is not in the plan. Correct the id.`);
    return label;
  });
  const checks = (task.checks ?? []).map((check) => check.trim()).filter(Boolean);
  if (checks.some((check) => /[\r\n\u2028\u2029]/.test(check))) {
    throw invalid(
      `A check of ${task.id} has several lines. Join them with && or give several checks.`,
    );
  }
  if (task.mode && !/^[a-z\d][\w-]*$/i.test(task.mode)) {
    throw invalid(`The mode of ${task.id} must be a slug of letters, digits and dashes.`);
  }
  const title = oneLine(task.title);
  const clause = needed.join(', ') || 'nothing';
  // A line of its own overrules a title that happens to read like a dependency.
  const inline = inlineClauses(title).length === 0;
  return [
    `- [ ] ${ids.get(task.id)} ${title}${inline ? ` (depends on ${clause})` : ''}`,
    ...(inline ? [] : [`  - Depends on: ${clause}`]),
    ...checks.map((check) => `  - Check: ${codeSpan(check)}`),
    ...(task.mode ? [`  - Mode: ${task.mode}`] : []),
    ...(task.details?.trim() ? ['', ...quoted(task.details).map((line) => `  ${line}`), ''] : []),
  ];
}

function withoutBox(line: string): string {
  return showsBox(line) ? line.replaceAll('[', '\\[') : line;
}

function quoted(text: string): string[] {
  return text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => `> ${line}`.trimEnd());
}

function invalid(message: string): TasklaneError {
  return new TasklaneError('invalid_plan_draft', message);
}
