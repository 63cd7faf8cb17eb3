// `npm run demo`: runs project/plan.md in a temporary repository, with no account.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import {
  binPath,
  cleanUp,
  git,
  realCliEnv,
  startModelApi,
  tempRepo,
} from '../../packages/testkit/src/index.ts';
import { scriptedModel } from './model.ts';

const ARGS = ['run', 'plan.md', '--check', 'npm test'];

console.log(`The model in this demo is scripted: a local server gives fixed answers, and the costs are
made up. The Claude Code CLI, its tools, git and the tests are real.

$ tasklane run plan.md --check "npm test"
`);

// Ctrl-C reaches the run too. This process stays, to remove the temporary folders.
process.on('SIGINT', () => {});
try {
  const cwd = tempRepo({}, 'wordcount');
  cpSync(new URL('project', import.meta.url), cwd, { recursive: true });
  git(cwd, 'add', '--all');
  git(cwd, 'commit', '--amend', '--message=Start wordcount');

  const { TERM = '', NO_COLOR } = process.env;
  const terminal = { TERM, ...(NO_COLOR && { NO_COLOR }), npm_config_update_notifier: 'false' };
  const env = realCliEnv(await startModelApi(scriptedModel), terminal);
  const run = spawn(process.execPath, [binPath('gateway'), ...ARGS], {
    cwd,
    env,
    stdio: 'inherit',
  });
  const [code] = await once(run, 'exit');
  process.exitCode = code ?? 1;

  console.log(`\n$ git log --oneline\n${git(cwd, 'log', '--oneline')}`);
  console.log(`\n$ git grep -h T00 plan.md\n${git(cwd, 'grep', '-h', 'T00', 'plan.md')}`);
} finally {
  await cleanUp();
}
