import type { TextSearchRequest, TextSearchResult } from '../types.ts';

/** A search, as it is sent to a worker. Its paths are real, and inside the base. */
export interface SearchJob extends Omit<TextSearchRequest, 'path' | 'signal'> {
  baseDir: string;
  offLimits: string | undefined;
  start: string;
}

/** What a search found, and how each file that it shows was at the time. */
export interface Findings {
  result: TextSearchResult;
  stamps: Map<string, string>;
}

/** A worker's answer. */
export type SearchReply = Findings | { code: string; message: string };

/** Runs a match that may never end, in a way that the main thread can watch. */
export type Watched = <T>(match: () => T) => T;
