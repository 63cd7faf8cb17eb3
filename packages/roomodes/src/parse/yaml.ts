import {
  constructFromEvents,
  EVENT_ID,
  type Event,
  FAILSAFE_SCHEMA,
  getScalarValue,
  mergeTag,
  nullCoreTag,
  parseEvents,
  YAMLException,
} from 'js-yaml';
import stripJsonComments from 'strip-json-comments';
import { MAX_DEPTH } from '../limits.ts';
import { Fault } from './fault.ts';
import { isSameKey } from './fields.ts';
import { TOO_DEEP } from './size.ts';

/** A parsed file, and the line on which each item of `customModes` starts. */
export interface Located {
  value: unknown;
  lines: number[];
}

// Every field is text, so `name: 1.10` must not become a number.
const SCHEMA = FAILSAFE_SCHEMA.withTags(nullCoreTag, mergeTag);

// What comes before this is a title, a comment or the code fence of a pasted answer.
const FIRST_DATA = /^[ \t]*([{["']|\/[/*]|-\s|[\w-]+[ \t]*:\s)/m;

const REMEDIES: [reason: RegExp, remedy: string][] = [
  [/MergeKeys/, 'Use fewer "<<" merges.'],
  [/escape/, 'Between double quotes, write each backslash twice.'],
  [/\btab/, 'Indent with spaces only.'],
  [/indentation|implicit key|mapping/, 'Check the indents, and quote any text that holds ": ".'],
];

/** Parses YAML, or JSON, which is a part of it. */
export function parseYaml(text: string): Located {
  const start = Math.max(0, text.search(FIRST_DATA));
  const body = text.slice(start).replace(/\n```\s*$/, '\n');
  const isJson = /^\s*(\{|\/[/*])/.test(body);
  // The lines of a title stay, empty, to keep the numbers right.
  const above = text.slice(0, start).replace(/[^\n]+/g, '');
  // YAML would take a JSON comment as the start of the next key.
  const source = above + (isJson ? stripJsonComments(body) : withoutTabIndents(body));
  try {
    const events = parseEvents(source, { maxDepth: 2 * MAX_DEPTH });
    const documents = constructFromEvents(events, { source, schema: SCHEMA, json: isJson });
    const [value, second] = documents.filter((document) => document !== null);
    if (second !== undefined) {
      throw new Fault('The file holds several YAML documents. Remove the "---" between them.');
    }
    return { value, lines: linesAt(source, itemOffsets(events, source)) };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const { reason, mark } = error;
    const line = (mark?.line ?? 0) + 1;
    const nearby = source.split('\n', line).slice(-2).join();
    const remedy = nearby.includes('\u00A0')
      ? 'Replace the no-break space in this line or the one before it with a plain one.'
      : REMEDIES.find(([pattern]) => pattern.test(reason))?.[1];
    const message = `The file is not valid ${isJson ? 'JSON' : 'YAML'}: ${reason}. ${remedy ?? 'Correct this line or the one before it.'}`;
    throw new Fault(/maxDepth/.test(reason) ? TOO_DEEP : message, line);
  }
}

/** YAML forbids tab indents. Where no line starts with a space, they have only one meaning. */
function withoutTabIndents(text: string): string {
  if (/^ +\S/m.test(text)) return text;
  return text.replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
}

function itemOffsets(events: Event[], source: string): number[] {
  // The depths, counting the document and its top map.
  const [TOP, ITEM] = [2, 3];
  const offsets: number[] = [];
  let depth = 0;
  let inList = false;
  for (const event of events) {
    if (event.type === EVENT_ID.POP) depth--;
    else if (event.type === EVENT_ID.DOCUMENT) depth++;
    else if (event.type === EVENT_ID.SCALAR || event.type === EVENT_ID.ALIAS) {
      const isScalar = event.type === EVENT_ID.SCALAR;
      if (depth === TOP)
        inList = isScalar && isSameKey(getScalarValue(source, event), 'customModes');
      if (depth === ITEM && inList) offsets.push(isScalar ? event.valueStart : event.anchorStart);
    } else if (depth++ === ITEM && inList) offsets.push(event.start);
  }
  return offsets;
}

function linesAt(source: string, offsets: number[]): number[] {
  let line = 1;
  let end = source.indexOf('\n');
  return offsets.map((offset) => {
    for (; end !== -1 && end < offset; end = source.indexOf('\n', end + 1)) line++;
    return line;
  });
}
