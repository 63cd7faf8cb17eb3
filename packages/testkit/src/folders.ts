import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onCleanUp } from './clean-up.ts';

/** The top of this repository. */
export const REPO_ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** File contents by relative path. */
export type Files = Record<string, string | Uint8Array>;

/** A temporary folder called `name` that holds `files`. */
export function tempDir(files: Files = {}, name = 'project'): string {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), 'tasklane-')));
  onCleanUp(() => rmSync(parent, { recursive: true, force: true, maxRetries: 5 }));
  const dir = join(parent, name);
  mkdirSync(dir);
  writeFiles(dir, files);
  return dir;
}

/** Writes files under `dir`, with their parent folders. */
export function writeFiles(dir: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
}

/** Runs git without the machine's settings, and returns what it printed. */
export function git(cwd: string, ...args: string[]): string {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  return execFileSync('git', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trimEnd();
}

/** A temporary repository on `main`, with `files` in its first commit. */
export function tempRepo(files: Files = {}, name = 'project'): string {
  const dir = tempDir(files, name);
  git(dir, 'init', '--quiet', '--initial-branch=main');
  git(dir, 'config', 'user.name', 'Test');
  git(dir, 'config', 'user.email', 'test@example.invalid');
  git(dir, 'add', '--all');
  git(dir, 'commit', '--quiet', '--allow-empty', '--message=Start');
  return dir;
}
