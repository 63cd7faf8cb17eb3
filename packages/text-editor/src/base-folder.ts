import { relative, sep } from 'node:path';
import { clip, realPath, resolvePath, TasklaneError } from '@tasklane/base';

const MAX_PATH = 4096;

/** The folder that confines an editor, with every symbolic link resolved. */
export class BaseFolder {
  readonly dir: string;
  /** The state folder, if the base holds it. It has the access key and the journal. */
  readonly offLimits: string | undefined;

  constructor(baseDir: string, stateDir: string) {
    this.dir = realPath(baseDir);
    const state = realPath(stateDir);
    this.offLimits = state !== this.dir && isWithin(this.dir, state) ? state : undefined;
  }

  /** The real path of a file that may not exist yet. All I/O uses it, never the path as given. */
  locate(path: string): string {
    if (path.length > MAX_PATH || path.includes('\0')) {
      throw new TasklaneError(
        'invalid_path',
        `The path ${JSON.stringify(clip(path, 80))} is too long or holds a NUL character. Correct it.`,
      );
    }
    const real = realPath(resolvePath(path, this.dir));
    if (this.allows(real)) return real;
    const place = isWithin(this.dir, real)
      ? "in Tasklane's state folder"
      : 'outside the allowed directory';
    throw new TasklaneError(
      'outside_base',
      `Access denied: ${path} is ${place}, or links there. Name a file of your own under ${this.dir}.`,
    );
  }

  /** Whether a real path that was recorded earlier is still real, and is in this base. */
  holds(path: string): boolean {
    return this.allows(path) && realPath(path) === path;
  }

  /** A real path as replies show it. */
  name(path: string): string {
    return relative(this.dir, path).replaceAll(sep, '/');
  }

  private allows(path: string): boolean {
    return isWithin(this.dir, path) && !(this.offLimits && isWithin(this.offLimits, path));
  }
}

function isWithin(dir: string, path: string): boolean {
  return path === dir || path.startsWith(dir.endsWith(sep) ? dir : dir + sep);
}
