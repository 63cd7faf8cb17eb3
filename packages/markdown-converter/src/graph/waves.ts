import * as z from 'zod/mini';
import type { Draft } from '../read/draft.ts';
import type { Found } from '../read/find-tasks.ts';
import { HEADINGS, named } from '../read/headings.ts';
import { ancestors, lineOf, type Part } from '../syntax/part.ts';
import { keyOf, type Labels } from './labels.ts';
import type { Report } from './resolve.ts';

/**
 * Each task's turn by the plan's JSON `waves` block, if it has one. A task that no wave lists, such
 * as a checkpoint, gets a turn of its own after everything above it.
 */
export function readWaves(
  drafts: Draft[],
  { outline, dialect }: Found,
  labels: Labels,
  report: Report,
): Map<Draft, number> | undefined {
  const source = ({ start, end }: { start: number; end: number }) =>
    outline.lines.slice(start + 1, end - 1).join('\n');
  // A game's plan may well show JSON with waves of its own.
  const isGraph = (part: Part) => {
    const json = part.kind === 'code' ? source(part.block) : '';
    if (!/"waves"\s*:/.test(json)) return false;
    return (
      /"tasks"\s*:/.test(json) || ancestors(part).some((above) => named(above, HEADINGS.waves))
    );
  };
  const block = dialect.trustsLabels && outline.parts.findLast(isGraph);
  if (!block) return undefined;
  const line = lineOf(block);
  const waves = parseWaves(source(block.block));
  if (!waves) {
    const message = 'The waves block must be JSON like {"waves": [{"tasks": ["1.1", "1.2"]}]}.';
    report.errors.push({ line, message });
    return undefined;
  }

  const turns = new Map<Draft, number>();
  for (const [wave, listed] of waves.entries()) {
    for (const id of listed) {
      const members = labels.get(keyOf(id));
      const message = `The waves block names ${id}, which is not in the plan. Correct the id or remove it.`;
      if (!members) report.errors.push({ line, message });
      // A parent's tasks keep their order within the wave.
      for (const [index, draft] of members?.entries() ?? []) {
        if (members?.length === 1 || !turns.has(draft))
          turns.set(draft, wave * drafts.length + index);
      }
    }
  }
  let latest = -1;
  for (const draft of drafts) {
    const turn = turns.get(draft) ?? latest + 1 / (drafts.length + 1);
    turns.set(draft, turn);
    latest = Math.max(latest, turn);
  }
  return turns;
}

function parseWaves(json: string): string[][] | undefined {
  const tasks = z.array(z.union([z.string(), z.number()]));
  const schema = z.object({ waves: z.array(z.union([tasks, z.object({ tasks })])) });
  try {
    const { waves } = schema.parse(JSON.parse(json));
    return waves.map((wave) => (Array.isArray(wave) ? wave : wave.tasks).map(String));
  } catch {
    return undefined;
  }
}
