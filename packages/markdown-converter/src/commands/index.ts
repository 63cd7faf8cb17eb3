import { resolvePath } from '@tasklane/base';
import { defineCommand } from '@tasklane/mcp-kit';
import * as z from 'zod';
import { answerOf, saveCalls } from '../answer.ts';
import { convertPlan } from '../convert.ts';
import { readingInput } from '../tools/inputs.ts';
import { listTasks } from './list-tasks.ts';

const convert = defineCommand({
  name: 'convert',
  description: "Print a plan's open tasks and what each waits for",
  positionals: ['plan'],
  input: {
    plan: z.string().min(1).describe('The markdown file'),
    json: z.boolean().optional().describe('Print JSON, with the prompts'),
    out: z.string().optional().describe('Also write the tasks to this JSON file'),
    work_folder: z
      .string()
      .optional()
      .describe("Where agents work. Default: the plan's repository"),
    ...readingInput,
  },
  async run({ plan, json, out, work_folder, ...reading }, terminal) {
    // Servers get a default workspace in the home folder; a person there means the files they see.
    const from = terminal.project.isDefault ? process.cwd() : terminal.project.dir;
    const path = resolvePath(plan, from);
    const output = out ? resolvePath(out, from) : undefined;
    const workFolder = work_folder && resolvePath(work_folder, from);
    const converted = await convertPlan(path, {
      ...reading,
      workFolder,
      project: terminal.projectDir,
    });
    if (output) await saveCalls(converted.calls, output, path);
    terminal.print(
      json ? JSON.stringify(answerOf(converted, output), null, 2) : listTasks(converted),
    );
  },
});

/** The subcommands for plans. */
export const markdownConverterCommands = [convert];
