import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'rolldown';

/** Builds a web app: `app.js` and its chunks, and `app.css` from the `styles` folder beside the entry. */
export async function buildForBrowser(entry: string) {
  const folder = dirname(entry);
  const { output } = await build({
    input: { app: entry },
    platform: 'browser',
    tsconfig: join(folder, 'tsconfig.json'),
    checks: { pluginTimings: false },
    write: false,
    output: { format: 'esm', minify: true },
  });
  const chunks = output.filter((file) => file.type === 'chunk');
  const styles = readdirSync(join(folder, 'styles'))
    .sort()
    .map((name) => readFileSync(join(folder, 'styles', name), 'utf8'));
  return {
    files: {
      ...Object.fromEntries(chunks.map(({ fileName, code }) => [fileName, code])),
      'app.css': styles.join('\n'),
    },
    moduleIds: chunks.flatMap((chunk) => chunk.moduleIds),
  };
}
