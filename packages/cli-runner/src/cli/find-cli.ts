import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { resolvePath, TasklaneError } from '@tasklane/base';
import which from 'which';
import type { RunnerConfig } from '../options.ts';

/** The CLI's absolute path. A path that the operator named is never replaced by another. */
export function findCli({ cli = 'claude', env }: Pick<RunnerConfig, 'cli' | 'env'>): string {
  const tried = /[\\/]/.test(cli)
    ? [resolvePath(cli, process.cwd())]
    : searchFolders(env).map((folder) => join(folder, cli));
  for (const candidate of tried) {
    const found = which.sync(candidate, { nothrow: true });
    if (found) return resolvePath(found, process.cwd());
  }
  throw new TasklaneError(
    'cli_not_found',
    `The Claude Code CLI was not found. Install it, or set CLAUDE_CLI_PATH to its path. Tried: ${tried.join(', ')}`,
  );
}

function searchFolders(env: RunnerConfig['env']): string[] {
  const home = env.HOME ?? homedir();
  const folders = [
    join(home, '.claude/local'),
    ...(env.PATH ?? env.Path ?? '').split(delimiter),
    // Desktop clients start servers with a bare PATH.
    ...['.local/bin', '.npm-global/bin', '.bun/bin', '.volta/bin'].map((dir) => join(home, dir)),
    dirname(process.execPath),
    ...(env.APPDATA ? [join(env.APPDATA, 'npm')] : ['/opt/homebrew/bin', '/usr/local/bin']),
  ];
  return [...new Set(folders.filter(Boolean))];
}
