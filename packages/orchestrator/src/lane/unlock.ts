import { chmodSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Runs a removal in `folder`. Go's module cache and the like are read-only, which would stop it. */
export async function removeIn(folder: string, remove: () => Promise<unknown>): Promise<void> {
  await remove().catch(() => {
    unlock(folder);
    return remove();
  });
}

function unlock(folder: string): void {
  try {
    chmodSync(folder, statSync(folder).mode | 0o700);
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (entry.isDirectory()) unlock(join(folder, entry.name));
    }
  } catch {
    // The second removal names what is still in the way.
  }
}
