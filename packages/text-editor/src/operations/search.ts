import { TasklaneError } from '@tasklane/base';
import { LIMITS } from '../limits.ts';
import { runSearch } from '../search/pool.ts';
import type { TextSearchRequest, TextSearchResult } from '../types.ts';
import { type Workspace, withFiles } from './session.ts';

/** Finds the lines that hold a text or match a regular expression. */
export async function search(
  workspace: Workspace,
  { signal, path = '.', ...query }: TextSearchRequest,
): Promise<TextSearchResult> {
  const { pattern, glob = '' } = query;
  if (pattern === '' || pattern.length + glob.length > LIMITS.patternCharacters) {
    throw new TasklaneError(
      'invalid_arguments',
      `pattern must have 1 to ${LIMITS.patternCharacters} characters, with those of glob. Correct it and try again.`,
    );
  }
  if (pattern.includes('\n')) {
    throw new TasklaneError(
      'invalid_arguments',
      'pattern holds a line break, but each line is searched by itself. Search for one of its lines.',
    );
  }
  // A search locks nothing, but it must not see what is left of a batch that was cut off.
  const base = await withFiles(workspace, [], async (session) => session.base);
  const job = { ...query, baseDir: base.dir, offLimits: base.offLimits, start: base.locate(path) };
  const { result, stamps } = await runSearch(job, signal);
  for (const [file, stamp] of stamps) workspace.memory.glimpsed(file, stamp);
  return result;
}
