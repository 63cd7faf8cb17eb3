import { parseJson } from '@tasklane/base';
import { MAX_MODES } from '../limits.ts';
import type { RooModeProblem } from '../mode.ts';
import { type Entry, readEntry } from './entry.ts';
import { Fault } from './fault.ts';
import { fieldsOf, isMap } from './fields.ts';
import { checkSize } from './size.ts';

/** What a mode file holds. */
export interface ModeFile {
  source: string;
  /** By lower-case slug. */
  entries: Map<string, Entry & { line: number }>;
  problems: RooModeProblem[];
  /** Why nothing in the file could be read. */
  unreadable?: RooModeProblem;
}

/** Reads the text of a mode file. Faults are reported in the result, not thrown. */
export async function parseModeFile(text: string, source: string): Promise<ModeFile> {
  try {
    // Sound JSON needs no line numbers, and so no YAML parser.
    const json = parseJson(text);
    const quick = json === undefined ? undefined : collect(source, json, []);
    if (quick?.problems.length === 0) return quick;
    const { parseYaml } = await import('./yaml.ts');
    const { value, lines } = parseYaml(text.replace(/\r\n?/g, '\n'));
    return collect(source, value, lines);
  } catch (error) {
    if (error instanceof Fault) return unreadableFile(source, error.message, error.line);
    throw error;
  }
}

/** A file of which nothing can be used. */
export function unreadableFile(source: string, message: string, line = 1): ModeFile {
  const unreadable = { file: source, line, message };
  return { source, entries: new Map(), problems: [unreadable], unreadable };
}

function collect(source: string, document: unknown, lines: number[]): ModeFile {
  const file: ModeFile = { source, entries: new Map(), problems: [] };
  for (const [index, item] of itemsOf(document).entries()) {
    const line = lines[index] ?? 1;
    const report = (message: string) => file.problems.push({ file: source, line, message });
    const entry = readEntry(item);
    if (!entry.mode) report(entry.fault);
    else for (const warning of entry.warnings) report(`Mode "${entry.mode.slug}": ${warning}`);
    if (entry.key === undefined) continue;
    const first = file.entries.get(entry.key);
    if (!first) file.entries.set(entry.key, { ...entry, line });
    else {
      const message = `The slug "${entry.key}" is defined on line ${first.line} and again on line ${line}. Only the first counts: rename or remove the other.`;
      report(message);
      if (first.mode && first.warnings.length === 0) first.warnings.push(message);
    }
  }
  return file;
}

function itemsOf(document: unknown): unknown[] {
  if (document === undefined) return [];
  checkSize(document);
  const items = isMap(document) ? fieldsOf([document]).get('customModes') : undefined;
  if (items === null) return [];
  if (!Array.isArray(items)) {
    throw new Fault('The file has no list named customModes at its top. Put the modes in one.');
  }
  if (items.length > MAX_MODES) {
    throw new Fault(
      `The file has ${items.length} modes, over the limit of ${MAX_MODES}. Remove those not in use.`,
    );
  }
  return items;
}
