/** Folders that tools fill, as ignore patterns. They are neither committed nor copied. */
export const DEPENDENCY_FOLDERS = [
  ...['node_modules', 'bower_components/', '.pnpm-store/', '.venv', '/venv/', '*.egg-info/'],
  ...['__pycache__/', '.pytest_cache/', '.mypy_cache/', '.ruff_cache/', '.claude-tasks/'],
];

/** What stays out of commits, even in a project without a `.gitignore`. */
export const NEVER_COMMITTED = [
  ...DEPENDENCY_FOLDERS,
  ...['.env', '.env.*', '!.env.example', '!.env.sample', '!.env.template'],
];
