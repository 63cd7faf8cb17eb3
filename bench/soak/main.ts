// `npm run soak` runs for ten minutes, and `npm run soak -- 60` for 60 seconds.
import { cleanUp } from '@tasklane/testkit';
import { soak } from './soak.ts';

const OVERTIME_MS = 180_000;
const seconds = Number(process.argv[2] ?? 600);
if (!(seconds >= 10 && seconds <= 86_400)) {
  console.error('Give the length in seconds, from 10 to 86400: npm run soak -- 60');
  process.exit(2);
}

const giveUp = (reason: string) => {
  console.error(reason);
  void cleanUp().finally(() => process.exit(1));
};
setTimeout(giveUp, seconds * 1000 + OVERTIME_MS, 'A call never ended.').unref();
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => giveUp('Stopped.'));

console.log(`Soaking for ${seconds} s.`);
const { levels, faults, acknowledged, ...totals } = await soak({ seconds }).finally(cleanUp);
const round = (value = 0) => Number(value.toFixed(1));
console.table({ ...acknowledged, ...totals });
console.table(
  Object.fromEntries(
    levels.map(({ name, thirds: [first, middle, last], limit }) => [
      name,
      { first: round(first), middle: round(middle), last: round(last), limit: round(limit) },
    ]),
  ),
);
console.log(faults.join('\n') || 'No write was lost, no process was left, and nothing grew.');
process.exitCode = faults.length > 0 ? 1 : 0;
