import { readFileSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { REPO_ROOT } from '@tasklane/testkit';
import { toChart } from './chart.ts';
import type { Matrix, Row } from './measure.ts';
import { isPeer } from './peers.ts';
import { toTable } from './table.ts';

const MARKER = '<!-- `npm run bench` writes everything below. -->';

/** Writes a whole run's tables and chart into the benchmarks page. */
export function writeReport(results: Map<string, Row[] | Matrix>): void {
  const page = join(REPO_ROOT, 'docs/benchmarks.md');
  const [method] = readFileSync(page, 'utf8').split(MARKER);
  const cpus = os.cpus();
  const sections = [
    `${method}${MARKER}`,
    '## Results',
    `Measured on ${cpus.length} cores (${cpus[0]?.model.trim()}), ${os.type()}, Node ${process.versions.node}.`,
    "![Tasklane's speed as a multiple of a peer's](images/benchmarks.svg)",
    ...[...results].map(([name, rows]) => `### ${name}\n\n${toTable(rows)}`),
  ];
  writeFileSync(page, `${sections.join('\n\n')}\n`);

  const races = [...results.values()]
    .flatMap((rows) => (Array.isArray(rows) ? rows : []))
    .filter(({ unit, against }) => unit === 'ms' && against && isPeer(against.name));
  writeFileSync(join(REPO_ROOT, 'docs/images/benchmarks.svg'), toChart(races));
}
