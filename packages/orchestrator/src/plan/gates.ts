import { keyOf } from './reconcile.ts';
import { isFinished, newStep, type Step } from './step.ts';

/** The id of the gate that ends a plan. */
export const FINAL_GATE = 'gate-end';

// A gate after such a phase would have an agent "repair" tests that are meant to fail.
const RED_ON_PURPOSE = /\b(tests?[ -]first|failing tests?|(must|should) fail)\b/i;
const TEST_FILE =
  /(^|\/)(tests?|__tests__|specs?|e2e|fixtures|testdata)\/|(^|[/_.-])(test|spec)s?[_.-][^/]*$|Tests?\.\w+$|conftest\.py$/;

/** Whether a change adds tests and nothing that could make them pass. */
export function isOnlyTests(paths: string[]): boolean {
  const code = paths.filter((path) => !path.endsWith('.md'));
  return code.length > 0 && code.every((path) => TEST_FILE.test(path));
}

/**
 * Puts a gate at the end, and after each phase that `phaseOf` gives. A gate waits for all before it,
 * and all after it wait for the gate.
 */
export function withGates(
  steps: Step[],
  phaseOf: (step: Step) => string | undefined,
  { previous = [], salt }: { previous?: readonly Step[] | undefined; salt: string },
): Step[] {
  const lastProvisional = steps.findLastIndex(({ state }) => state === 'provisional');
  const all: Step[] = [];
  let behind: string[] = [];
  let since: Step[] = [];
  for (const [index, step] of steps.entries()) {
    all.push({ ...step, dependsOn: [...step.dependsOn, ...behind] });
    since.push(step);
    const next = steps[index + 1];
    const phase = phaseOf(step);
    const endsPhase = next && phase !== undefined && phase !== phaseOf(next);
    // An earlier run that went on past a phase had already let its gate go.
    if (next && (!endsPhase || RED_ON_PURPOSE.test(phase) || index < lastProvisional)) continue;
    if (since.every(isFinished) && (next || behind.length === 0)) continue;

    const id = next ? `gate-${step.id}` : FINAL_GATE;
    const title = next ? `Pass the check after ${phase}` : 'Pass the check at the end of the plan';
    const before = previous.find((old) => old.kind === 'gate' && old.id === id && !isFinished(old));
    const { saved, branch, sessionId, feedback, costUsd = 0 } = before ?? {};
    const dependsOn = [...behind, ...since.map(({ id }) => id)];
    const key = before?.key ?? keyOf({ id, title }, salt);
    all.push(
      newStep({
        ...{ id, kind: 'gate', title, key, dependsOn, needs: 'check' },
        ...{ saved, branch, sessionId, feedback, costUsd },
      }),
    );
    behind = [id];
    since = [];
  }
  return all;
}
