import { fileURLToPath } from 'node:url';
import type { InputOptions } from 'rolldown';

/** The top of the repository. */
export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** How every Node bundle reads its input. Sibling packages are inlined from their source. */
export function nodeInput(external: string[] = []): InputOptions {
  return {
    platform: 'node',
    tsconfig: `${ROOT}tsconfig.base.json`,
    external: (id) => external.some((name) => id === name || id.startsWith(`${name}/`)),
    resolve: { conditionNames: ['tasklane-source', 'node', 'import', 'default'] },
    transform: { target: 'node20' },
    checks: { pluginTimings: false },
  };
}
