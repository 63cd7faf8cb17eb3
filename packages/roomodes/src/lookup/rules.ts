import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { formatBytes, isTasklaneError, readText, TasklaneError } from '@tasklane/base';
import { MAX_RULE_BYTES, MAX_RULE_ENTRIES } from '../limits.ts';

/** A rule file. Its name is relative to the folder that holds the rules. */
export interface Rule {
  name: string;
  text: string;
}

const PLACES = ['.roo/rules-', '.roorules-', '.kilocode/rules-', '.kilocoderules-'];
const LITTER = /^(\.DS_Store|Thumbs\.db|desktop\.ini|\.git|\._.*)$|(\.(bak|log|swp|tmp)|~)$/i;

/** A mode's rule files, from the first folder and the first place in it that has any. */
export function readRules(folders: string[], slug: string, warn: (text: string) => void): Rule[] {
  for (const folder of folders) {
    for (const place of PLACES) {
      for (const name of new Set([place + slug, place + slug.toLowerCase()])) {
        const rules = existsSync(join(folder, name)) ? readTree(folder, name, warn) : [];
        if (rules.length > 0) return rules;
      }
    }
  }
  return [];
}

function readTree(folder: string, top: string, warn: (text: string) => void): Rule[] {
  const root = join(realpathSync(folder), sep);
  const seen = new Set<string>();
  let entries = 0;
  let bytes = 0;
  const tooLarge = (limit: string) =>
    new TasklaneError(
      'too_large',
      `${join(folder, top)} holds more than ${limit}. Move out what the mode does not need.`,
    );
  const skip = (name: string, reason: string): Rule[] => {
    warn(`The rule file ${name} was left out: ${reason}.`);
    return [];
  };

  const visit = (name: string): Rule[] => {
    if (++entries > MAX_RULE_ENTRIES) throw tooLarge(`${MAX_RULE_ENTRIES} files`);
    if (name !== top && LITTER.test(basename(name))) return [];
    if (!existsSync(join(folder, name))) return skip(name, 'it is a link that leads nowhere');
    const path = realpathSync(join(folder, name));
    // Or a cloned repository could have any file of the user's sent to the model.
    if (!path.startsWith(root)) return skip(name, `it is a link that leads out of ${folder}`);
    if (seen.has(path)) return [];
    seen.add(path);
    const stats = statSync(path);
    if (stats.isDirectory()) {
      return readdirSync(path)
        .sort(byName)
        .flatMap((child) => visit(`${name}/${child}`));
    }
    bytes += stats.size;
    if (bytes > MAX_RULE_BYTES) throw tooLarge(formatBytes(MAX_RULE_BYTES));
    try {
      const text = readText(path, MAX_RULE_BYTES).replace(/\r\n?/g, '\n').trim();
      return text ? [{ name, text }] : [];
    } catch (error) {
      if (isTasklaneError(error)) return skip(name, 'it is not a text file in UTF-8 or UTF-16');
      throw error;
    }
  };
  return visit(top);
}

/** The same order on every machine, whatever its locale. */
function byName(a: string, b: string): number {
  const [x, y] = a.toLowerCase() === b.toLowerCase() ? [a, b] : [a.toLowerCase(), b.toLowerCase()];
  return x < y ? -1 : 1;
}
