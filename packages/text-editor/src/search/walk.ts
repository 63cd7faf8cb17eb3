import { readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { readBytes } from '@tasklane/base';
import ignore, { type Ignore } from 'ignore';
import picomatch from 'picomatch';
import { statOf } from '../bytes/source.ts';
import type { SearchJob, Watched } from './job.ts';

const MAX_IGNORE_BYTES = 4 * 2 ** 20;

/** One `.gitignore`. `prefix` is its folder's name in the base, with a final slash. */
interface Rules {
  prefix: string;
  matcher: Ignore;
}

/** What a walk needs from its search. */
export interface Walker {
  watched: Watched;
  isOutOfTime(): boolean;
  skip(error: unknown): void;
}

/** The regular files under a folder that git would not ignore, in order. Links are not followed. */
export function* walk(job: SearchJob, walker: Walker): Generator<{ path: string; name: string }> {
  const { watched, skip } = walker;
  let [dir, top, inherited]: [string, string, Rules[]] = [job.baseDir, '', []];
  for (const part of relative(job.baseDir, job.start).split(sep).filter(Boolean)) {
    inherited = withRulesOf(dir, top, inherited);
    [dir, top] = [join(dir, part), `${top}${part}/`];
  }
  const isWanted = globTest(job.glob, top);
  yield* visit(dir, top, inherited);

  function* visit(folder: string, prefix: string, outer: Rules[]): ReturnType<typeof walk> {
    try {
      // Rules that exclude this very folder were overruled: by the caller, or by a deeper file.
      const kept = outer.filter((rules) => !watched(() => isIgnored([rules], prefix)));
      const rules = withRulesOf(folder, prefix, kept);
      const entries = readdirSync(folder, { withFileTypes: true });
      for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
        const [path, name] = [join(folder, entry.name), prefix + entry.name];
        if (walker.isOutOfTime()) return;
        if (entry.name === '.git' || path === job.offLimits) continue;
        if (entry.isDirectory()) {
          if (!watched(() => isIgnored(rules, `${name}/`))) yield* visit(path, `${name}/`, rules);
        } else if (entry.isFile() && watched(() => isWanted(name) && !isIgnored(rules, name))) {
          yield { path, name };
        }
      }
    } catch (error) {
      skip(error);
    }
  }
}

// The deepest file comes first, since it has the last word.
function withRulesOf(dir: string, prefix: string, outer: Rules[]): Rules[] {
  const file = join(dir, '.gitignore');
  if (!statOf(file)?.isFile()) return outer;
  const text = new TextDecoder().decode(readBytes(file, MAX_IGNORE_BYTES));
  const matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(text);
  return [{ prefix, matcher }, ...outer];
}

function isIgnored(rules: Rules[], name: string): boolean {
  for (const { prefix, matcher } of rules) {
    const { ignored, unignored } = matcher.test(name.slice(prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

// A glob without a slash is for names at any depth. One with it starts at the base or at `top`.
function globTest(glob: string | undefined, top: string): (name: string) => boolean {
  if (!glob) return () => true;
  if (/^![^(]/.test(glob)) {
    const isExcluded = globTest(glob.slice(1), top);
    return (name) => !isExcluded(name);
  }
  const matches = picomatch(glob, { dot: true, basename: !glob.includes('/') });
  return (name) => matches(name) || matches(name.slice(top.length));
}
