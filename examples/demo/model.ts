// What the scripted model answers. Everything that it asks for is really carried out by the CLI.
import { setTimeout as sleep } from 'node:timers/promises';
import type { ModelRequest, Turn } from '../../packages/testkit/src/index.ts';

const THINKING_MS = 700;

const write = (file_path: string, content: string): Turn => ({
  use: [['Write', { file_path, content }]],
});
const done = (summary: string): Turn => ({
  use: [['StructuredOutput', { status: 'done', summary }]],
});

/** The turns that write a module with one function, and its test. */
function feature(file: string, name: string, code: string, assertion: string): Turn[] {
  const test = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ${name} } from '../src/${file}.js';

test('${name}', () => assert.${assertion});
`;
  return [
    write(`src/${file}.js`, code),
    write(`test/${file}.test.js`, test),
    done(`Added ${name}() in src/${file}.js, with a test.`),
  ];
}

const TURNS: Record<string, Turn[]> = {
  T001: feature(
    'top-words',
    'topWords',
    `import { words } from './words.js';

export function topWords(text, count) {
  const seen = new Map();
  for (const word of words(text)) seen.set(word, (seen.get(word) ?? 0) + 1);
  return [...seen.keys()].sort((a, b) => seen.get(b) - seen.get(a)).slice(0, count);
}
`,
    "deepEqual(topWords('a b b', 1), ['b'])",
  ),
  // This one rounds the wrong way and says that it is done. The check sends it back.
  T002: [
    ...feature(
      'reading-time',
      'readingMinutes',
      `import { words } from './words.js';

export const readingMinutes = (text) => Math.floor(words(text).length / 200);
`,
      "equal(readingMinutes('A short note'), 1)",
    ),
    {
      use: [
        ['Edit', { file_path: 'src/reading-time.js', old_string: 'floor', new_string: 'ceil' }],
      ],
    },
    done('Added readingMinutes() in src/reading-time.js. It rounds up.'),
  ],
  T003: feature(
    'sentences',
    'sentenceCount',
    'export const sentenceCount = (text) => text.match(/[.!?]+(\\s|$)/g)?.length ?? 0;\n',
    "equal(sentenceCount('One. Two?'), 2)",
  ),
  T004: feature(
    'report',
    'report',
    `import { readingMinutes } from './reading-time.js';
import { sentenceCount } from './sentences.js';
import { topWords } from './top-words.js';

export function report(text) {
  return { top: topWords(text, 3), minutes: readingMinutes(text), sentences: sentenceCount(text) };
}
`,
    "deepEqual(report('Go.'), { top: ['go'], minutes: 1, sentences: 1 })",
  ),
  T005: [
    write(
      'src/cli.js',
      `import { readFileSync } from 'node:fs';
import { report } from './report.js';

console.log(report(readFileSync(process.argv[2], 'utf8')));
`,
    ),
    done('Added src/cli.js, which prints the report of a file.'),
  ],
};

/** The next turn of the task that a request belongs to. */
export async function scriptedModel({ prompt, toolResults }: ModelRequest): Promise<Turn> {
  await sleep(THINKING_MS);
  const task = /# Your task \((\w+)\)/.exec(prompt)?.[1] ?? '';
  return TURNS[task]?.[toolResults.length] ?? { say: 'Finished.' };
}
