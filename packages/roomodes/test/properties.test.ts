import fc from 'fast-check';
import { dump } from 'js-yaml';
import { expect, test } from 'vitest';
import { GROUPS } from '../src/mode.ts';
import { parseModeFile } from '../src/parse/mode-file.ts';

const text = fc
  .oneof(
    fc.string({ unit: 'grapheme' }),
    fc.string({ unit: fc.constantFrom(...'a \n\t"\'\\/*#:-“—{[&') }),
  )
  .map((value) => value.trim())
  .filter(Boolean);
const mode = fc.record({
  slug: fc.stringMatching(/^[a-z0-9][a-z0-9-]{0,8}$/),
  name: text,
  roleDefinition: text,
  groups: fc.subarray([...GROUPS]),
  limit: fc.constantFrom(undefined, '\\.md$', '^docs/.*', '[#:] "x"'),
});
const modes = fc.uniqueArray(mode, { selector: ({ slug }) => slug, minLength: 1, maxLength: 5 });
const format = fc.constantFrom(
  (value) => JSON.stringify(value, null, '\t'),
  (value) => `// modes\n${JSON.stringify(value, null, 4)}`,
  (value) => dump(value),
  (value) => dump(value, { indent: 4, lineWidth: 20 }).replaceAll('\n', '\r\n'),
);
const toEntry = ({ limit, groups, ...rest }) => ({
  ...rest,
  groups: groups.map((group) =>
    group === 'edit' && limit ? [group, { fileRegex: limit }] : group,
  ),
});

test('what is written in any format is read back', () =>
  fc.assert(
    fc.asyncProperty(modes, format, async (written, write) => {
      const file = await parseModeFile(write({ customModes: written.map(toEntry) }), 'f');
      expect(file.problems).toEqual([]);
      expect([...file.entries.values()].map((entry) => entry.mode)).toEqual(
        written.map(({ limit, ...rest }) => ({
          ...rest,
          fileRegex: rest.groups.includes('edit') ? limit : undefined,
        })),
      );
    }),
    { numRuns: 300 },
  ));

test('a bad mode is reported at its own line and costs no other', () =>
  fc.assert(
    fc.asyncProperty(modes, format, fc.nat(), async (written, write, at) => {
      const customModes = written.map(toEntry).toSpliced(at % written.length, 0, { slug: 'B_A_D' });
      const source = write({ customModes });
      const { entries, problems } = await parseModeFile(source, 'f');
      expect([...entries.values()].filter((entry) => entry.mode)).toHaveLength(written.length);
      expect(problems).toHaveLength(1);
      const { line } = problems[0];
      expect(
        source
          .split('\n')
          .slice(line - 1, line + 1)
          .join(),
      ).toContain('B_A_D');
    }),
  ));

test('a damaged file never throws, and each problem has a line inside it', () =>
  fc.assert(
    fc.asyncProperty(
      modes,
      format,
      fc.nat(),
      fc.nat(5),
      text,
      async (written, write, at, cut, junk) => {
        const whole = write({ customModes: written.map(toEntry) });
        const start = at % whole.length;
        const source = whole.slice(0, start) + junk + whole.slice(start + cut);
        const { problems } = await parseModeFile(source, 'f');
        const lines = source.split(/\r\n?|\n/).length + 1;
        expect(problems.filter(({ line }) => !(line >= 1 && line <= lines))).toEqual([]);
      },
    ),
    { numRuns: 500 },
  ));

test('any value in place of a mode is either a mode or a problem', () =>
  fc.assert(
    fc.asyncProperty(fc.jsonValue({ maxDepth: 4 }), fc.boolean(), async (value, asGroups) => {
      const item = asGroups
        ? { slug: 'a', name: 'a', roleDefinition: 'a', groups: [value] }
        : value;
      const file = await parseModeFile(JSON.stringify({ customModes: [item] }), 'f');
      expect(file.problems.length + (file.entries.get('a')?.mode ? 1 : 0)).toBe(1);
    }),
  ));
