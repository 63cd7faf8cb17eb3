import { clip } from '@tasklane/base';
import { checkSyntax } from '../file-regex.ts';
import { GROUPS, type RooModeDefinition, type RooModeGroup } from '../mode.ts';
import { Fault } from './fault.ts';
import { fieldsOf, isMap, isSameKey } from './fields.ts';

type Limits = Pick<RooModeDefinition, 'groups' | 'fileRegex' | 'fileDescription'>;
type Grant = Omit<Limits, 'groups'> & { group: RooModeGroup };

/** How to write a limit, for messages. */
export const LIMIT_FORM = 'Write a limit as ["edit", {"fileRegex": "..."}] in groups.';

/** Reads a mode's `groups`. Whatever might be a mistyped limit is a fault, never ignored. */
export function readGroups(value: unknown, warn: (message: string) => void): Limits {
  if (value === undefined) return { groups: GROUPS };
  if (!Array.isArray(value)) {
    throw new Fault(
      'groups must be a list, such as ["read", "edit"]. Write [] for no tools, or leave it out for all.',
    );
  }
  const grants = value.map(readGrant);
  const [edit, ...more] = grants.filter(({ group }) => group === 'edit');
  if (more.some(({ fileRegex }) => fileRegex !== edit?.fileRegex)) {
    throw new Fault(
      'groups lists edit more than once, with different limits. Keep one, and join patterns with "|".',
    );
  }
  if (edit?.fileRegex) checkSyntax(edit.fileRegex);
  const groups = GROUPS.filter((name) => grants.some(({ group }) => group === name));
  for (const name of groups) {
    if (name !== 'edit' && grants.some(({ group, fileRegex }) => group === name && fileRegex)) {
      warn(`The fileRegex of the group ${name} has no effect: only edit can be limited.`);
    }
  }
  return { groups, fileRegex: edit?.fileRegex, fileDescription: edit?.fileDescription };
}

function readGrant(entry: unknown): Grant {
  const [name, ...options] = partsOf(entry);
  if (typeof name !== 'string' || !options.every(isMap)) {
    throw new Fault(`groups has the entry ${shown(entry)}, which is not a group. ${LIMIT_FORM}`);
  }
  const group = GROUPS.find((known) => isSameKey(known, name));
  if (!group) {
    const remedy = isMap(entry) ? LIMIT_FORM : `The groups are ${GROUPS.join(', ')}.`;
    throw new Fault(`groups names ${shown(name)}, which is not a group. ${remedy}`);
  }
  const fields = fieldsOf(options);
  const fileRegex = fields.get('fileRegex');
  if (typeof fileRegex === 'string' && fileRegex.trim()) {
    // A YAML block scalar ends in a line break, which would match no path.
    return { group, fileRegex: fileRegex.trim(), fileDescription: fields.text('description') };
  }
  if (fileRegex !== undefined) {
    throw new Fault(`The fileRegex of ${group} must be one pattern, as text. ${LIMIT_FORM}`);
  }
  const unknown = fields.names.find((key) => !isSameKey(key, 'description'));
  if (group === 'edit' && unknown !== undefined) {
    throw new Fault(`edit has the option ${shown(unknown)} but no fileRegex. ${LIMIT_FORM}`);
  }
  return { group };
}

/** `edit`, `[edit, options...]` and `{edit: options}`, each as a name and its options. */
function partsOf(entry: unknown): unknown[] {
  if (Array.isArray(entry)) return entry;
  const pairs = isMap(entry) ? Object.entries(entry) : [];
  return pairs.length === 1 ? pairs.flat(2) : [entry];
}

function shown(value: unknown): string {
  return clip(JSON.stringify(value), 80);
}
