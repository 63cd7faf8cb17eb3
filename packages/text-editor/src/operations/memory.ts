import { TasklaneError } from '@tasklane/base';
import { CHUNK_BYTES } from '../bytes/content.ts';
import { type OpenFile, stampOf, statOf } from '../bytes/source.ts';
import type { Mark } from '../text/lines.ts';

const RECENT_FILES = 32;

/** What an editor remembers between calls: how each file was when shown, and what saves reading. */
export class Memory {
  private readonly stamps = new Map<string, string>();
  private readonly indexes = new Map<string, Mark[]>();
  private readonly histories = new Map<string, { stamp: string; levels: number[] }>();

  /** Notes that line numbers of a file were handed out. */
  showed(path: string, stamp: string): void {
    this.stamps.set(path, stamp);
  }

  /** As `showed`, but a few lines from a search do not make up for a stale view. */
  glimpsed(path: string, stamp: string): void {
    if (!this.stamps.has(path)) this.showed(path, stamp);
  }

  /** The caller knows of its own edit, but that must not hide an outside change before it. */
  wrote(path: string, before: string, after: string): void {
    if (this.stamps.get(path) === before) this.showed(path, after);
  }

  /** The caller knows all of a file that it has given new content, but not what happens next. */
  rewrote(path: string): void {
    if (this.stamps.has(path)) this.showed(path, stampOf(statOf(path)));
  }

  /** Refuses line numbers that were read before an outside change. */
  checkFresh({ path, name, stats }: OpenFile): void {
    const shown = this.stamps.get(path);
    if (shown === undefined || shown === stampOf(stats)) return;
    throw new TasklaneError(
      'stale_view',
      `${name} has been changed from outside since it was last shown, so its line numbers may have moved. View it again, or use str_replace.`,
    );
  }

  /** The line marks of a large file, kept for as long as it is unchanged. */
  marksOf({ path, stats, length }: OpenFile, encoding: string): Mark[] {
    // A second write within one tick of the file system's clock would leave the same stamp.
    const tickMs = stats.ctimeNs % 10_000_000n === 0n ? 2000 : 20;
    if (length <= CHUNK_BYTES || Date.now() - Number(stats.ctimeMs) <= tickMs) return [];
    const key = `${path}\0${encoding}\0${stampOf(stats)}`;
    return keepRecent(this.indexes, key, this.indexes.get(key) ?? []);
  }

  /** Notes a file's undo levels after an edit, which saves the next edit from reading them. */
  journalled(path: string, levels: number[]): void {
    keepRecent(this.histories, path, { stamp: stampOf(statOf(path)), levels });
  }

  /** The levels that were noted, unless the file has changed since. */
  levelsOf({ path, stats }: OpenFile): number[] | undefined {
    const known = this.histories.get(path);
    return known?.stamp === stampOf(stats) ? known.levels : undefined;
  }
}

function keepRecent<T>(recent: Map<string, T>, key: string, value: T): T {
  recent.delete(key);
  recent.set(key, value);
  const [oldest = ''] = recent.keys();
  if (recent.size > RECENT_FILES) recent.delete(oldest);
  return value;
}
