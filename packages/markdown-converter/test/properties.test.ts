import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  formatPlan,
  isInvalidPlanError,
  markPlanText,
  openPlanTasks,
  parsePlan,
} from '../src/index.ts';

const pick = fc.constantFrom;
const boxLine = (marks: string[]) =>
  fc
    .tuple(
      pick('', '', '  ', '    ', '\t'),
      pick('-', '*', '+', '1.', '7)'),
      pick(...marks),
      pick('', '', 'T001 ', 'T002 [P] ', '1. ', '1.1 ', '1.2 (P) ', '2.0 ', '2.1 '),
      pick('Dig', 'Fill `a.js`', '日本語 😀'),
    )
    .map(
      ([indent, marker, mark, label, words]) => `${indent}${marker} ${mark} ${label}${words} BOX`,
    );
const otherLine = pick(
  '',
  '',
  'Text',
  '  - detail',
  '# Task 001: Title',
  '## Objective',
  '## Requirements',
  '## Phase 1',
  '## Future',
  '### Task 1: A',
  '### Task 2: B',
  '## Parent Task: C',
  '## Done When',
  '```',
  '```md',
  '  ```js',
  '<!--',
  '-->',
  '---',
  '> - [ ] quoted BOX',
);
const document = (marks: string[]) =>
  fc
    .tuple(
      fc.array(fc.oneof(boxLine(marks), otherLine), { maxLength: 30, size: 'max' }),
      pick('\n', '\r\n'),
    )
    .map(([lines, end]) => lines.join(end));

async function parsed(text: string) {
  const plan = await parsePlan(text).catch((error) =>
    isInvalidPlanError(error) ? undefined : Promise.reject(error),
  );
  fc.pre(plan !== undefined);
  return plan;
}

test('every box is a task, a parent, a step, context, or in a warning with its line', () =>
  fc.assert(
    fc.asyncProperty(document(['[ ]', '[x]', '[X]', '[-]', '[🔄]', '[ ]*']), async (text) => {
      const { boxes, warnings, tasks, context } = await parsed(text);
      const lines = text
        .split('\n')
        .flatMap((line, index) => (line.includes('BOX') ? index + 1 : []));
      expect(boxes.map(({ line }) => line)).toEqual(lines);
      const warned = warnings.flatMap(({ line, message }) => [
        line,
        ...(message.match(/\d+/g) ?? []).map(Number),
      ]);
      const skipped = boxes.filter(({ role }) => role === 'skipped').map(({ line }) => line);
      expect(warned).toEqual(expect.arrayContaining(skipped));
      const told = [context, ...tasks.flatMap((task) => [task.text, ...task.notes])].join();
      expect(told.split('BOX').length - 1).toBeGreaterThanOrEqual(lines.length - skipped.length);
    }),
    { numRuns: 400 },
  ));

test('ticking changes only marks and one task, and unticking gives back the same text', () =>
  fc.assert(
    fc.asyncProperty(
      document(['[ ]', '[ ]', '[ ]*']),
      fc.nat(),
      pick(undefined, 'item', 'leaf', 'heading'),
      async (text, n, unit) => {
        const before = await parsePlan(text, { unit }).catch(() => undefined);
        const id = before?.tasks[n % before.tasks.length]?.id;
        fc.pre(id !== undefined);
        const ticked = (await markPlanText(text, [{ id }], { unit })).text;
        expect(ticked.replace(/ \[x\](?=\r?$)/m, '').replaceAll('[x]', '[ ]')).toBe(text);
        const after = await parsePlan(ticked, { unit });
        expect(after.tasks.map((task) => [task.id, task.text, task.done])).toEqual(
          before?.tasks.map((task) => [task.id, task.text, task.id === id]),
        );
        expect((await markPlanText(ticked, [{ id, done: false }], { unit })).text).toBe(text);
      },
    ),
    { numRuns: 300 },
  ));

test('text above a plan does not change how it is read, wherever the parser cuts it', () =>
  fc.assert(
    fc.asyncProperty(
      document(['[ ]', '[x]']),
      fc.integer({ min: 30, max: 64 }),
      async (text, blank) => {
        const essence = async (source: string) =>
          (await parsed(source)).tasks.map(({ line, ...task }) => task);
        expect(await essence(`${'Text\n\n'.repeat(blank >> 1)}${text}`)).toEqual(
          await essence(`Text\n\n${text}`),
        );
      },
    ),
  ));

const graphTask = fc.record({
  rank: fc.nat(),
  needs: fc.array(fc.nat(), { maxLength: 2 }),
  parallel: fc.boolean(),
  done: fc.boolean(),
  phase: pick(false, false, true),
  file: pick('a.js', 'b.js', 'nothing'),
});

test('the order respects every dependency, also among the open tasks', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(graphTask, { minLength: 1, maxLength: 20, size: 'max' }),
      async (all) => {
        // Ranks keep the stated graph free of cycles, while letting it point down the file.
        const stated = all.map(({ needs, rank }) =>
          needs
            .map((n) => n % all.length)
            .filter((n) => (all[n]?.rank ?? 0) < rank)
            .map((n) => `T${n}`),
        );
        const lines = all.map(({ phase, done, parallel, file }, n) => {
          const clause = stated[n]?.[0] ? ` (depends on ${stated[n].join(', ')})` : '';
          return `${phase ? `## Phase ${n}\n` : ''}- [${done ? 'x' : ' '}] T${n} ${parallel ? '[P] ' : ''}Edit ${file}${clause}`;
        });
        const plan = await parsePlan(lines.join('\n'));
        const [whole, open] = [plan.tasks, openPlanTasks(plan)].map((tasks) => {
          const before = new Map<string, string[]>();
          for (const { id, dependsOn } of tasks) {
            expect([...before.keys()]).toEqual(expect.arrayContaining([...dependsOn]));
            before.set(
              id,
              [
                ...new Set(dependsOn.flatMap((needed) => [needed, ...(before.get(needed) ?? [])])),
              ].sort(),
            );
          }
          return before;
        });
        for (const [n, { done, parallel }] of all.entries()) {
          const needed = whole?.get(`T${n}`);
          expect(needed).toEqual(expect.arrayContaining(stated[n] ?? []));
          if (!done) expect(open?.get(`T${n}`)).toEqual(needed?.filter((id) => open?.has(id)));
          if (!parallel && !stated[n]?.[0])
            expect(needed).toHaveLength(plan.tasks.findIndex(({ id }) => id === `T${n}`));
        }
      },
    ),
    { numRuns: 300 },
  ));

const words = fc
  .array(
    pick(
      'Dig',
      ' ',
      '\n',
      '`',
      '```',
      '- [ ] ',
      '[-] ',
      '(depends on T001)',
      'Check: `x`',
      '# ',
      '<!--',
      '-->',
      '[P]',
      'Task 1: ',
      '| [x] |',
      'Future',
      '$(a)',
    ),
    { maxLength: 6 },
  )
  .map((list) => list.join(''));
const draftTask = fc.record({
  title: words,
  details: words,
  needs: fc.array(fc.nat(), { maxLength: 3 }),
  checks: fc.array(pick('npm test', 'echo `a` "b"', '`a`', 'grep -c "<!-- a -->" b # `c`'), {
    maxLength: 2,
  }),
  mode: pick(undefined, 'code'),
  phase: pick(undefined, 'Tests', 'Phase 9: Future'),
});

test('a written plan reads back as it was meant, without warnings', () =>
  fc.assert(
    fc.asyncProperty(
      words,
      words,
      fc.array(draftTask, { minLength: 1, maxLength: 6 }),
      async (title, objective, all) => {
        const needed = all.map(({ needs }, n) =>
          n > 0 ? [...new Set(needs.map((need) => need % n))] : [],
        );
        const tasks = all.map((task, n) => ({
          ...task,
          id: `n${n}`,
          dependsOn: needed[n]?.map((need) => `n${need}`),
        }));
        const plan = await parsePlan(formatPlan({ title, objective, tasks }));
        expect([plan.dialect, plan.warnings]).toEqual(['spec-kit', []]);
        expect(
          plan.tasks.map(({ id, checks, mode, statedDependsOn }) => ({
            id,
            checks,
            mode,
            statedDependsOn,
          })),
        ).toEqual(
          all.map(({ checks, mode }, n) => ({
            id: `T00${n + 1}`,
            checks,
            mode,
            statedDependsOn: needed[n]?.map((need) => `T00${need + 1}`),
          })),
        );
      },
    ),
    { numRuns: 400 },
  ));

test('the writer refuses what could not be read back', () => {
  const write =
    (...tasks: object[]) =>
    () =>
      formatPlan({ title: 'P', tasks: tasks.map((task) => ({ id: 'a', title: 'A', ...task })) });
  expect(write({}, {})).toThrow('Two tasks');
  expect(write({ dependsOn: ['z'] })).toThrow('depends on z');
  expect(write({ checks: ['a\nb'] })).toThrow('several lines');
  expect(write({ mode: 'two words' })).toThrow('slug');
});
