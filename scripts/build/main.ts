// Builds the package in the working directory, from what its package.json says.
// `dependencies` stay outside the bundles; `devDependencies` and sibling packages are inlined,
// so that a tarball installs alone.
import { readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { buildBin } from './bin.ts';
import { buildDeclarations } from './declarations.ts';
import { buildLibrary } from './library.ts';
import { writeNotices } from './notices.ts';

interface Manifest {
  exports: Record<string, { 'tasklane-source': string; default: string }>;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
}

const manifest: Manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const external = Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies });
const entries = Object.fromEntries(
  Object.values(manifest.exports).map((to) => [
    basename(to.default, '.mjs'),
    to['tasklane-source'],
  ]),
);

rmSync('dist', { recursive: true, force: true });
const chunks = [...(await buildLibrary(entries, external)), ...(await buildBin(external))];
await buildDeclarations(entries, external);
writeNotices(chunks);
