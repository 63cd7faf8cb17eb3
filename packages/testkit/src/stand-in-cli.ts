import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, type Env } from './environment.ts';
import { tempDir } from './folders.ts';

const PRELUDE = `#!${process.execPath}
const fs = require('node:fs');
const args = process.argv.slice(2);
if (args[0] === '--version') return console.log('0.0.0 (stand-in)');
if (args[0] === 'auth') return console.log('{"loggedIn":true}');
const flag = (name) => (args.includes(name) ? args[args.indexOf(name) + 1] : undefined);
const session_id = flag('--session-id') ?? flag('--resume');
const prompt = fs.readFileSync(0, 'utf8');
const emit = (event) => process.stdout.write(JSON.stringify({ session_id, ...event }) + '\\n');
const init = () => emit({ type: 'system', subtype: 'init' });
const say = (text) => emit({ type: 'assistant', message: { content: [{ type: 'text', text }] } });
const finish = (result, more) =>
  emit({ type: 'result', subtype: 'success', is_error: false, result, ...more });
const hang = () => setInterval(() => {}, 1000);
`;

/**
 * A clean environment whose CLI runs `body`, for faults that the real one can't be made to show.
 * The body is the inside of an async function. It has `fs`, `args`, `flag(name)`, `prompt`,
 * `emit(event)`, `init()`, `say(text)`, `finish(text, fields)` and `hang()`.
 */
export function standInEnv(body: string, extra: Env = {}): ReturnType<typeof cleanEnv> {
  return envWithCli(`${PRELUDE}(async () => {\n${body}\n})();\n`, extra);
}

/** The same as a shell script, which starts far faster. `body` runs, and then the CLI succeeds. */
export function shellStandInEnv(body: string, extra: Env = {}): ReturnType<typeof cleanEnv> {
  const verdict = { status: 'done', summary: 'Done.' };
  const result = {
    type: 'result',
    subtype: 'success',
    result: 'Done.',
    structured_output: verdict,
  };
  const script = `#!/bin/sh
case "$1" in --version) echo 0.0.0; exit;; auth) echo '{"loggedIn":true}'; exit;; esac
${body}
echo '${JSON.stringify(result)}'
`;
  return envWithCli(script, extra);
}

function envWithCli(script: string, extra: Env) {
  const cli = join(tempDir({ claude: script }, 'bin'), 'claude');
  chmodSync(cli, 0o755);
  return cleanEnv({ CLAUDE_CLI_PATH: cli, ...extra });
}
