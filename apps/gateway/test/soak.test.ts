import { join } from 'node:path';
import { tempDir } from '@tasklane/testkit';
import { test } from 'vitest';
import { soak } from '../../../bench/soak/soak.ts';

// Makes a server do each wrong that the soak looks for.
const SABOTAGE = `
const fs = require('node:fs');
const { TASKLANE_STATE_DIR } = process.env;
const kept = [];
setInterval(() => {
  kept.push(Buffer.alloc(2 ** 21, 1), fs.openSync(__filename));
  fs.writeFileSync(TASKLANE_STATE_DIR + '/stray-' + kept.length, '');
}, 50).unref();
process.on('exit', () => fs.writeFileSync('notes/left.txt', 'END'));
require('node:child_process').spawn('sleep', ['120'], { detached: true, stdio: 'ignore' }).unref();
`;

const soaks = test.skipIf(process.platform === 'win32').concurrent;

soaks(
  '8 clients and a plan lose nothing and leave nothing when servers die',
  async ({ expect }) => {
    const { faults, kills, acknowledged } = await soak({ seconds: 20 });
    expect(faults).toEqual([]);
    expect(kills).toBeGreaterThan(1);
    expect(Math.min(...Object.values(acknowledged))).toBeGreaterThan(2);
  },
);

soaks(
  'the soak notices a lost write, a stray process and each kind of growth',
  async ({ expect }) => {
    const preload = join(tempDir({ 'sabotage.cjs': SABOTAGE }), 'sabotage.cjs');
    const faults = (await soak({ seconds: 12, preload })).faults.join('\n');
    expect(faults).toContain('An acknowledged batch was lost');
    expect(faults).toContain('A batch changed only one of its files');
    expect(faults).toMatch(/A process was left: \d+ sleep 120/);
    for (const level of ['heapMb', 'residentMb', 'handles', 'state folder .']) {
      expect(faults).toContain(`${level} did not level off`);
    }
  },
);
