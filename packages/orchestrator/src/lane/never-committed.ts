import { UNFINISHED_WRITES } from '@tasklane/base';

/** Folders that tools fill, as ignore patterns. They are neither committed nor copied. */
export const DEPENDENCY_FOLDERS = [
  ...['node_modules', 'bower_components/', '.pnpm-store/', '.venv', '/venv/', '*.egg-info/'],
  ...['__pycache__/', '.pytest_cache/', '.mypy_cache/', '.ruff_cache/', '.claude-tasks/'],
];

/** What a lane keeps from task to task: the above, and caches whose tools know what is stale. */
export const KEPT_IN_LANES = [
  ...DEPENDENCY_FOLDERS,
  ...['**/target/debug/', '**/target/release/', '**/.next/cache/', '.gradle/', '.turbo/', '.tox/'],
];

/** What stays out of commits, even in a project without a `.gitignore`. */
export const NEVER_COMMITTED = [
  ...KEPT_IN_LANES,
  ...['.env', '.env.*', '!.env.example', '!.env.sample', '!.env.template', UNFINISHED_WRITES],
];

/** The git command that lists all other untracked files, ignored ones too. */
export const LIST_UNTRACKED = [
  ...['ls-files', '-z', '--others'],
  ...NEVER_COMMITTED.map((pattern) => `--exclude=${pattern}`),
];
