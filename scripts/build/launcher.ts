// Becomes each package's dist/bin.js. It loads the bundle's chunks as `require` would, but with
// the V8 code cache that the build left beside each; Node 20 has no such cache of its own.
// Another version of Node rejects the cache and compiles the source.
import { readFileSync } from 'node:fs';
import Module from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

const modules = new Map<string, { exports: unknown }>();

function load(id: string): unknown {
  if (!id.startsWith('./')) return require(id);
  const loaded = modules.get(id);
  if (loaded) return loaded.exports;
  const module = { exports: {} };
  modules.set(id, module);
  const filename = join(__dirname, id);
  const cachedData = readFileSync(`${filename}.cache`);
  const script = new Script(Module.wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
  const chunkRequire = Object.assign((next: string) => load(next), require);
  script.runInThisContext()(module.exports, chunkRequire, module, filename, __dirname);
  return module.exports;
}

load('./main.cjs');
