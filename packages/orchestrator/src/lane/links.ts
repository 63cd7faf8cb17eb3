import { readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, isAbsolute, join, relative } from 'node:path';
import { pathWithin } from '@tasklane/base';

/**
 * Rewrites those of `paths` that are links into the lane by its absolute path. Such a link passes
 * every check, and breaks when the lane is removed. Returns whether there was one.
 */
export function makeLinksRelative(root: string, paths: string[]): boolean {
  const links = paths.flatMap((path) => {
    const link = join(root, path);
    const target = targetOf(link);
    return isAbsolute(target) && pathWithin(root, target) !== undefined ? [{ link, target }] : [];
  });
  for (const { link, target } of links) {
    rmSync(link);
    symlinkSync(relative(dirname(link), target) || '.', link);
  }
  return links.length > 0;
}

function targetOf(path: string): string {
  try {
    return readlinkSync(path);
  } catch {
    return '';
  }
}
