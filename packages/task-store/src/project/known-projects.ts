import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { digest, privateFolder, pruneFolder } from '@tasklane/base';
import { placeAt } from './locate.ts';

const BOUND = { maxFiles: 200, maxAgeMs: 365 * 86_400_000, maxBytes: 2 ** 20 };

/** A project whose store this user has opened. */
export interface KnownProject {
  name: string;
  path: string;
  lastUsedAt: string;
}

/** Adds a project to the list. Each has a file that holds its path, so that writers need no lock. */
export async function rememberProject(stateDir: string, root: string): Promise<void> {
  const folder = privateFolder(stateDir, 'projects');
  writeFileSync(join(folder, digest(root)), root, { mode: 0o600 });
  await pruneFolder(folder, BOUND);
}

/** The projects that still have a store, the last used first. */
export function knownProjects(stateDir: string): KnownProject[] {
  const folder = join(stateDir, 'projects');
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => readEntry(join(folder, name)))
    .filter(({ path }) => path !== '' && existsSync(placeAt(path).path))
    .sort((a, b) => b.lastUsedAt.localeCompare(a.lastUsedAt));
}

function readEntry(file: string): KnownProject[] {
  try {
    const path = readFileSync(file, 'utf8');
    return [{ name: basename(path), path, lastUsedAt: statSync(file).mtime.toISOString() }];
  } catch {
    // Another process pruned it.
    return [];
  }
}
