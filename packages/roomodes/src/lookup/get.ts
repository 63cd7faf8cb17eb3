import { clip, isTasklaneError, TasklaneError } from '@tasklane/base';
import { checkForRunaway } from '../file-regex.ts';
import type { RooMode, RooModeDefinition, RooModeLookup } from '../mode.ts';
import { claudeModel } from '../model.ts';
import type { ModeFile } from '../parse/mode-file.ts';
import { BUILT_IN } from './built-in.ts';
import { listRooModes } from './list.ts';
import { distinct, loadFolder } from './load.ts';
import { readRules } from './rules.ts';

const soundPatterns = new WeakSet<RooModeDefinition>();

/**
 * Resolves a slug, in any letter case. Throws `unknown_mode`, with the known slugs, if nothing
 * defines it, and `broken_mode` if its entry, or a file that may hold it, can't be used.
 */
export async function getRooMode(slug: string, lookup: RooModeLookup): Promise<RooMode> {
  const folders = distinct(lookup.folders);
  for (const [index, folder] of folders.entries()) {
    for (const file of await loadFolder(folder)) {
      // A later folder's rules belong to its own mode of that name.
      const mode = resolveIn(file, slug, folders.slice(0, index + 1));
      if (mode) return mode;
    }
  }
  const builtIn = resolveIn(BUILT_IN, slug, folders);
  if (builtIn) return builtIn;
  const { modes, problems } = await listRooModes(lookup);
  const known = clip(modes.map((mode) => mode.slug).join(', '), 4000);
  const hint = problems[0] ? ` ${problems[0].file} has a problem on line ${problems[0].line}.` : '';
  throw new TasklaneError(
    'unknown_mode',
    `There is no mode ${quoted(slug)}. The known modes are: ${known}.${hint}`,
  );
}

function resolveIn(file: ModeFile, slug: string, folders: string[]): RooMode | undefined {
  const broken = (place: string, message: string) =>
    new TasklaneError(
      'broken_mode',
      `The mode ${quoted(slug)} can't be used. ${place}: ${message}`,
    );
  const { source, unreadable } = file;
  if (unreadable) throw broken(`${source}:${unreadable.line}`, unreadable.message);
  const entry = file.entries.get(slug.trim().toLowerCase());
  if (!entry) return undefined;
  if (!entry.mode) throw broken(`${source}:${entry.line}`, entry.fault);
  try {
    return resolveMode(entry.mode, source, folders, [...entry.warnings]);
  } catch (error) {
    throw isTasklaneError(error) ? broken(source, error.message) : error;
  }
}

function resolveMode(
  definition: RooModeDefinition,
  source: string,
  folders: string[],
  warnings: string[],
): RooMode {
  const { roleDefinition, customInstructions, ...mode } = definition;
  if (mode.fileRegex && !soundPatterns.has(definition)) {
    checkForRunaway(mode.fileRegex);
    soundPatterns.add(definition);
  }
  const rules = readRules(folders, mode.slug, (warning) => warnings.push(warning));
  const instructions = [
    roleDefinition,
    customInstructions ?? [],
    rules.map(({ name, text }) => `Rules from ${name}:\n\n${text}`),
  ]
    .flat()
    .join('\n\n');
  const model = mode.modelId ? claudeModel(mode.modelId) : {};
  return { ...mode, groups: [...mode.groups], ...model, source, warnings, instructions };
}

function quoted(text: string): string {
  return JSON.stringify(clip(text, 100));
}
