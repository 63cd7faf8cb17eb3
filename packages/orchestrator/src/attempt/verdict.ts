import * as z from 'zod';

/** The most parts that one split may have. */
export const MAX_PARTS = 12;

const part = z.object({
  title: z.string().trim().min(1),
  description: z.string().optional(),
  depends_on: z
    .array(z.number())
    .optional()
    .describe('Numbers, from 1, of earlier subtasks that must land first'),
});

const verdict = z.object({
  status: z.enum(['done', 'blocked', 'split']),
  summary: z.string().describe('What you did; if blocked, your question'),
  subtasks: z.array(part).max(MAX_PARTS).optional(),
});

/** How an agent says that it has finished. */
export type Verdict = z.infer<typeof verdict>;
/** One of the subtasks of a split. */
export type Part = z.infer<typeof part>;

/** The JSON Schema that the agent answers to. */
export function verdictSchema(maySplit: boolean): object {
  const whole = z.object({ status: z.enum(['done', 'blocked']), summary: verdict.shape.summary });
  return answerSchema(maySplit ? verdict : whole);
}

/** A shape as `--json-schema` takes it. */
export function answerSchema(shape: z.ZodType): object {
  const { $schema: _, ...schema } = z.toJSONSchema(shape);
  return schema;
}

/** The agent's verdict, if it gave one. */
export function readVerdict(output: unknown): Verdict | undefined {
  return verdict.safeParse(output).data;
}
