import { type Call, defineTool, Reply } from '@tasklane/mcp-kit';
import * as z from 'zod';
import type { Runner } from '../runner.ts';
import { answerText, jobFacts } from './job-reply.ts';
import { forwardProgress } from './progress.ts';

/** Hands a prompt to the CLI. */
export const claudeCode = defineTool({
  name: 'claude_code',
  description:
    'Hand a task to a Claude Code agent that edits files, runs commands and commits in workFolder. It sees only the prompt. Answers with its result, then JSON with sessionId, cost, files changed and denied calls.',
  effect: 'agent',
  aliases: { command: 'prompt' },
  ignored: ['dangerously_skip_permissions'],
  input: {
    prompt: z.string(),
    workFolder: z.string().optional().describe('Default: the project'),
    parentTaskId: z.string().optional().describe('Makes this a subtask of that task'),
    taskDescription: z.string().optional(),
    returnMode: z.enum(['summary', 'full']).optional(),
    mode: z.string().optional().describe('A Roo mode: role, model and tool limits'),
    planFirst: z.boolean().optional().describe('Plan, then delegate to subagents'),
    sessionId: z.string().optional().describe('Continue this conversation'),
    model: z.string().optional(),
    budgetUsd: z.number().optional(),
    timeoutMs: z.int().optional(),
    addDirs: z.array(z.string()).max(100).optional().describe('More folders it may edit'),
    readOnly: z.boolean().optional(),
    background: z.boolean().optional().describe('Answer at once with a jobId for wait_job'),
  },
  async run(args, runner: Runner, call) {
    const { parentTaskId, taskDescription, returnMode, background, ...request } = args;
    const job = await runner.start({
      ...request,
      workFolder: chooseFolder(args, runner, call),
      sessionId: args.sessionId || undefined,
      mode: args.mode?.trim() || undefined,
      model: args.model || undefined,
      subtask: parentTaskId ? { parentTaskId, taskDescription, returnMode } : undefined,
      ...(!background && { signal: call.signal, onEvent: forwardProgress(call) }),
    });
    if (background) {
      const { jobId, status, notes } = job.report();
      return { jobId, status, ...(notes.length > 0 && { notes }) };
    }
    const report = await job.result;
    const blocks = [await answerText(report, call, 32_000), jobFacts(report, 6000)];
    return new Reply(blocks, { isError: report.failure !== undefined });
  },
});

function chooseFolder(
  { workFolder, prompt, sessionId }: { workFolder?: string; prompt: string; sessionId?: string },
  runner: Runner,
  call: Call,
): string {
  const named = workFolder || folderNamedIn(prompt);
  // The CLI continues a session in any folder, so a follow-up would change the wrong files.
  const earlier = !named && sessionId ? runner.sessionFolder(sessionId) : undefined;
  if (earlier) return call.project(earlier, "The session's earlier workFolder");
  return call.project(named, 'workFolder');
}

// The replaced server taught its users to begin a prompt this way.
function folderNamedIn(prompt: string): string | undefined {
  const named = /^\s*Your work folder is:?[ \t]+(.{1,4096})/i.exec(prompt)?.[1]?.trim();
  return named?.replace(/(?<=[^./\\])\.$/, '').replace(/^(["'`])(.*)\1$/, '$2');
}
