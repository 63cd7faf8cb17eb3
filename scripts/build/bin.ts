import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build, type OutputChunk, type Plugin } from 'rolldown';
import { nodeInput, ROOT } from './options.ts';
import { shippedFiles } from './shipped-files.ts';

const withoutAjv: Plugin = {
  name: 'without-ajv',
  resolveId: {
    filter: { id: /validation\/ajv-provider\.js$/ },
    handler: () => join(ROOT, 'packages/mcp-kit/src/serve/no-json-schema-validator.ts'),
  },
};

/** Builds dist/bin.js. It is CommonJS, which starts faster and can use a code cache. */
export async function buildBin(external: string[]): Promise<OutputChunk[]> {
  const { output } = await build({
    ...nodeInput(external),
    input: { main: 'src/bin.ts' },
    plugins: [withoutAjv, shippedFiles('bundle')],
    output: {
      dir: 'dist',
      format: 'cjs',
      minify: true,
      strict: true,
      dynamicImportInCjs: false,
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
    },
  });
  await build({
    ...nodeInput(),
    input: join(ROOT, 'scripts/build/launcher.ts'),
    output: { file: 'dist/bin.js', format: 'cjs', postBanner: '#!/usr/bin/env node' },
  });
  chmodSync('dist/bin.js', 0o755);
  writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
  const chunks = output.filter((file) => file.type === 'chunk');
  for (const { fileName, code } of chunks) writeFileSync(`dist/${fileName}.cache`, compile(code));
  writeFileSync('dist/catalog.json', printCatalog());
  return chunks;
}

function compile(code: string): Buffer {
  // V8 compiles a function on its first call, and caches only what it has compiled.
  setFlagsFromString('--no-lazy');
  const script = new Script(Module.wrap(code));
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

function printCatalog(): Buffer {
  const cwd = mkdtempSync(join(tmpdir(), 'tasklane-build-'));
  try {
    const env = { TASKLANE_STATE_DIR: join(cwd, 'state') };
    return execFileSync(process.execPath, [resolve('dist/bin.js'), '--print-catalog'], {
      cwd,
      env,
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
