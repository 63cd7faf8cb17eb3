import { oneLine } from '@tasklane/base';

interface Named {
  id: string;
  title: string;
}

/** A title without what an editor may change unasked. */
export function plainTitle(title: string): string {
  return oneLine(title).normalize('NFC').toLowerCase();
}

/**
 * Pairs tasks with what they were before an edit: by id and title, then by a title that is unique on
 * both sides. An id alone is never enough, since an insertion renumbers every task after it.
 */
export function matchTasks<Now extends Named, Before extends Named>(
  now: readonly Now[],
  before: readonly Before[],
): Map<Now, Before> {
  const pairs = new Map<Now, Before>();
  const byBoth = ({ id, title }: Named) => `${id.toLowerCase()}\n${plainTitle(title)}`;
  for (const nameOf of [byBoth, ({ title }: Named) => plainTitle(title)]) {
    const taken = new Set(pairs.values());
    const earlier = unique(
      before.filter((task) => !taken.has(task)),
      nameOf,
    );
    const open = now.filter((task) => !pairs.has(task));
    for (const [name, task] of unique(open, nameOf)) {
      const found = earlier.get(name);
      if (task && found) pairs.set(task, found);
    }
  }
  return pairs;
}

function unique<T extends Named>(tasks: T[], nameOf: (task: Named) => string) {
  const byName = new Map<string, T | undefined>();
  for (const task of tasks) {
    const name = nameOf(task);
    byName.set(name, byName.has(name) ? undefined : task);
  }
  return byName;
}
