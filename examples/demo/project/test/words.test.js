import assert from 'node:assert/strict';
import { test } from 'node:test';
import { words } from '../src/words.js';

test('splits a text into words', () => {
  assert.deepEqual(words("It's a Plan."), ["it's", 'a', 'plan']);
});
