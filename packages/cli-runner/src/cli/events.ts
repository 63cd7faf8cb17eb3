import { parseJson } from '@tasklane/base';
import * as z from 'zod';

// A field of an unexpected type is dropped, not the whole event: the CLI changes often.
const maybe = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);
const text = maybe(z.string());
const number = maybe(z.number());
const input = maybe(z.record(z.string(), z.unknown()));

const block = z.object({
  type: z.string(),
  text,
  id: text,
  name: text,
  input,
  tool_use_id: text,
  is_error: maybe(z.boolean()),
});
const message = z.object({ content: z.array(block).catch([]) }).catch({ content: [] });

const cliEvent = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('system'),
    subtype: text,
    session_id: text,
    tool_name: text,
    tool_use_id: text,
    model: text,
    tools: maybe(z.array(z.string())),
    stderr: text,
    attempt: number,
    error: text,
  }),
  z.object({ type: z.literal('assistant'), message, error: text, parent_tool_use_id: text }),
  z.object({
    type: z.literal('user'),
    message,
    tool_use_result: maybe(z.object({ filePath: text })),
  }),
  z.object({
    type: z.literal('rate_limit_event'),
    rate_limit_info: z.object({ status: text, resetsAt: number }),
  }),
  z.object({
    type: z.literal('result'),
    subtype: text,
    is_error: maybe(z.boolean()),
    result: text,
    errors: maybe(z.array(z.string())),
    api_error_status: number,
    terminal_reason: text,
    session_id: text,
    total_cost_usd: number,
    model_usage_since_last_result: maybe(z.record(z.string(), z.object({ costUSD: z.number() }))),
    permission_denials: maybe(
      z.array(z.object({ tool_name: z.string(), tool_use_id: text, tool_input: input })),
    ),
    structured_output: z.unknown().optional(),
  }),
]);

/** A line of the CLI's output that matters to us. */
export type CliEvent = z.output<typeof cliEvent>;
/** The event that closes a run. */
export type ResultEvent = Extract<CliEvent, { type: 'result' }>;

/** Reads one line. Undefined for anything but an event that we know. */
export function parseEvent(line: string): CliEvent | undefined {
  return cliEvent.safeParse(parseJson(line)).data;
}
