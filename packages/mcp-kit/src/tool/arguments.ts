import { clip, once, TasklaneError } from '@tasklane/base';
import * as z from 'zod';
import { repair, type Spellings } from './repair.ts';
import { toInputSchema } from './schema.ts';

const MAX_PROBLEMS = 10;

/** The checked arguments that a zod shape describes. */
export type Arguments<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** Repairs and checks the arguments of a tool or command. `label` spells a name for the reader. */
export function createArgumentReader<Shape extends z.ZodRawShape>(
  shape: Shape,
  spellings: Spellings = {},
  label: (path: string) => string = (path) => path,
) {
  const input = once(() => z.object(shape));
  const schema = once(() => toInputSchema(input()));
  const read = (args: unknown): Arguments<Shape> => {
    const repaired = repair(args ?? {}, schema(), spellings);
    const parsed = input().safeParse(repaired, { reportInput: true });
    if (parsed.success) return parsed.data;
    const problems = parsed.error.issues.slice(0, MAX_PROBLEMS).map((issue) => {
      const name = label(z.core.toDotPath(issue.path)) || 'arguments';
      if (issue.input === undefined) return `${name} is required`;
      return `${name}: ${issue.message} (got ${preview(issue.input)})`;
    });
    throw new TasklaneError(
      'invalid_arguments',
      `Invalid arguments: ${problems.join('; ')}. Correct them and try again.`,
    );
  };
  return { schema, read };
}

function preview(value: unknown): string {
  if (typeof value !== 'object' || value === null) return clip(JSON.stringify(value), 80);
  return Array.isArray(value) ? `a list of ${value.length}` : 'an object';
}
