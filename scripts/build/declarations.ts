import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, relative, resolve } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { nodeInput, ROOT } from './options.ts';

const STAGE = resolve('node_modules/.cache/declarations');

/** Writes one declaration file per export, with the types of inlined packages inside it. */
export async function buildDeclarations(entries: Record<string, string>, external: string[]) {
  const siblings = siblingSources();
  emit(Object.values(entries), siblings);
  const input = Object.entries(entries).map(([name, source]) => [name, staged(source)]);
  await build({
    ...nodeInput(external),
    input: Object.fromEntries(input),
    plugins: [stagedImports(siblings), dts({ dtsInput: true, tsconfig: false })],
    output: { dir: 'dist', entryFileNames: '[name].d.mts', chunkFileNames: '[name]-[hash].d.mts' },
  });
  rmSync(STAGE, { recursive: true });
}

/** The source file behind each import of a workspace package. */
function siblingSources(): Map<string, string> {
  const sources = new Map<string, string>();
  for (const folder of readdirSync(join(ROOT, 'packages'))) {
    const path = join(ROOT, 'packages', folder, 'package.json');
    if (!existsSync(path)) continue;
    const { name, exports } = JSON.parse(readFileSync(path, 'utf8'));
    for (const key of Object.keys(exports)) {
      const source = exports[key]['tasklane-source'] ?? exports[key];
      sources.set(posix.join(name, key), join(dirname(path), source));
    }
  }
  return sources;
}

function emit(sources: string[], siblings: Map<string, string>): void {
  rmSync(STAGE, { recursive: true, force: true });
  mkdirSync(STAGE, { recursive: true });
  const config = {
    extends: join(ROOT, 'tsconfig.base.json'),
    files: [join(ROOT, 'scripts/build/imports.d.ts'), ...sources.map((path) => resolve(path))],
    compilerOptions: {
      noEmit: false,
      noCheck: true,
      declaration: true,
      emitDeclarationOnly: true,
      rootDir: ROOT,
      outDir: STAGE,
      // The compiler emits nothing for a file that it reached through node_modules.
      paths: Object.fromEntries([...siblings].map(([name, source]) => [name, [source]])),
    },
  };
  writeFileSync(join(STAGE, 'tsconfig.json'), JSON.stringify(config));
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', STAGE], { stdio: 'inherit' });
}

function staged(source: string): string {
  return join(STAGE, relative(ROOT, resolve(source))).replace(/\.ts$/, '.d.ts');
}

function stagedImports(siblings: Map<string, string>): Plugin {
  return {
    name: 'staged-imports',
    resolveId: {
      order: 'pre',
      handler(id) {
        const source = siblings.get(id);
        return source ? staged(source) : null;
      },
    },
  };
}
