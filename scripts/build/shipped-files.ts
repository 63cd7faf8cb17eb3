import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { buildForBrowser } from './browser.ts';
import { nodeInput, ROOT } from './options.ts';

const SUFFIX = /\?(file|script|browser)$/;
const PREFIX = '\0shipped:';

/** The modules inside shipped builds. No chunk lists them, and their licences must ship too. */
export const shippedModules = new Set<string>();

/**
 * Resolves `./x?file`, `./x.ts?script` and `./x.tsx?browser` to a function that gives a file's path.
 * In a bundle the file is put beside it; for tests, which run from source, in a cache folder.
 */
export function shippedFiles(target: 'bundle' | 'source'): Plugin {
  return {
    name: 'shipped-files',
    resolveId: {
      order: 'pre',
      filter: { id: SUFFIX },
      handler: (id, importer) => `${PREFIX}${resolve(dirname(importer ?? ROOT), id)}.js`,
    },
    load: {
      filter: { id: new RegExp(`^${PREFIX}`) },
      async handler(id) {
        const { fileName, source } = await contentOf(id.slice(PREFIX.length, -'.js'.length));
        if (target === 'source') {
          return `export default () => ${JSON.stringify(cached(fileName, source))};`;
        }
        this.emitFile({ type: 'asset', fileName, source });
        return `import { fileURLToPath } from 'node:url';
          export default () => fileURLToPath(new URL(${JSON.stringify(fileName)}, import.meta.url));`;
      },
    },
  };
}

async function contentOf(id: string): Promise<{ fileName: string; source: string | Buffer }> {
  const path = id.replace(SUFFIX, '');
  if (id.endsWith('?file')) return { fileName: basename(path), source: readFileSync(path) };
  if (id.endsWith('?browser')) {
    const { files, moduleIds } = await buildForBrowser(path);
    for (const module of moduleIds) shippedModules.add(module);
    return { fileName: `${basename(path, '.tsx')}.browser.json`, source: JSON.stringify(files) };
  }
  const { output } = await build({
    ...nodeInput(),
    input: path,
    write: false,
    output: { format: 'cjs', minify: true, codeSplitting: false },
  });
  for (const module of output[0].moduleIds) shippedModules.add(module);
  return { fileName: `${basename(path, '.ts')}.script.cjs`, source: output[0].code };
}

function cached(fileName: string, source: string | Buffer): string {
  const path = join(ROOT, 'node_modules/.cache/shipped', fileName);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, source);
  renameSync(`${path}.${process.pid}`, path);
  return path;
}
