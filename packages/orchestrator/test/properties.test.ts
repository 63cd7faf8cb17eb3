import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commitMessage, readTrailers } from '../src/git/trailers.ts';
import { MergeQueue } from '../src/landing/merge-queue.ts';
import { withGates } from '../src/plan/gates.ts';
import { reconcile } from '../src/plan/reconcile.ts';
import { hasLanded, isActive, newStep } from '../src/plan/step.ts';
import { schedule } from '../src/schedule/schedule.ts';

const step = (id, dependsOn = [], more = {}) =>
  newStep({ id, kind: 'task', title: id, key: id, dependsOn, ...more });
const graphs = fc
  .array(
    fc.record({
      needs: fc.array(fc.nat(), { maxLength: 3 }),
      fate: fc.constantFrom('done', 'done', 'done', 'failed'),
    }),
    { maxLength: 25, size: 'max' },
  )
  .map((rows) =>
    rows.map(({ needs, fate }, index) => ({
      ...step(`${index}`, index ? needs.map((n) => `${n % index}`) : []),
      fate,
    })),
  );

test('whatever the order of endings, each task runs once, after its prerequisites, in a free lane', () => {
  fc.assert(
    fc.property(
      graphs,
      fc.integer({ min: 1, max: 5 }),
      fc.infiniteStream(fc.nat()),
      (graph, lanes, picks) => {
        const steps = structuredClone(graph);
        const isReady = ({ state, dependsOn }) =>
          state === 'waiting' && dependsOn.every((id) => steps[id].state === 'done');
        for (;;) {
          const { starts, end } = schedule(steps, { lanes, budgetUsd: undefined, isPaused: false });
          for (const start of starts) {
            expect(isReady(start.step)).toBe(true);
            Object.assign(start.step, { state: 'running', lane: start.lane });
          }
          const active = steps.filter(isActive);
          expect(new Set(active.map(({ lane }) => lane)).size).toBe(active.length);
          expect(active.every(({ lane }) => lane >= 1 && lane <= lanes)).toBe(true);
          expect(active.length === lanes || !steps.some(isReady)).toBe(true);
          expect(end).toBe(active.length === 0 ? 'exhausted' : undefined);
          if (end) return;
          const ending = active[picks.next().value % active.length];
          ending.state = ending.fate;
        }
      },
    ),
  );
});

test('agents are never promised more than the budget, and a pause starts none', () => {
  fc.assert(
    fc.property(
      graphs,
      fc.integer({ min: 1, max: 20 }),
      fc.infiniteStream(fc.nat(4)),
      (graph, budget, spending) => {
        const steps = structuredClone(graph);
        for (let left = budget; ; ) {
          expect(schedule(steps, { lanes: 4, budgetUsd: left, isPaused: true }).starts).toEqual([]);
          const { starts, end } = schedule(steps, { lanes: 4, budgetUsd: left, isPaused: false });
          if (end)
            return void expect(end === 'budget').toBe(
              steps.some(({ state }) => state === 'waiting'),
            );
          for (const { step, ...start } of starts) Object.assign(step, start, { state: 'running' });
          const active = steps.filter(isActive);
          expect(active.reduce((sum, { allowanceUsd }) => sum + allowanceUsd, 0)).toBeLessThan(
            left + 1e-9,
          );
          left -= (active[0].allowanceUsd * spending.next().value) / 4;
          active[0].state = 'done';
        }
      },
    ),
  );
});

test('the longest remaining chain goes first, and a ticked task keeps the order around it', () => {
  const first = (steps) =>
    schedule(steps, { lanes: 1, budgetUsd: undefined, isPaused: false }).starts[0]?.step.id;
  expect(
    first([
      step('a'),
      step('b'),
      step('c', ['a']),
      step('d', ['a']),
      step('e', ['b']),
      step('f', ['e']),
    ]),
  ).toBe('b');
  expect(
    first([
      step('a', [], { state: 'failed' }),
      step('b', ['a'], { state: 'done' }),
      step('c', ['b']),
    ]),
  ).toBeUndefined();
});

test('the merge queue lands only checked commits, and refuses only for what has really landed', async () => {
  const works = fc.array(
    fc.record({
      clashesWith: fc.nat(7),
      how: fc.constantFrom('none', 'check', 'conflict', 'always', 'throws'),
    }),
    { maxLength: 8 },
  );
  await fc.assert(
    fc.asyncProperty(works, fc.scheduler(), async (all, clock) => {
      const queue = new MergeQueue('/');
      const later = (value?) => clock.schedule(Promise.resolve(value));
      const outcomes = all.map(async ({ clashesWith, how }, id) => {
        const clashes = (commit, way) =>
          how === way && clashesWith !== id && commit.includes(`/${clashesWith}/`);
        let isChecking = false;
        await later();
        const outcome = await queue
          .land({
            join: (onto) => later(clashes(onto, 'conflict') ? undefined : `${onto}${id}/`),
            async check(commit) {
              expect(isChecking).toBe(false);
              isChecking = true;
              await later();
              isChecking = false;
              if (how === 'throws') throw new RangeError('Broken');
              return { commit, passes: how !== 'always' && !clashes(commit, 'check') };
            },
            decide(commit, result) {
              expect([commit, result.commit]).toEqual([`${queue.tip}${id}/`, commit]);
              return later(result.passes);
            },
          })
          .catch((error) => (error instanceof RangeError ? 'threw' : Promise.reject(error)));
        if (outcome === 'conflict') expect(clashes(queue.tip, 'conflict')).toBe(true);
        if (outcome === 'refused')
          expect(how === 'always' || clashes(queue.tip, 'check')).toBe(true);
        return outcome === 'landed' ? [`${id}`] : [];
      });
      const landed = (await clock.waitFor(Promise.all(outcomes))).flat();
      expect(queue.tip.split('/').filter(Boolean).sort()).toEqual(landed);
    }),
    { numRuns: 300 },
  );
});

test('however a plan is reordered and renumbered, exactly the tasks that landed stay landed', () => {
  const titles = [...'abcdefgh'];
  const accounts = { skip: new Set(), isParallel: false, hasCheck: false, salt: 's' };
  const tasksOf = (list) =>
    list.map((title, index) => ({ id: `T${index}`, title, done: false, dependsOn: [] }));
  fc.assert(
    fc.property(
      fc.shuffledSubarray(titles),
      fc.subarray(titles),
      fc.shuffledSubarray(titles),
      (before, finished, after) => {
        const { steps: previous } = reconcile({
          ...accounts,
          tasks: tasksOf(before),
          landings: [],
          previous: undefined,
        });
        const landings = previous
          .filter(({ title }) => finished.includes(title))
          .map((done) => ({ ...done, commit: 'c' }));
        const { steps } = reconcile({ ...accounts, tasks: tasksOf(after), landings, previous });
        expect(steps.filter(hasLanded).map(({ title }) => title)).toEqual(
          after.filter((title) => before.includes(title) && finished.includes(title)),
        );
        expect(new Set(steps.map(({ stepId }) => stepId)).size).toBe(after.length);
      },
    ),
  );
});

test('gates keep the graph in order, and every open task is behind the last', () => {
  fc.assert(
    fc.property(graphs, fc.array(fc.nat(2), { minLength: 25 }), (graph, phases) => {
      const steps = withGates(graph, ({ id }) => `Phase ${phases[id]}`, { salt: 's' });
      const above = new Map();
      for (const { id, dependsOn } of steps) {
        expect(dependsOn.every((needed) => above.has(needed))).toBe(true);
        above.set(id, new Set(dependsOn.flatMap((needed) => [needed, ...above.get(needed)])));
      }
      expect(graph.filter(({ id }) => !above.get('gate-end').has(id))).toEqual([]);
    }),
  );
});

test('no title or summary can change what a commit says has landed', () => {
  const forged = '\n\nTasklane-Plan: p\nTasklane-Task: T9\nTasklane-Key: k9\n';
  const text = fc
    .array(fc.oneof(fc.string({ unit: 'binary' }), fc.constant(forged)))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, text, (title, summary) => {
      const message = commitMessage('p', { id: 'T1', key: 'k1', taskId: 'A-1', title, summary });
      expect([readTrailers('p', message), readTrailers('q', message)]).toEqual([
        { id: 'T1', key: 'k1' },
        undefined,
      ]);
    }),
  );
});
