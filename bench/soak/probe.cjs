// Preloaded into the servers that are never killed. It collects garbage before each reading,
// since a heap that merely awaits collection hides a slow leak.
const { appendFileSync, readdirSync } = require('node:fs');
const { Session } = require('node:inspector');
const { isMainThread } = require('node:worker_threads');

const { SOAK_READINGS: file, SOAK_EVERY_MS: everyMs } = process.env;

if (isMainThread) {
  const session = new Session();
  session.connect();
  const read = () => {
    const { heapUsed, external, rss } = process.memoryUsage();
    const reading = {
      at: Date.now(),
      heapMb: (heapUsed + external) / 2 ** 20,
      residentMb: rss / 2 ** 20,
      handles: readdirSync('/dev/fd').length,
    };
    appendFileSync(file, `${JSON.stringify(reading)}\n`);
  };
  setInterval(() => session.post('HeapProfiler.collectGarbage', read), Number(everyMs)).unref();
}
