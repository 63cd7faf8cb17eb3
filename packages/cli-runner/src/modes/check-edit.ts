import { basename, dirname, join, relative, sep } from 'node:path';
import { pathFrom, pathWithin, realPath, resolvePath } from '@tasklane/base';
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
    if (folders.every((folder) => pathWithin(folder, target) === undefined)) {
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
  const readings = [resolvePath(path, cwd), resolvePath(path.trim(), cwd), pathFrom(cwd, path)];
  // A writer may go through a link or replace it.
  return new Set(readings.flatMap((one) => [inRealFolder(one), realPath(one)]));
}

function inRealFolder(path: string): string {
  return join(realPath(dirname(path)), basename(path));
}
