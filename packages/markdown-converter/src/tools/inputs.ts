import type { Host } from '@tasklane/mcp-kit';
import * as z from 'zod';

/** What the tools need of their program. */
export type PlanFolders = Pick<Host, 'project' | 'stateDir'>;

/** The arguments that say how a plan is read. */
export const readingInput = {
  unit: z
    .enum(['item', 'leaf', 'heading'])
    .optional()
    .describe('One task is: a top-level box, an innermost box, a section. Default: by dialect'),
  strict: z
    .boolean()
    .optional()
    .describe('Demand the classic title, Objective, Requirements and steps'),
};
