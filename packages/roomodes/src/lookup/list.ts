import { clip } from '@tasklane/base';
import type { RooModeLookup, RooModeProblem, RooModeSummary } from '../mode.ts';
import { BUILT_IN } from './built-in.ts';
import { distinct, loadFolder } from './load.ts';

/** The modes that the folders define, then the built-in ones, and what is wrong in their files. */
export async function listRooModes({
  folders,
}: RooModeLookup): Promise<{ modes: RooModeSummary[]; problems: RooModeProblem[] }> {
  const files = [...(await Promise.all(distinct(folders).map(loadFolder))).flat(), BUILT_IN];
  const taken = new Set<string>();
  const modes: RooModeSummary[] = [];
  for (const { source, entries } of files) {
    for (const [key, { mode }] of entries) {
      if (mode && !taken.has(key)) {
        const whenToUse = mode.whenToUse ?? mode.description ?? startOf(mode.roleDefinition);
        modes.push({ slug: mode.slug, name: mode.name, whenToUse, source });
      }
      taken.add(key);
    }
  }
  return { modes, problems: files.flatMap(({ problems }) => problems.map((one) => ({ ...one }))) };
}

function startOf(role: string): string {
  const start = clip(role, 200);
  const end = start.search(/(?<=[.!?。])\s|\n/);
  return end === -1 ? start : start.slice(0, end);
}
