import { delimiter, isAbsolute, join } from 'node:path';
import { type Environment, pathWithin } from '@tasklane/base';
import type { Order } from '../attempt/crew.ts';
import { GIT_LOCATION } from '../git/git.ts';

// Each of these would make a tool in a lane use the user's checkout or environment.
const POINTS_AWAY =
  /^(VIRTUAL_ENV(_PROMPT)?|UV_PROJECT(_ENVIRONMENT)?|PYTHONHOME|CLAUDE_(PROJECT_DIR|TASKS_CWD)|TASKLANE_(ROOT|TOKEN|QUEUE)|PWD|OLDPWD|INIT_CWD|PNPM_SCRIPT_SRC_DIR|npm_(package_.*|lifecycle_.*|command|config_(local_prefix|package|call|workspaces?)))$/;
const SEARCH_PATHS = /^(PATH|PYTHONPATH|NODE_PATH)$/i;

/** The folder of a virtual environment that holds its programs. */
export const VENV_BIN = join('.venv', process.platform === 'win32' ? 'Scripts' : 'bin');

/** The variables that tell agents and checks which task and lane they are in. */
export function taskVariables({ task, lane }: Pick<Order, 'task' | 'lane'>): Environment {
  // The queue's address holds its password.
  return { TASKLANE_TASK: task, TASKLANE_LANE: String(lane), TASKLANE_QUEUE: undefined };
}

/**
 * The changes that keep a lane's commands in the lane. Undefined removes a variable.
 * `venvs` are the lane's folders that have, or may come to have, a `.venv`.
 */
export function laneVariables(
  env: Environment,
  { checkout, root, venvs }: { checkout: string; root: string; venvs: string[] },
): Environment {
  const isUsersVenv = (entry: string) =>
    Boolean(env.VIRTUAL_ENV) && pathWithin(env.VIRTUAL_ENV ?? '', entry) !== undefined;
  const move = (entry: string) => {
    const inside = isAbsolute(entry) ? pathWithin(checkout, entry) : undefined;
    return inside === undefined ? entry : join(root, inside);
  };
  const changes = Object.entries(env).flatMap(([name, value = '']) => {
    if (POINTS_AWAY.test(name) || GIT_LOCATION.test(name)) return [[name, undefined]];
    if (!SEARCH_PATHS.test(name)) return [];
    const own = /^path$/i.test(name) ? venvs.map((folder) => join(root, folder, VENV_BIN)) : [];
    const kept = value
      .split(delimiter)
      .filter((entry) => !isAbsolute(entry) || !isUsersVenv(entry));
    return [[name, [...own, ...kept.map(move)].join(delimiter)]];
  });
  // Without a virtual environment, pip would install into the user's own Python.
  return { ...Object.fromEntries(changes), PIP_REQUIRE_VIRTUALENV: '1' };
}
