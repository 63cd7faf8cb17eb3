import { relative, sep } from 'node:path';
import { explain, isTasklaneError, TasklaneError } from '@tasklane/base';
import { Content } from '../bytes/content.ts';
import { OpenFile, stampOf, statOf } from '../bytes/source.ts';
import { LIMITS } from '../limits.ts';
import { codecNamed } from '../text/codec.ts';
import { asText, chunksOf, type TextFile } from '../text/text-file.ts';
import type { TextSearchResult } from '../types.ts';
import type { Findings, SearchJob, Watched } from './job.ts';
import { createMatcher, type Matcher } from './matcher.ts';
import { type Walker, walk } from './walk.ts';

const MAX_REASONS = 3;

/** Runs a whole search. It blocks, so it belongs in a worker. */
export async function searchFiles(job: SearchJob, watched: Watched): Promise<Findings> {
  const matcher = createMatcher(job);
  const codec = await codecNamed(job.encoding);
  const deadline = performance.now() + LIMITS.searchMs;
  const skipped: TextSearchResult['skipped'] = { total: 0, reasons: [] };
  const result: TextSearchResult = { matches: [], total: 0, files: 0, complete: true, skipped };
  const stamps = new Map<string, string>();
  const walker: Walker = {
    watched,
    isOutOfTime() {
      result.complete &&= performance.now() < deadline;
      return !result.complete;
    },
    skip(error) {
      if (isTasklaneError(error, 'binary_file')) return;
      if (skipped.total++ < MAX_REASONS) skipped.reasons.push(explain(error));
    },
  };
  const searchFile = (path: string, name: string) => {
    result.files++;
    const source = new OpenFile(path, name);
    try {
      const room = LIMITS.searchMatches - result.matches.length;
      const found = searchText(asText(name, new Content(source), codec), matcher, walker, room);
      result.matches.push(...found.matches);
      result.total += found.total;
      if (found.matches.length > 0) stamps.set(path, stampOf(source.stats));
    } finally {
      source.close();
    }
  };

  if (!statOf(job.start)?.isDirectory()) {
    searchFile(job.start, relative(job.baseDir, job.start).replaceAll(sep, '/'));
    return { result, stamps };
  }
  for (const { path, name } of walk(job, walker)) {
    try {
      searchFile(path, name);
    } catch (error) {
      walker.skip(error);
    }
  }
  return { result, stamps };
}

function searchText(file: TextFile, matcher: Matcher, walker: Walker, room: number) {
  const matches: TextSearchResult['matches'] = [];
  let [total, firstLine, previous] = [0, 1, ''];
  for (const text of wholeLines(file)) {
    if (walker.isOutOfTime()) break;
    // Lines are counted only once there is more to come, so a small file without a match is not.
    for (let at = previous.indexOf('\n'); at !== -1; at = previous.indexOf('\n', at + 1))
      firstLine++;
    previous = text;
    walker.watched(() =>
      matcher(file.name, text, (index, excerpt) => {
        if (total++ < room)
          matches.push({ path: file.name, line: firstLine + index, text: excerpt() });
      }),
    );
  }
  return { matches, total };
}

function* wholeLines(file: TextFile): Generator<string> {
  let open = '';
  for (const { offset, bytes } of chunksOf(file)) {
    const text = file.codec.decode(bytes);
    const end =
      offset + bytes.length === file.content.length ? text.length : text.lastIndexOf('\n') + 1;
    if (end > 0) yield open + text.slice(0, end);
    open = end > 0 ? text.slice(end) : open + text;
    if (open.length > LIMITS.searchLineCharacters) {
      throw new TasklaneError(
        'too_large',
        `${file.name} has a line of over ${LIMITS.searchLineCharacters} characters, the limit for a search. Use a stream tool such as grep.`,
      );
    }
  }
}
