import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkElsewhere, chooseQueue, hideLogins, queueAddress } from '../../src/remote/address.ts';
import { batched } from '../../src/remote/waiting.ts';
import { commandLine } from '../../src/run/options.ts';

test.each([
  ['redis://localhost', { host: 'localhost', port: 6379, db: 0, isTls: false }],
  [' REDIS://LocalHost:7000/2\n', { host: 'localhost', shown: 'redis://localhost:7000/2' }],
  ['redis://127.0.0.2/', { host: '127.0.0.2', db: 0 }],
  ['redis://[::1]:7000', { host: '::1', shown: 'redis://[::1]:7000' }],
  ['rediss://me:a%40b@queue.invalid', { username: 'me', password: 'a@b', isTls: true }],
])('%j is accepted', (url, expected) => {
  expect(queueAddress(url)).toMatchObject(expected);
});

test.each([
  ...['redis://queue.invalid', 'rediss://queue.invalid', 'redis://me@queue.invalid'],
  ...['redis://me:@queue.invalid', 'redis://localhost.invalid', 'redis://127.0.0.1.invalid'],
  ...['redis://localhost@queue.invalid', 'redis://192.0.2.1', 'redis://[2001:db8::1]'],
])('%s is refused for want of a password', (url) => {
  expect(() => queueAddress(url)).toThrow(/is not on this machine and has no password/);
});

test.each([
  ...['', 'localhost:6379', 'http://:secret@localhost', 'redis://', 'redis://:secret%@localhost'],
  ...['redis://localhost?host=queue.invalid', 'redis://:secret/1@localhost', 'redis://localhost/x'],
  'redis://localhost:1#secret@queue.invalid',
])('%j is refused for its form, and not repeated', (url) => {
  expect(() => queueAddress(url)).toThrow(/^(?!.*secret)The queue's address must have the form/);
});

test('any password is read back, and is left out of the command that continues a run', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), (password) => {
      const login = `me:${encodeURIComponent(password)}@`;
      const [queue, remote] = [
        `redis://${login}queue.invalid`,
        `https://${login}git.invalid/a.git`,
      ];
      expect(queueAddress(queue).password).toBe(password);
      expect(commandLine({ plan: 'p.md', queue, remote }, '/p')).toBe(
        'tasklane run p.md --queue redis://queue.invalid:6379 --remote https://git.invalid/a.git --root /p',
      );
    }),
  );
});

test('TASKLANE_QUEUE is the default, and lends its password to its own address only', () => {
  const env = { TASKLANE_QUEUE: 'rediss://:secret@queue.invalid' };
  expect(chooseQueue(undefined, env)).toBe(env.TASKLANE_QUEUE);
  expect(chooseQueue(undefined, { TASKLANE_QUEUE: '' })).toBeUndefined();
  expect(chooseQueue('rediss://queue.invalid:6379', env)).toBe(env.TASKLANE_QUEUE);
  const others = ['rediss://other.invalid', 'redis://queue.invalid', 'rediss://queue.invalid:1'];
  for (const named of [...others, 'rediss://:own@queue.invalid', 'nonsense']) {
    expect(chooseQueue(named, env)).toBe(named);
  }
});

test.each([
  [{ remote: 'origin' }, /needs a queue/],
  [{ queue: 'redis://localhost' }, /Name the git remote/],
  [{ queue: 'redis://localhost', remote: ' ' }, /Name the git remote/],
  [{ queue: 'redis://localhost', remote: '--all' }, /Name the git remote/],
  [{ queue: 'redis://localhost', remote: 'origin', inPlace: true }, /--in-place/],
])('%j is refused', (options, words) => {
  expect(() => checkElsewhere(options)).toThrow(words);
});

test("a URL's token is hidden, and an SSH user is not", () => {
  expect(hideLogins("at 'https://token@git.invalid/a' or git@git.invalid:a")).toBe(
    "at 'https://git.invalid/a' or git@git.invalid:a",
  );
});

test('a batch resolves only after its items were flushed, one flush at a time', async () => {
  await fc.assert(
    fc.asyncProperty(fc.scheduler(), fc.array(fc.nat(9)), async (scheduler, items) => {
      const flushed = [];
      let busy = 0;
      const add = batched(async (batch) => {
        expect(++busy).toBe(1);
        await scheduler.schedule(Promise.resolve());
        flushed.push(...batch);
        busy--;
      });
      const added = items.map(async (item) => {
        await scheduler.schedule(Promise.resolve());
        const from = flushed.length;
        await add([item]);
        expect(flushed.slice(from)).toContain(item);
      });
      await scheduler.waitFor(Promise.all(added));
    }),
  );
});
