import { describe, expect, test } from 'vitest';
import { getRooMode } from '../src/index.ts';
import { entry, failure, json, project, readAll } from './helpers.ts';

const YAML = String.raw`customModes:
  - slug: scribe
    name: ✍️ Scribe
    roleDefinition: |
      You write “plain” prose — no more.
      Keep it short.
    customInstructions: Say "why".
    whenToUse: For docs
    colour: green
    groups:
      - read
      - - edit
        - fileRegex: \.md$
          description: Docs
    apiConfiguration:
      modelId: claude-sonnet-4-5
`;
const JSON_TEXT = json({
  slug: 'scribe',
  name: '✍️ Scribe',
  roleDefinition: 'You write “plain” prose — no more.\nKeep it short.',
  customInstructions: 'Say "why".',
  whenToUse: 'For docs',
  groups: ['read', ['edit', { fileRegex: '\\.md$', description: 'Docs' }]],
  apiConfiguration: { modelId: 'claude-sonnet-4-5' },
});
const SCRIBE = {
  slug: 'scribe',
  name: '✍️ Scribe',
  whenToUse: 'For docs',
  instructions: 'You write “plain” prose — no more.\nKeep it short.\n\nSay "why".',
  groups: ['read', 'edit'],
  fileRegex: '\\.md$',
  fileDescription: 'Docs',
  modelId: 'claude-sonnet-4-5',
  model: 'claude-sonnet-4-5',
  warnings: [],
};
const indented = (unit) => (text) => text.replace(/^( {2})+/gm, (s) => unit.repeat(s.length / 2));

describe.each([
  ['YAML', YAML],
  ['JSON', JSON_TEXT],
])('%s', (_, clean) => {
  test.each([
    ['as it is', (text) => text],
    ['with CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['with CR', (text) => text.replaceAll('\n', '\r')],
    ['with a BOM', (text) => `\uFEFF${text}`],
    ['as UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['as big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['with tabs', indented('\t')],
    ['under a title', (text) => `# Our modes\n\n${text}`],
    ['under a sentence', (text) => `These are our modes:\n\n${text}`],
    ['in a code fence', (text) => `\`\`\`yaml\n${text}\n\`\`\`\n`],
    ['after a document marker', (text) => `---\n${text}`],
    [
      'with other letter case',
      (text) => text.replace(/customModes|groups|edit/g, (s) => s.toUpperCase()),
    ],
    ['with snake_case keys', (text) => text.replace('fileRegex', 'file_regex')],
  ])('gives the same mode %s', async (_, save) => {
    expect(await readAll(save(clean))).toEqual({ modes: [SCRIBE], problems: [] });
  });
});

test.each([
  ['a comment before groups', JSON_TEXT.replace('"groups"', '// limits\n      "groups"')],
  ['comments at the top', `/* ours */\n// all\n${JSON_TEXT}`],
  [
    'a title and a comment',
    `# Modes\n${JSON_TEXT.replace('"groups"', '// limits\n      "groups"')}`,
  ],
  ['a trailing comma', indented('\t')(JSON_TEXT).replace(/\}\s*\]\s*\}$/, '},],}')],
  ['options split in two', YAML.replace('  description: Docs', '- description: Docs')],
  ['a group as a map', YAML.replace('- - edit\n        - ', '- edit:\n          ')],
  ['a pattern as a block', YAML.replace('fileRegex: ', 'fileRegex: |\n            ')],
  ['a list that is not indented', YAML.replace(/^ {2}/gm, '')],
])('reads a file with %s', async (_, text) => {
  expect(await readAll(text)).toEqual({ modes: [SCRIBE], problems: [] });
});

test('anchors and merge keys work, and numbers stay as written', async () => {
  const { modes } = await readAll(
    'base: &base {roleDefinition: R, groups: [read]}\ncustomModes:\n- {<<: *base, slug: 007, name: 1.10}',
  );
  expect(modes).toMatchObject([{ slug: '007', name: '1.10', groups: ['read'] }]);
});

test('missing groups means all, and an empty list means none', async () => {
  const { modes } = await readAll(json(entry('all'), entry('none', { groups: [] })));
  expect(modes.map(({ groups }) => groups)).toEqual([
    ['read', 'edit', 'command', 'mcp', 'browser', 'modes'],
    [],
  ]);
});

test('text may be a list of lines', async () => {
  const { modes } = await readAll(json(entry('a', { roleDefinition: ['One.', 'Two.'] })));
  expect(modes[0].instructions).toBe('One.\nTwo.');
});

test.each(['', '# none yet\n', 'customModes:\n', '{"customModes": []}'])(
  '%j has no modes and no problems',
  async (text) => expect(await readAll(text)).toEqual({ modes: [], problems: [] }),
);

test.each([
  [{ roleDefinition: ' ' }, 'roleDefinition is missing'],
  [{ name: undefined }, 'name is missing'],
  [{ slug: undefined, name: '🐛 Ask' }, 'slug is missing'],
  [{ customInstructions: { a: 'b' } }, 'customInstructions must be text'],
  [{ groups: 'read' }, 'groups must be a list'],
  [{ groups: null }, 'groups must be a list'],
  [{ group: ['read'] }, 'Rename it to groups'],
  [{ groups: ['read'], Groups: ['edit'] }, 'groups is given twice'],
  [{ groups: ['write'] }, '"write", which is not a group'],
  [{ groups: [['edit', 'x']] }, 'which is not a group'],
  [{ groups: ['edit', { fileRegex: 'x' }] }, 'Write a limit as'],
  [{ groups: ['edit'], fileRegex: 'x' }, 'outside the edit group'],
  [{ groups: [['edit', { regex: 'x' }]] }, '"regex" but no fileRegex'],
  [{ groups: [['edit', { fileRegex: '' }]] }, 'must be one pattern'],
  [{ groups: [['edit', { fileRegex: '*.md' }]] }, 'not a regular expression (Nothing to repeat)'],
  [{ groups: ['edit', ['edit', { fileRegex: 'x' }]] }, 'edit more than once'],
])('a mode with %j is reported, hides no other, and does not fall back', async (fields, cause) => {
  const text = json(entry('first'), entry('ask', fields), entry('last'));
  const { modes, problems } = await readAll(text);
  expect(modes.map(({ slug }) => slug)).toEqual(['first', 'last']);
  expect(problems).toEqual([{ line: 8, message: expect.stringContaining(cause) }]);
  await expect(getRooMode('ask', project(text))).rejects.toMatchObject(
    failure('broken_mode', cause),
  );
});

test('a slug cannot lead out of the rules folder', async () => {
  const { problems } = await readAll(json(entry('x/../../..')));
  expect(problems[0].message).toContain('without slashes');
});

test('the first of two modes with one slug counts, and the second is reported', async () => {
  const { modes, problems } = await readAll(json(entry('a', { name: 'First' }), entry('A')));
  expect(modes).toMatchObject([{ name: 'First', warnings: [expect.stringContaining('line 8')] }]);
  expect(problems).toMatchObject([{ line: 8 }]);
});

test('a limit on a group other than edit is reported as having no effect', async () => {
  const { modes, problems } = await readAll(
    json(entry('a', { groups: [['read', { fileRegex: 'x' }]] })),
  );
  expect(modes).toMatchObject([{ groups: ['read'], fileRegex: undefined }]);
  expect(problems[0].message).toContain('has no effect');
});

test.each([
  [JSON_TEXT.replace('\\\\.md', '\\.md'), 14, 'write each backslash twice'],
  [JSON_TEXT.replace('"scribe",', '"scribe"'), 5, 'not valid JSON'],
  [YAML.replace('For docs', 'Use for: docs'), 8, 'quote any text'],
  [YAML.replace('    colour', '\tcolour'), 9, 'Indent with spaces'],
  [`${YAML}---\n${YAML}`, 1, 'several YAML documents'],
  [YAML.replace('slug: ', 'slug:\u00A0'), 3, 'no-break space'],
  ['modes: []', 1, 'no list named customModes'],
  [Buffer.from('customModes: [é]', 'latin1'), 1, 'Save it as UTF-8'],
])(
  'a broken file names its line and cause, and fails the lookup (%#)',
  async (text, line, cause) => {
    expect((await readAll(text)).problems).toEqual([
      { line, message: expect.stringContaining(cause) },
    ]);
    await expect(getRooMode('scribe', project(text))).rejects.toMatchObject(
      failure('broken_mode', `.roomodes:${line}: `),
    );
  },
);

test.each([
  ['opus', 'opus'],
  ['Sonnet', 'sonnet'],
  ['claude-haiku-4-5-20251001', 'claude-haiku-4-5-20251001'],
  ['anthropic/claude-sonnet-4.5:thinking', 'claude-sonnet-4-5'],
  ['us.anthropic.claude-sonnet-4-5-20250929-v1:0', 'us.anthropic.claude-sonnet-4-5-20250929-v1:0'],
  ['claude-sonnet-4-5@20250929', 'claude-sonnet-4-5@20250929'],
])('the model %s runs as %s', async (modelId, model) => {
  const { modes } = await readAll(json(entry('a', { apiConfiguration: { modelId } })));
  expect([modes[0].model, modes[0].modelWarning]).toEqual([model, undefined]);
});

test.each([
  ['gemini-2.5-pro', 'is not one that Claude Code can run'],
  ['--dangerously-skip-permissions', 'is not one that Claude Code can run'],
  ['claude-3-7-sonnet-20250219', 'is retired'],
  ['anthropic/claude-3.5-sonnet', 'is retired'],
  ['anthropic.claude-v2:1', 'is retired'],
])('the model %s gives way to the default', async (modelId, reason) => {
  const { modes } = await readAll(json(entry('a', { apiConfiguration: { modelId } })));
  const warning = `The model "${modelId}" ${reason}, so the default model is used.`;
  expect([modes[0].model, modes[0].modelWarning]).toEqual([undefined, warning]);
});
