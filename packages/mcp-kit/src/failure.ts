import { explain, explainExpected } from '@tasklane/base';
import type { ToolResult } from './tool/types.ts';

/** A failure as its reader sees it. A bug's stack goes to stderr, never to a client. */
export function describeFailure(error: unknown): string {
  if (explainExpected(error) === undefined) console.error(error);
  return explain(error);
}

/** The tool result that reports a failure. */
export function failed(error: unknown): ToolResult {
  return { content: [{ type: 'text', text: describeFailure(error) }], isError: true };
}
