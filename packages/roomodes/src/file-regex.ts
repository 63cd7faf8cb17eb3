import { createContext, Script } from 'node:vm';
import { errorCode, once, TasklaneError } from '@tasklane/base';
import { MAX_REGEX_LENGTH, REGEX_TIME_MS } from './limits.ts';
import { Fault } from './parse/fault.ts';

// Only a script's time-out can stop a match midway. The pattern is data to it, never code.
const matcher = once(() => ({
  script: new Script('paths.filter((path) => regex.test(path)).length'),
  context: createContext(),
}));

/**
 * Whether a mode's `fileRegex` matches a path that is relative to the work folder, with `/` between
 * its parts. Throws `runaway_regex` if the pattern backtracks past the time limit.
 */
export function matchesFileRegex(fileRegex: string, path: string): boolean {
  return countMatches(fileRegex, [path]) === 1;
}

/** Throws a `Fault` unless the text is a regular expression. */
export function checkSyntax(fileRegex: string): void {
  if (fileRegex.length > MAX_REGEX_LENGTH) {
    throw new Fault(`fileRegex is longer than ${MAX_REGEX_LENGTH} characters. Shorten it.`);
  }
  try {
    new RegExp(fileRegex);
  } catch (error) {
    const reason = String(error).split(': ').at(-1);
    throw new Fault(
      `fileRegex ${fileRegex} is not a regular expression (${reason}). For a glob such as *.md, write \\.md$.`,
    );
  }
}

/**
 * Tries the pattern on paths that make the usual mistakes backtrack, to refuse it before a run is
 * paid for. This can't find every such pattern, so each later match has the time limit too.
 */
export function checkForRunaway(fileRegex: string): void {
  const literal = fileRegex.replace(/\\(?=\W)/g, '');
  const prefix = /^\^?([\w./-]*)/.exec(literal)?.[1] ?? '';
  const units = new Set(['a', 'A', '0', ' ', 'a/', 'a.', ...(literal.match(/[\w./-]/g) ?? [])]);
  const paths = [...units].map((unit) => `${prefix}${unit.repeat(40)}\n!`);
  countMatches(fileRegex, paths);
}

function countMatches(fileRegex: string, paths: string[]): number {
  const { script, context } = matcher();
  Object.assign(context, { regex: new RegExp(fileRegex), paths });
  try {
    return script.runInContext(context, { timeout: REGEX_TIME_MS });
  } catch (cause) {
    if (errorCode(cause) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw cause;
    throw new TasklaneError(
      'runaway_regex',
      `fileRegex ${fileRegex} backtracks for more than ${REGEX_TIME_MS} ms on a short path. Rewrite it without a repeat inside a repeat, such as (a+)+.`,
      { cause },
    );
  }
}
