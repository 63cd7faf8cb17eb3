import { join, posix } from 'node:path';
import { quote } from 'shlex';
import { parse as parseToml } from 'smol-toml';
import * as z from 'zod';
import type { ShellCommand } from '../attempt/run-commands.ts';
import { VENV_BIN } from './environment.ts';

const MANIFESTS = [
  /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|\.npmrc|pnpm-(lock|workspace)\.yaml)$/,
  /(^|\/)(yarn\.lock|\.yarnrc\.yml|bun\.lockb?|\.gitmodules)$/,
  /(^|\/)(pyproject\.toml|uv\.lock|setup\.(py|cfg)|[\w-]*requirements[\w/-]*\.txt)$/,
  // These have no installer here, but `--setup` may read them.
  /(^|\/)(poetry\.lock|(Pipfile|Gemfile)(\.lock)?|composer\.(json|lock)|go\.mod|mix\.lock)$/,
];

const NOT_A_PART =
  /^(\..*|docs?|examples?|samples?|tests?|fixtures|templates?|vendor|third.party)$/i;
const DEVELOPMENT = ['dev', 'test', 'tests', 'testing'];
const PYTHON = process.platform === 'win32' ? 'python' : 'python3';

/** One folder's manifests. */
interface Folder {
  names: string[];
  read(name: string): string;
}

interface Ecosystem {
  manifest: RegExp;
  /** With one of these, a folder installs by itself although the top has a manifest too. */
  locks: string[];
  commands(folder: Folder): string[];
}

const NODE_LOCKS = {
  'pnpm-lock.yaml': 'pnpm install --frozen-lockfile',
  'bun.lock': 'bun install --frozen-lockfile',
  'bun.lockb': 'bun install --frozen-lockfile',
  'yarn.lock': 'yarn install --frozen-lockfile',
  'package-lock.json': 'npm ci --no-audit --no-fund',
  'npm-shrinkwrap.json': 'npm ci --no-audit --no-fund',
};
const NODE_WITHOUT_LOCK = {
  pnpm: 'pnpm install --no-lockfile',
  yarn: 'yarn install',
  bun: 'bun install --no-save',
  npm: 'npm install --no-package-lock --no-audit --no-fund',
};

const ECOSYSTEMS: Ecosystem[] = [
  {
    manifest: /^\.gitmodules$/,
    locks: [],
    commands: () => ['git submodule update --init --recursive'],
  },
  { manifest: /^package\.json$/, locks: Object.keys(NODE_LOCKS), commands: nodeCommands },
  {
    manifest: /^(pyproject\.toml|setup\.py|.*requirements.*\.txt)$/,
    locks: ['uv.lock', 'requirements.txt'],
    commands: pythonCommands,
  },
];

/** Whether a file says what a project depends on, so that a change to it means installing again. */
export function isManifest(path: string): boolean {
  return MANIFESTS.some((pattern) => pattern.test(path));
}

/**
 * The commands that install a checkout's dependencies: for its top, for the project's `folder`,
 * and for parts such as `backend/` that stand alone. `paths` are the tracked manifests.
 */
export function installCommands(
  paths: string[],
  folder: string,
  read: (path: string) => string,
): ShellCommand[] {
  const namesIn = (dir: string) =>
    paths
      .filter((path) => posix.dirname(path) === (dir || '.'))
      .map((path) => posix.basename(path));
  const parts = paths
    .map(posix.dirname)
    .filter((dir) => !dir.includes('/') && !NOT_A_PART.test(dir));
  return ECOSYSTEMS.flatMap(({ manifest, locks, commands }) => {
    const isAtTop = namesIn('').some((name) => manifest.test(name));
    return [...new Set(['', folder, ...parts])].flatMap((dir) => {
      const names = namesIn(dir);
      const standsAlone = dir === '' || !isAtTop || names.some((name) => locks.includes(name));
      if (!standsAlone || !names.some((name) => manifest.test(name))) return [];
      return commands({ names, read: (name) => read(posix.join(dir, name)) }).map(
        (command): ShellCommand => ({ stage: 'setup', command, folder: dir }),
      );
    });
  });
}

function nodeCommands({ names, read }: Folder): string[] {
  const manifest = read('package.json');
  const named = /"packageManager"\s*:\s*"(\w+)/.exec(manifest)?.[1];
  const locked = Object.entries(NODE_LOCKS).flatMap(([lock, command]) =>
    names.includes(lock) ? [command] : [],
  );
  const command = locked.find((line) => line.startsWith(`${named} `)) ?? locked[0];
  if (command?.startsWith('yarn') && names.includes('.yarnrc.yml'))
    return ['yarn install --immutable'];
  if (command) return [command];
  if (names.includes('pnpm-workspace.yaml')) return [NODE_WITHOUT_LOCK.pnpm];
  if (!/"(\w*[dD]ependencies|workspaces)"/.test(manifest)) return [];
  const own = Object.entries(NODE_WITHOUT_LOCK).find(([name]) => name === named);
  return [own?.[1] ?? NODE_WITHOUT_LOCK.npm];
}

const table = z.record(z.string(), z.unknown());
const pyproject = z.object({
  project: z.object({ 'optional-dependencies': table.default({}) }).optional(),
  'build-system': table.optional(),
  'dependency-groups': z.record(z.string(), z.array(z.unknown())).default({}),
});

function pythonCommands({ names, read }: Folder): string[] {
  const declared = readPyproject(names.includes('pyproject.toml') ? read('pyproject.toml') : '');
  const extras = DEVELOPMENT.filter((name) => declared?.project?.['optional-dependencies'][name]);
  if (names.includes('uv.lock')) {
    return [
      ['uv sync --locked --all-packages', ...extras.map((name) => `--extra ${name}`)].join(' '),
    ];
  }
  // One that can't be read goes to pip, which says what is wrong with it.
  const isPackage =
    !declared || declared.project || declared['build-system'] || names.includes('setup.py');
  const wanted = [
    ...names
      .filter((name) => /^((dev|tests?)[-_])?requirements([-_](dev|tests?))?\.txt$/.test(name))
      .map((name) => `-r ${name}`),
    ...(isPackage ? [extras.length > 0 ? `-e ".[${extras.join(',')}]"` : '-e .'] : []),
    ...DEVELOPMENT.flatMap((name) => declared?.['dependency-groups'][name] ?? [])
      .filter((item) => typeof item === 'string')
      .map(quote),
  ];
  if (wanted.length === 0) return [];
  return [
    `${PYTHON} -m venv --clear .venv`,
    `${join(VENV_BIN, 'python')} -m pip install --disable-pip-version-check ${wanted.join(' ')}`,
  ];
}

function readPyproject(text: string): z.infer<typeof pyproject> | undefined {
  try {
    return pyproject.parse(parseToml(text));
  } catch {
    return undefined;
  }
}
