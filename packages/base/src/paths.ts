import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, relative, sep } from 'node:path';
import type { Environment } from './project.ts';

const MAX_LINKS = 40;

/** `path` from `folder`, with forward slashes, or undefined if it lies outside. */
export function pathWithin(folder: string, path: string): string | undefined {
  const way = relative(folder, path);
  const parts = way.split(sep);
  return parts[0] === '..' || isAbsolute(way) ? undefined : parts.join('/');
}

/** Like `resolve`, but leaves `..` in place: after a link, only the file system knows where it leads. */
export function pathFrom(folder: string, path: string): string {
  return isAbsolute(path) ? path : `${folder}${sep}${path}`;
}

/** A path without links. Unlike `realpath`, it takes a missing file, and follows a dangling link. */
export function realPath(path: string): string {
  return follow(path, { links: MAX_LINKS });
}

function follow(path: string, budget: { links: number }): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (dirname(path) === path || budget.links < 0) throw error;
    const parent = follow(dirname(path), budget);
    const here = join(parent, basename(path));
    if (!isLink(here)) return here;
    budget.links--;
    return follow(pathFrom(parent, readlinkSync(here)), budget);
  }
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    // Using the path reports the cause, once the caller has seen that it may be used.
    return false;
  }
}

/** An environment whose PATH ends in this Node's folder. A desktop client's has no node or npm. */
export function withOwnNode(env: Environment): Environment {
  const name = Object.keys(env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH';
  const folders = [env[name], dirname(process.execPath)].filter(Boolean);
  return { ...env, [name]: folders.join(delimiter) };
}
