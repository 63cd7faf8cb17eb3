import { formatBytes, TasklaneError } from '@tasklane/base';
import type { Range, Splice } from '../bytes/content.ts';
import { LIMITS } from '../limits.ts';
import { encodeExactly } from '../text/codec.ts';
import { endingFinder, withEndingsOf, withLf } from '../text/endings.ts';
import type { TextFile } from '../text/text-file.ts';
import type { TextReplacement } from '../types.ts';
import { findText } from './find.ts';

/** The splices that make a replacement, to be read once; where they start; and the number of matches. */
export async function planReplacement(
  file: TextFile,
  replacement: TextReplacement,
): Promise<{ splices: Iterable<Splice>; starts: number[]; found: number }> {
  const { oldText, newText, count = Number.POSITIVE_INFINITY, expectedCount } = replacement;
  checkReplacement(replacement);
  let { starts, ends, found } = await findText(file, oldText, count);
  // Who types a CR and finds it means endings literally. That is the way to convert them.
  const isLiteral = found > 0 && oldText.includes('\r');
  if (found === 0 && oldText.includes('\r\n')) {
    ({ starts, ends, found } = await findText(file, withLf(oldText), count));
  }
  if (found === 0) {
    const { describeNearest } = await import('./nearest.ts');
    throw new TasklaneError(
      'no_match',
      `No match for old_str in ${file.name}, so nothing was changed. ${await describeNearest(file, withLf(oldText))}`,
    );
  }
  if (expectedCount !== undefined && found !== expectedCount) {
    throw new TasklaneError(
      'unexpected_count',
      `old_str occurs ${found} times in ${file.name}, but expected_count is ${expectedCount}, so nothing was changed. Add surrounding text to old_str, or correct the count.`,
    );
  }
  const bytes = encodeExactly(file.codec, newText);
  const bytesFor = isLiteral || !newText.includes('\n') ? () => bytes : adapter(file, replacement);
  function* splices(): Generator<Splice> {
    for (const [index, start] of starts.entries()) {
      const end = ends[index] ?? start;
      yield { start, end, bytes: bytesFor({ start, end }) };
    }
  }
  return { splices: splices(), starts, found };
}

// Matches differ only in their endings, so each form of the new text is encoded once.
function adapter(file: TextFile, { oldText, newText }: TextReplacement): (range: Range) => Buffer {
  const endingAt = endingFinder(file);
  const forms = new Map<string, Buffer>();
  return ({ start, end }) => {
    const old = oldText.includes('\n')
      ? file.codec.decode(file.content.read(start, end))
      : endingAt(end);
    const form = forms.get(old) ?? file.codec.encode(withEndingsOf(old, newText, '\n'));
    forms.set(old, form);
    return form;
  };
}

function checkReplacement({ oldText, newText, count }: TextReplacement): void {
  const problem = [
    oldText === '' && 'old_str is empty. Give the text to replace, or use insert to add lines.',
    oldText === newText &&
      'old_str and new_str are the same, so nothing would change. Correct one.',
    oldText.length > LIMITS.oldTextBytes &&
      `old_str is over the limit of ${formatBytes(LIMITS.oldTextBytes)}. Use edit to replace lines by number.`,
    count !== undefined &&
      !(Number.isInteger(count) && count > 0) &&
      'count must be a whole number from 1. Leave it out to replace every match.',
  ].find(Boolean);
  if (problem) throw new TasklaneError('invalid_arguments', problem);
}
