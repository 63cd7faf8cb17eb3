import { build, type OutputChunk } from 'rolldown';
import { nodeInput } from './options.ts';
import { shippedFiles } from './shipped-files.ts';

/** Builds the package's exports as ES modules. `entries` maps each output name to its source. */
export async function buildLibrary(
  entries: Record<string, string>,
  external: string[],
): Promise<OutputChunk[]> {
  const { output } = await build({
    ...nodeInput(external),
    input: entries,
    plugins: [shippedFiles('bundle')],
    output: { dir: 'dist', entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
  });
  return output.filter((file) => file.type === 'chunk');
}
