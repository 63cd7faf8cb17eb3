import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { TasklaneError } from './errors.ts';

/** Environment variables, as `process.env` holds them. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** The folder that a program works on when a call names none. */
export interface Project {
  dir: string;
  /** True for the workspace in the state folder, which stands in for `/` and the home folder. */
  isDefault: boolean;
}

const PROJECT_VARIABLES = ['TASKLANE_ROOT', 'CLAUDE_TASKS_CWD', 'CLAUDE_PROJECT_DIR'];

/** Picks the project: `root`, then the project variables, then the working directory. */
export function findProject(options: {
  root?: string | undefined;
  env: Environment;
  cwd: string;
  stateDir: string;
}): Project {
  const { root, env, cwd, stateDir } = options;
  if (root) return { dir: existingFolder(root, cwd, '--root'), isDefault: false };
  for (const name of PROJECT_VARIABLES) {
    const value = env[name];
    if (value) return { dir: existingFolder(value, cwd, name), isDefault: false };
  }
  // Desktop clients start servers in these two, which nobody means as a project.
  if (dirname(cwd) === cwd || isHome(cwd)) {
    return { dir: join(stateDir, 'workspace'), isDefault: true };
  }
  return { dir: cwd, isDefault: false };
}

/** Makes a path absolute against `from`. No shell expands `~` for a client, so this does. */
export function resolvePath(path: string, from: string): string {
  return resolve(from, path.replace(/^~(?=$|[\\/])/, homedir));
}

/** The absolute path of a folder that must exist. `label` names where the path came from. */
export function existingFolder(path: string, from: string, label: string): string {
  const dir = resolvePath(path, from);
  const found = existsSync(dir);
  if (found && statSync(dir).isDirectory()) return dir;
  const cause = found ? 'is not a folder' : 'does not exist';
  throw new TasklaneError(
    'folder_not_found',
    `${label} names ${dir}, which ${cause}. Create the folder or correct the path.`,
  );
}

/** The nearest of `start` and its parents that holds `name`. */
export function findUp(start: string, name: string): string | undefined {
  for (let dir = resolve(start); ; dir = dirname(dir)) {
    if (existsSync(join(dir, name))) return dir;
    if (dirname(dir) === dir) return undefined;
  }
}

/** The top of the git checkout or worktree that holds `start`. */
export function findRepository(start: string): string | undefined {
  return findUp(start, '.git');
}

function isHome(dir: string): boolean {
  const home = homedir();
  return existsSync(home) && realpathSync(home) === realpathSync(dir);
}
