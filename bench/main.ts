// `npm run bench` runs every suite and rewrites docs/benchmarks.md.
// `npm run bench -- start-up` runs the suites named, and only prints.
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { cleanUp } from '@tasklane/testkit';
import type { Matrix, Row } from './lib/measure.ts';
import { writeReport } from './lib/report.ts';
import { toTable } from './lib/table.ts';

const known = readdirSync(new URL('suites', import.meta.url)).map((file) => basename(file, '.ts'));
const named = process.argv.slice(2);
const results = new Map<string, Row[] | Matrix>();

for (const name of named.length > 0 ? named : known) {
  if (!known.includes(name)) throw new Error(`No suite "${name}". There are: ${known.join(', ')}`);
  const { run }: { run(): Promise<Row[] | Matrix> } = await import(`./suites/${name}.ts`);
  const rows = await run().finally(cleanUp);
  results.set(name, rows);
  console.log(`\n### ${name}\n\n${toTable(rows)}`);
}
if (named.length === 0) writeReport(results);
