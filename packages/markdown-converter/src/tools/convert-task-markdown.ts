import { pathToFileURL } from 'node:url';
import { clip, isTasklaneError, resolvePath } from '@tasklane/base';
import { type Call, defineTool, fitItems, REPLY_BUDGET, Reply } from '@tasklane/mcp-kit';
import * as z from 'zod';
import helpPage from '../../../../docs/plans.md?file';
import { answerOf, saveCalls } from '../answer.ts';
import { convertPlan } from '../convert.ts';
import { type PlanFolders, readingInput } from './inputs.ts';

const UNUSABLE = ['invalid_plan', 'too_large', 'bad_encoding'];
const WARNINGS_BUDGET = 4000;
const MOST_NOTIFICATIONS = 100;

/** Turns a plan into calls of `claude_code`. */
export const convertTaskMarkdown = defineTool({
  name: 'convert_task_markdown',
  description:
    'Turn a markdown plan (checklist, spec-kit, Kiro, OpenSpec, superpowers and others) into its open tasks, in order, each with dependencies and ready claude_code arguments.',
  effect: 'overwrite',
  input: {
    markdownPath: z.string().min(1),
    outputPath: z.string().optional().describe('Also write all tasks to this JSON file'),
    workFolder: z.string().optional().describe("Default: the plan's repository"),
    ...readingInput,
  },
  async run({ markdownPath, outputPath, workFolder, ...reading }, { project }: PlanFolders, call) {
    const folder = workFolder ? call.project(workFolder, 'workFolder') : undefined;
    const path = resolvePath(markdownPath, folder ?? project.dir);
    const output = outputPath ? resolvePath(outputPath, folder ?? project.dir) : undefined;
    try {
      const converted = await convertPlan(path, {
        ...reading,
        workFolder: folder,
        project: () => call.project(),
        onTask({ id, title }, index, total) {
          if (index % Math.ceil(total / MOST_NOTIFICATIONS) > 0) return;
          call.progress(`Converting task ${index + 1} of ${total}: ${id} ${title}`);
        },
      });
      call.signal.throwIfAborted();
      if (output) await saveCalls(converted.calls, output, path);
      return fitAnswer(answerOf(converted, output), output);
    } catch (error) {
      if (!isTasklaneError(error) || !UNUSABLE.includes(error.code)) throw error;
      return refusal(error.message, call);
    }
  },
});

function fitAnswer(answer: ReturnType<typeof answerOf>, output: string | undefined) {
  const warnings = fitItems(
    answer.warnings.map((text) => clip(text, 1000)),
    JSON.stringify,
    WARNINGS_BUDGET,
  );
  const hidden = answer.warnings.length - warnings.length;
  if (hidden > 0)
    warnings.push(`${hidden} more warnings are not shown. The convert command prints them all.`);
  const tasks = fitItems(
    answer.tasks,
    JSON.stringify,
    REPLY_BUDGET - JSON.stringify(warnings).length,
  );
  if (tasks.length === answer.tasksCount) return { ...answer, warnings };
  const rest = output
    ? `All are in ${output}.`
    : `Pass outputPath to get them all in a file${tasks[0] ? ', or mark these done and convert again' : ''}.`;
  const note = `Only the first ${tasks.length} of ${answer.tasksCount} tasks fit in this reply. ${rest}`;
  return { ...answer, tasks, warnings, note };
}

async function refusal(message: string, call: Call): Promise<Reply> {
  const details = await call.fit(message, REPLY_BUDGET / 2);
  const helpUrl = pathToFileURL(helpPage()).href;
  const answer = { status: 'error', error: 'Markdown format validation failed', details, helpUrl };
  return new Reply([answer], { isError: true });
}
