// Runs before every test file.
import fc from 'fast-check';
import { afterAll } from 'vitest';
import { cleanUp } from './clean-up.ts';

fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 20270102) });
afterAll(cleanUp);
