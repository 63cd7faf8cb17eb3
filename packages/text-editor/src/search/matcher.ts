import { createContext, Script } from 'node:vm';
import { clip, errorCode, once, TasklaneError } from '@tasklane/base';
import type { SearchJob } from './job.ts';

const EXCERPT = 300;
const LEAD = 100;
const LONG_LINE = 2000;
const LONG_LINE_MS = 500;
const sandbox = once(() => ({ context: createContext(), script: new Script('match()') }));

/** Calls `found` for each line of `text` that matches, with its index and a way to show it. */
export type Matcher = (
  name: string,
  text: string,
  found: (index: number, excerpt: () => string) => void,
) => void;

/** Makes the matcher for a search. */
export function createMatcher({ pattern, regex }: Pick<SearchJob, 'pattern' | 'regex'>): Matcher {
  const expression = regex ? compile(pattern) : undefined;
  return (name, text, found) => {
    if (!expression && !text.includes(pattern)) return;
    for (let [index, start] = [0, 0]; start < text.length; index++) {
      const feed = text.indexOf('\n', start);
      const end = feed === -1 ? text.length : feed;
      const line = text.slice(start, feed > start && text[feed - 1] === '\r' ? end - 1 : end);
      const at = expression ? searchLine(line, expression, name) : line.indexOf(pattern);
      if (at !== -1) found(index, () => excerpt(line, at));
      start = end + 1;
    }
  };
}

// A pattern as plain as `.*x` takes minutes on a minified file. That costs the file, not the search.
function searchLine(line: string, expression: RegExp, name: string): number {
  if (line.length < LONG_LINE) return line.search(expression);
  const { context, script } = sandbox();
  context.match = () => line.search(expression);
  try {
    return script.runInContext(context, { timeout: LONG_LINE_MS });
  } catch (error) {
    if (errorCode(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new TasklaneError(
      'search_timeout',
      `The pattern backtracks too much on a long line of ${name}. Remove a leading .* and nested repeats, or search for plain text.`,
    );
  }
}

function compile(pattern: string): RegExp {
  // JavaScript has no inline flags, but this is how most other tools ask to ignore case.
  const source = pattern.replace(/^\(\?i\)/, '');
  const flags = source === pattern ? '' : 'i';
  try {
    // Unicode mode rejects harmless escapes such as \-, so it is used only where it matters.
    const needsUnicode = /\\[pPu]\{|[\u{10000}-\u{10FFFF}]/u.test(source);
    return new RegExp(source, needsUnicode ? `${flags}u` : flags);
  } catch (cause) {
    const reason = String(cause).split(': ').at(-1);
    throw new TasklaneError(
      'invalid_pattern',
      `pattern is not a valid JavaScript regular expression: ${reason}. Correct it, or leave out regex to search for plain text.`,
    );
  }
}

function excerpt(line: string, at: number): string {
  if (line.length <= EXCERPT || at <= LEAD) return clip(line, EXCERPT);
  return `…${clip(line.slice(at - LEAD).replace(/^[\uDC00-\uDFFF]/, ''), EXCERPT)}`;
}
