import { isDeepStrictEqual } from 'node:util';
import { clip, TasklaneError } from '@tasklane/base';
import type { Schema } from './types.ts';

/** Other spellings that a tool accepts without listing them. */
export interface Spellings {
  /** Another name for an argument, at any depth: `{ command: 'prompt' }`. */
  aliases?: Record<string, string>;
  /** Another name for an enum value: `{ 'blocked-by': 'depends-on' }`. */
  valueAliases?: Record<string, string>;
  /** Arguments that are accepted and dropped. */
  ignored?: string[];
}

/** Undoes the ways in which clients bend arguments. What it can't mend, validation reports. */
export function repair(value: unknown, schema: Schema, spellings: Spellings, path = ''): unknown {
  const typed = typeof value === 'string' ? fromString(value, schema, spellings) : value;
  const { items, properties } = schema;
  if (schema.type === 'string' && typeof typed === 'number') return String(typed);
  if (items && Array.isArray(typed)) {
    return typed.map((item, index) => repair(item, items, spellings, `${path}[${index}]`));
  }
  if (properties && typeof typed === 'object' && typed !== null && !Array.isArray(typed)) {
    return repairObject(typed, properties, spellings, path);
  }
  return typed;
}

function fromString(text: string, schema: Schema, spellings: Spellings): unknown {
  if (schema.enum) return match(text, schema.enum, spellings.valueAliases) ?? text;
  if (schema.type === 'string') return text;
  const json = schema.type === 'boolean' ? text.toLowerCase() : text;
  const isLoneItem = schema.items?.type === 'string' && !/^\s*(\[|$)/.test(text);
  if (isLoneItem) return [text];
  try {
    return JSON.parse(json);
  } catch {
    return text;
  }
}

function repairObject(
  given: object,
  properties: Record<string, Schema>,
  spellings: Spellings,
  path: string,
): Record<string, unknown> {
  const names = Object.keys(properties);
  const result: Record<string, unknown> = {};
  const pathTo = (key: string) => (path ? `${path}.${key}` : key);
  for (const [key, value] of Object.entries(given)) {
    const name = match(key, names, spellings.aliases);
    const schema = name === undefined ? undefined : properties[name];
    if (name === undefined || schema === undefined) {
      if (match(key, spellings.ignored ?? [])) continue;
      const valid = names.length > 0 ? `Valid arguments: ${names.join(', ')}.` : 'It takes none.';
      throw invalid(`Unknown argument ${JSON.stringify(clip(pathTo(key), 100))}. ${valid}`);
    }
    if (value === null) continue;
    const repaired = repair(value, schema, spellings, pathTo(name));
    if (Object.hasOwn(result, name) && !isDeepStrictEqual(result[name], repaired)) {
      throw invalid(`${pathTo(name)} was given twice, under two names. Send it once.`);
    }
    result[name] = repaired;
  }
  return result;
}

function match(text: string, names: string[], aliases: Record<string, string> = {}) {
  if (names.includes(text)) return text;
  const wanted = fold(text);
  const alias = Object.entries(aliases).find(([other]) => fold(other) === wanted)?.[1];
  return names.find((name) => fold(name) === wanted) ?? names.find((name) => name === alias);
}

const fold = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');
const invalid = (message: string) => new TasklaneError('invalid_arguments', message);
