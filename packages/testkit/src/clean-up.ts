const steps: (() => unknown)[] = [];

/** Registers something to undo. Tests undo after each file; other callers call `cleanUp`. */
export function onCleanUp(step: () => unknown): void {
  steps.push(step);
}

/** Undoes everything that testkit has started or made, newest first. */
export async function cleanUp(): Promise<void> {
  for (let step = steps.pop(); step; step = steps.pop()) await step();
}
