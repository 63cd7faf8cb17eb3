import { mkdirSync, openSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { errorCode } from './errors.ts';
import { type Environment, resolvePath } from './project.ts';

/** The platform's usual per-user place for Tasklane's state. */
export function defaultStateDir(): string {
  return envPaths('tasklane', { suffix: '' }).data;
}

/** `TASKLANE_STATE_DIR`, else the platform's usual place. Creates nothing. */
export function findStateDir(env: Environment): string {
  const named = env.TASKLANE_STATE_DIR;
  return named ? resolvePath(named, process.cwd()) : defaultStateDir();
}

/** Creates a folder that only its owner can open, with its parents, and returns its path. */
export function privateFolder(...parts: string[]): string {
  const dir = join(...parts);
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  return dir;
}

/** Opens a file that only its owner can read, for appending. Makes it and its folder if missing. */
export function openPrivateFile(path: string): number {
  try {
    return openSync(path, 'a', 0o600);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    privateFolder(dirname(path));
    return openSync(path, 'a', 0o600);
  }
}

/** How much a folder of records may hold. */
export interface FolderBound {
  maxAgeMs: number;
  maxFiles: number;
  maxBytes: number;
  /** Files that stay whatever their age. */
  keep?: (name: string) => boolean;
}

/** Removes a folder's oldest files until it is within the bound. */
export async function pruneFolder(dir: string, bound: FolderBound): Promise<void> {
  const names = await readdir(dir).catch(() => []);
  const found = await Promise.all(
    // Another server may be pruning too, so a file can vanish at any moment.
    names.map((name) =>
      stat(join(dir, name)).then(
        (stats) => (stats.isFile() ? [{ name, size: stats.size, time: stats.mtimeMs }] : []),
        () => [],
      ),
    ),
  );
  const oldest = Date.now() - bound.maxAgeMs;
  let bytes = 0;
  const newestFirst = found.flat().sort((a, b) => b.time - a.time);
  for (const [index, file] of newestFirst.entries()) {
    bytes += file.size;
    const fits = index < bound.maxFiles && bytes <= bound.maxBytes && file.time >= oldest;
    if (index === 0 || fits || bound.keep?.(file.name)) continue;
    await rm(join(dir, file.name), { force: true });
  }
}
