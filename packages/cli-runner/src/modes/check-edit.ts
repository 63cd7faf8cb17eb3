import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { errorCode, resolvePath } from '@tasklane/base';
import { matchesFileRegex } from '@tasklane/roomodes';

/** The files that a mode may edit. */
export interface EditLimit {
  fileRegex: string;
  workFolder: string;
  addDirs: string[];
}

/** Why an edit of `path` is refused, or undefined if it may go ahead. Throws if it can't tell. */
export function refusalOf(path: string, cwd: string, limit: EditLimit): string | undefined {
  const workFolder = realPath(limit.workFolder);
  const folders = [workFolder, ...limit.addDirs.map(realPath)];
  for (const target of targetsOf(path, cwd)) {
    if (!folders.some((folder) => isInside(folder, target))) {
      return `This mode may not edit ${target}, which is outside the work folder.`;
    }
    const name = relative(workFolder, target).replaceAll(sep, '/');
    if (!matchesFileRegex(limit.fileRegex, name)) {
      return `This mode may edit only files that match ${limit.fileRegex}, and ${name} does not. Leave it as it is, and say in your answer what should change there.`;
    }
  }
  return undefined;
}

/** Every file that a write to `path` could change, whichever way the writer reads the path. */
function targetsOf(path: string, cwd: string): Set<string> {
  // After a link, `..` leads elsewhere for the system than it does in a tidied path.
  const readings = [resolvePath(path, cwd), resolvePath(path.trim(), cwd), beside(cwd, path)];
  // A writer may go through a link or replace it.
  return new Set(readings.flatMap((one) => [inRealFolder(one), realPath(one)]));
}

/** A path without links, also for a file that does not exist yet. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT' || dirname(path) === path) throw error;
  }
  const entry = inRealFolder(path);
  const isLink = lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? realPath(beside(dirname(entry), readlinkSync(entry))) : entry;
}

function inRealFolder(path: string): string {
  return join(realPath(dirname(path)), basename(path));
}

/** Like `resolve`, but leaves `..` in place. */
function beside(folder: string, path: string): string {
  return isAbsolute(path) ? path : `${folder}${sep}${path}`;
}

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
