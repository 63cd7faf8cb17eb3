import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@tasklane/testkit';
import { expect, test } from 'vitest';
import { acquireLock, pruneLocks, tryLock, withLock } from '../src/index.ts';

test('a held lock is refused until it is released, and leaves no file', async () => {
  const name = { stateDir: tempDir(), key: 'a' };
  const lock = await tryLock(name);
  expect(await tryLock(name)).toBeUndefined();
  await expect(acquireLock({ ...name, waitMs: 10 })).rejects.toMatchObject({ code: 'busy' });
  lock.release();
  expect(await withLock(name, () => 'ran')).toBe('ran');
  expect(readdirSync(join(name.stateDir, 'locks'))).toEqual([]);
});

test('callers in one process go in order, also after one fails', async () => {
  const name = { stateDir: tempDir(), key: 'a' };
  const order = [];
  const work = (n) => async () => {
    await new Promise(setImmediate);
    order.push(n);
    if (n === 1) throw new Error('failed');
  };
  await Promise.allSettled([0, 1, 2, 3].map((n) => withLock(name, work(n))));
  expect(order).toEqual([0, 1, 2, 3]);
});

test('pruning removes the file of a killed holder, but not one that is held or new', async () => {
  const name = { stateDir: tempDir(), key: 'a' };
  const dir = join(name.stateDir, 'locks');
  const lock = await tryLock(name);
  const [held] = readdirSync(dir);
  for (const file of ['killed', 'new']) writeFileSync(join(dir, file), '');
  for (const file of ['killed', held]) utimesSync(join(dir, file), 0, 0);
  await pruneLocks(name.stateDir);
  expect(readdirSync(dir).sort()).toEqual([held, 'new']);
  expect(await tryLock(name)).toBeUndefined();
  lock.release();
});
