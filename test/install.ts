import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import {
  connect,
  git,
  REPO_ROOT,
  realCliEnv,
  runBin,
  startModelApi,
  tempDir,
  tempRepo,
} from '@tasklane/testkit';
import { expect } from 'vitest';

export const manifestIn = (dir) => JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));

/** The folders of the public packages, but for the gateway. */
export const SERVERS = readdirSync(join(REPO_ROOT, 'packages'))
  .map((name) => join(REPO_ROOT, 'packages', name))
  .filter((dir) => manifestIn(dir).bin);

// npm needs this machine's settings to reach its registry, but none that the outer `npm run` added.
const npmEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(cache|nodedir|registry))|NODE_ENV|NODE_PATH)/.test(name),
  ),
);

export async function run(cwd, [file, ...args], env = npmEnv) {
  const running = promisify(execFile)(file, args, { cwd, env, maxBuffer: 2 ** 26 });
  running.child.stdin.end();
  return running.then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  );
}

export async function pack(dir) {
  const out = tempDir();
  const { packageManager } = manifestIn(REPO_ROOT);
  await run(dir, ['npx', '--yes', packageManager, 'pack', '--pack-destination', out]);
  return join(out, readdirSync(out)[0]);
}

/** An empty folder with only these installed. */
export async function install(...specs) {
  const dir = tempDir({ 'package.json': '{}' });
  await run(dir, ['npm', 'install', '--no-audit', '--no-fund', ...specs]);
  return dir;
}

export async function toolCount(bin) {
  return (await (await connect(bin)).client.listTools()).tools.length;
}

/** Runs a plan with an installed gateway, the real CLI and a scripted model. */
export async function expectToRunAPlan(bin) {
  const cwd = tempRepo({ 'plan.md': '# Plan\n\n- [ ] Make the file\n' });
  const api = await startModelApi([
    { use: [['Write', { file_path: 'made.txt', content: 'made' }]] },
    { use: [['StructuredOutput', { status: 'done', summary: 'Made it.' }]] },
    { say: 'Done.' },
  ]);
  const args = ['run', 'plan.md', '--check', 'true'];
  expect(await runBin(bin, { args, cwd, env: realCliEnv(api) })).toMatchObject({ code: 0 });
  expect(git(cwd, 'show', 'HEAD:made.txt')).toBe('made');
  expect(readFileSync(join(cwd, 'plan.md'), 'utf8')).toContain('- [x] Make the file');
}
