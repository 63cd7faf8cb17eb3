import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { digest, isTasklaneError } from '@tasklane/base';
import { LIMITS } from '../limits.ts';
import { decodeEntry, type Entry } from './entry.ts';

/** The folder of all histories. */
export const historiesDir = (stateDir: string) => join(stateDir, 'editor', 'undo');

/** The folder of one file's history. */
export function historyDir(stateDir: string, path: string): string {
  return join(historiesDir(stateDir), digest(path));
}

/** The edits of one file, each in a file that is named by its level. Use it under the file's lock. */
export class History {
  readonly dir: string;
  /** Oldest first. */
  readonly levels: number[];

  /** Whether the newest entry is known to describe the file as it is now. */
  readonly isCurrent: boolean;

  /** `known` are the levels after this process's own last edit, if the file is as that left it. */
  constructor(stateDir: string, path: string, known: number[] = []) {
    this.dir = historyDir(stateDir, path);
    const top = known.at(-1) ?? 0;
    this.isCurrent = top > 0 && existsSync(this.fileOf(top)) && !existsSync(this.fileOf(top + 1));
    this.levels = this.isCurrent ? known : levelsIn(this.dir);
  }

  /** The newest level, or 0. */
  get top(): number {
    return this.levels.at(-1) ?? 0;
  }

  fileOf(level: number): string {
    return join(this.dir, String(level));
  }

  read(level: number): Entry {
    return decodeEntry(readFileSync(this.fileOf(level)), this.fileOf(level));
  }

  /** An entry, if it is there and can be read. */
  find(level: number): Entry | undefined {
    try {
      return this.levels.includes(level) ? this.read(level) : undefined;
    } catch (error) {
      if (isTasklaneError(error, 'bad_history')) return undefined;
      throw error;
    }
  }

  /** Takes in the level that a commit has added, and drops the oldest. */
  grow(): void {
    this.levels.push(this.top + 1);
    for (const level of this.levels.splice(0, this.levels.length - LIMITS.undoLevels)) {
      rmSync(this.fileOf(level), { force: true });
    }
  }
}

function levelsIn(dir: string): number[] {
  const names = existsSync(dir) ? readdirSync(dir) : [];
  return names
    .map(Number)
    .filter(Number.isInteger)
    .sort((a, b) => a - b);
}
