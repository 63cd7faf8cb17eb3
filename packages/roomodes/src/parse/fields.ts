import { Fault } from './fault.ts';

/** A map from a mode file. */
export interface Fields {
  /** The keys, as written. */
  names: string[];
  get(name: string): unknown;
  /** A field's text. Blank counts as absent. */
  text(name: string): string | undefined;
}

/** Whether a parsed value is a map. */
export function isMap(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether two keys differ only in letter case and separators. */
export function isSameKey(a: string, b: string): boolean {
  return plain(a) === plain(b);
}

/**
 * Reads maps as one, whatever the letter case and separators of their keys. Unknown fields are
 * ignored, so an exact match would let `Groups` or `file_regex` drop a limit unnoticed.
 */
export function fieldsOf(maps: object[]): Fields {
  const pairs = maps
    .flatMap((map) => Object.entries(map))
    .map(([name, value]: [string, unknown]) => ({ name, key: plain(name), value }));
  const get = (name: string) => {
    const wanted = plain(name);
    const [first, second] = pairs.filter(({ key }) => key === wanted);
    if (second) throw new Fault(`${name} is given twice. Keep one.`);
    return first?.value;
  };
  return { names: pairs.map(({ name }) => name), get, text: (name) => textOf(get(name), name) };
}

function textOf(value: unknown, name: string): string | undefined {
  // JSON has no multi-line strings, so people write long text as a list of lines.
  const lines: unknown[] = Array.isArray(value) ? value : [value ?? ''];
  if (lines.some((line) => typeof line === 'object')) {
    throw new Fault(`${name} must be text. In YAML, write "${name}: |" and indent the text below.`);
  }
  return lines.join('\n').trim() || undefined;
}

function plain(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, '');
}
