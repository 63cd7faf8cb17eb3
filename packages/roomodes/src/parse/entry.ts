import { clip } from '@tasklane/base';
import type { RooModeDefinition } from '../mode.ts';
import { Fault } from './fault.ts';
import { type Fields, fieldsOf, isMap } from './fields.ts';
import { LIMIT_FORM, readGroups } from './groups.ts';

/** An item of `customModes`. `key` is the lower-case slug that finds it, even if it is broken. */
export type Entry =
  | { key: string; mode: RooModeDefinition; warnings: string[] }
  | { key: string | undefined; mode?: undefined; fault: string };

// A slug becomes part of the path of its rule files.
const SLUG = /^[^\p{Cc}/\\]{1,100}$/u;

/** Reads one item of `customModes`. */
export function readEntry(value: unknown): Entry {
  if (!isMap(value)) {
    return { key: undefined, fault: 'A mode must be a map with slug, name and roleDefinition.' };
  }
  const fields = fieldsOf([value]);
  let label: string | undefined;
  try {
    // A mode that lacks its slug is most likely asked for by its name.
    label =
      fields.text('slug') ??
      fields
        .text('name')
        ?.match(/[\p{L}\p{N}]+/gu)
        ?.join('-');
    const warnings: string[] = [];
    const mode = readMode(fields, (message) => warnings.push(message));
    return { key: mode.slug.toLowerCase(), mode, warnings };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const subject = label ? `Mode ${JSON.stringify(clip(label, 100))}: ` : '';
    return { key: label?.toLowerCase(), fault: subject + error.message };
  }
}

function readMode(fields: Fields, warn: (message: string) => void): RooModeDefinition {
  const required = (name: string) => {
    const text = fields.text(name);
    if (text === undefined) throw new Fault(`${name} is missing or empty. Add it.`);
    return text;
  };
  const slug = required('slug');
  if (!SLUG.test(slug)) {
    throw new Fault('slug must be one line of at most 100 characters, without slashes.');
  }
  if (fields.get('fileRegex') !== undefined) {
    throw new Fault(`fileRegex is outside the edit group, where it limits nothing. ${LIMIT_FORM}`);
  }
  if (fields.get('group') !== undefined && fields.get('groups') === undefined) {
    throw new Fault('group limits nothing. Rename it to groups.');
  }
  const api = fields.get('apiConfiguration');
  return {
    slug,
    name: required('name'),
    roleDefinition: required('roleDefinition'),
    customInstructions: fields.text('customInstructions'),
    whenToUse: fields.text('whenToUse'),
    description: fields.text('description'),
    ...readGroups(fields.get('groups'), warn),
    modelId: isMap(api) ? fieldsOf([api]).text('modelId') : undefined,
  };
}
