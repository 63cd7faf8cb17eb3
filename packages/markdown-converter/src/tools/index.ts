import { defineToolset } from '@tasklane/mcp-kit';
import { convertTaskMarkdown } from './convert-task-markdown.ts';
import { markPlanTask } from './mark-plan-task.ts';

/** The tools for plans. They take the folders of the program that serves them. */
export const markdownConverterTools = defineToolset({
  instructions:
    "To work through a markdown plan step by step: call convert_task_markdown, pass each task's arguments to claude_code in order, and call mark_plan_task after each one that succeeds.",
  tools: [convertTaskMarkdown, markPlanTask],
});
