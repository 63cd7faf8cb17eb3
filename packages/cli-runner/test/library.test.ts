import { cleanEnv, realCliEnv, standInEnv, startModelApi, tempDir } from '@tasklane/testkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseEvent } from '../src/cli/events.ts';
import { classify } from '../src/cli/failures.ts';
import { splitLines } from '../src/cli/lines.ts';
import { Transcript } from '../src/cli/transcript.ts';
import * as library from '../src/index.ts';

const { Runner, runClaude, runSupervised } = library;
const optionsFor = (env) => ({ env, cli: env.CLAUDE_CLI_PATH, stateDir: env.TASKLANE_STATE_DIR });

test('the exports', () => {
  expect(Object.keys(library).sort()).toEqual(
    ['Runner', 'TasklaneError', 'isTasklaneError', 'runClaude', 'runSupervised'].sort(),
  );
});

test('one call runs a job, with a system prompt and a structured result', async () => {
  const api = await startModelApi([{ use: [['StructuredOutput', { n: 7 }]] }, { say: 'ok' }]);
  const outputSchema = { type: 'object', properties: { n: { type: 'number' } } };
  const report = await runClaude(
    { prompt: 'x', workFolder: tempDir(), outputSchema, systemPrompt: 'Be brief.', readOnly: true },
    optionsFor(realCliEnv(api)),
  );
  expect(report).toMatchObject({ status: 'completed', output: { n: 7 } });
  expect(api.requests[0].system).toContain('Be brief.');
});

test('a job streams its events, and a signal cancels it', async () => {
  const runner = new Runner(optionsFor(standInEnv(`init(); say('Thinking'); hang()`)));
  const abort = new AbortController();
  const job = await runner.start({ prompt: 'x', workFolder: tempDir(), signal: abort.signal });
  const types = [];
  for await (const event of job.events()) {
    types.push(event.type);
    if (event.type === 'activity') abort.abort();
  }
  expect(types).toEqual(['started', 'session', 'activity', 'ended']);
  expect(await job.result).toMatchObject({ status: 'cancelled', answer: 'Thinking' });
});

test('a supervised command gives its output and exit code, or says why it could not start', async () => {
  const run = { cwd: tempDir(), env: cleanEnv() };
  let output = '';
  const onStdout = (text) => {
    output += text;
  };
  const exit = await runSupervised({ ...run, command: 'echo hi; exit 4', shell: true, onStdout });
  expect({ ...exit, output }).toMatchObject({ exitCode: 4, aborted: false, output: 'hi\n' });
  await expect(runSupervised({ ...run, command: 'no-such-command' })).rejects.toThrow(
    /Could not start no-such-command/,
  );
});

test('lines come out the same however they are cut, and overlong ones are dropped', () => {
  const line = fc.string({ maxLength: 12 });
  fc.assert(
    fc.property(fc.array(line), fc.integer({ min: 1, max: 30 }), (lines, size) => {
      const seen = [];
      const { write, flush } = splitLines((found) => seen.push(found), 8);
      const text = lines.join('\n');
      for (let at = 0; at < text.length; at += size) write(text.slice(at, at + size));
      flush();
      expect(seen).toEqual(lines.filter(({ length }) => length > 0 && length <= 8));
    }),
  );
});

test('whatever events come first, a successful result is a success', () => {
  const fields = ['subtype', 'message', 'error', 'result', 'rate_limit_info', 'permission_denials'];
  const event = fc.record({
    type: fc.constantFrom('system', 'assistant', 'user', 'rate_limit_event', 'result', 'other'),
    ...Object.fromEntries(fields.map((name) => [name, fc.jsonValue({ maxDepth: 2 })])),
  });
  fc.assert(
    fc.property(fc.array(event), fc.string(), (events, result) => {
      const transcript = new Transcript('/');
      for (const raw of [...events, { type: 'result', subtype: 'success', result }]) {
        const parsed = parseEvent(JSON.stringify(raw));
        if (parsed) transcript.read(parsed);
      }
      expect(classify(transcript, { resume: false, ending: '', output: '' })).toBeUndefined();
    }),
  );
});
