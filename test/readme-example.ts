import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { REPO_ROOT, realCliEnv, startModelApi, tempDir, writeFiles } from '@tasklane/testkit';
import { run } from './install.ts';

/** Compiles the README's example under strict settings against an installed package, and runs it. */
export async function runReadmeExample(dir, name) {
  const readme = readFileSync(join(dir, 'node_modules', name, 'README.md'), 'utf8');
  const compilerOptions = {
    ...{ strict: true, module: 'nodenext', target: 'es2023', types: ['node'] },
    typeRoots: [join(REPO_ROOT, 'node_modules/@types')],
  };
  const manifest = JSON.parse(
    readFileSync(join(dir, 'node_modules', name, 'package.json'), 'utf8'),
  );
  const imports = Object.keys(manifest.exports).map((key) => `import '${name}${key.slice(1)}';`);
  writeFiles(dir, {
    'example.mts': /```ts\n(.*?)```/s.exec(readme)[1],
    'exports.mts': imports.join('\n'),
    'tsconfig.json': JSON.stringify({ compilerOptions, files: ['example.mts', 'exports.mts'] }),
  });
  await run(dir, [process.execPath, join(REPO_ROOT, 'node_modules/typescript/bin/tsc')]);

  const verdict = { use: [['StructuredOutput', { status: 'done', summary: 'Done.' }]] };
  const api = await startModelApi(({ tools, step }) =>
    tools.includes('StructuredOutput') && step === 0 ? verdict : { say: 'Done.' },
  );
  const env = realCliEnv(api);
  env.PATH = dirname(env.CLAUDE_CLI_PATH) + delimiter + env.PATH;
  await run(dir, [process.execPath, 'exports.mjs'], env);
  return run(tempDir(), [process.execPath, join(dir, 'example.mjs')], env);
}
