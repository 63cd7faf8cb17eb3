// Converts one plan through the library in a fresh process, and prints what that cost.
import { convertPlan, parsePlan } from '../../packages/markdown-converter/dist/index.mjs';

await parsePlan('- [ ] Load the parser');
const before = process.memoryUsage().rss;
const start = performance.now();
const { calls } = await convertPlan(process.argv[2]);
const ms = performance.now() - start;
const mb = (process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20;
console.log(JSON.stringify({ ms, mb, tasks: calls.length }));
