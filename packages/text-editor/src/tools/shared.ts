import type { Call } from '@tasklane/mcp-kit';
import * as z from 'zod';
import type { TextEditor } from '../types.ts';

/** Gives the editor for a call. */
export type Editors = (call: Call) => TextEditor;

/** The arguments that most tools share. */
export const path = z.string();
export const encoding = z.string().optional().describe('If not UTF-8, e.g. latin1');
export const line = z.number().int();

/** The arguments of one replacement. */
export const replacement = {
  path,
  old_str: z.string(),
  new_str: z.string(),
  count: z.number().int().min(1).optional(),
  expected_count: z.number().int().min(1).optional(),
};

/** A replacement as the library takes it. */
export function toReplacement(args: z.infer<z.ZodObject<typeof replacement>>) {
  const { path, old_str, new_str, count, expected_count } = args;
  return { path, oldText: old_str, newText: new_str, count, expectedCount: expected_count };
}
