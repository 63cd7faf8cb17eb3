// Installs and builds with nothing but Node and npm. All output goes to stderr, because
// `npm start` goes on to speak MCP on stdout.
//
//   (no flag)   what the gateway needs
//   --dev       everything, with the test tools; among them is the Claude Code CLI
//   --prepare   every bundle, for an install from a git URL
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const [mode] = process.argv.slice(2);

// pnpm's own install runs `prepare` too, and this script runs that install.
if (mode === '--prepare' && process.env.npm_config_user_agent?.startsWith('pnpm/')) process.exit();

// npm would report success, and leave bins that link to a clone which it then deletes.
const { _PACOTE_NO_PREPARE_: gitUrl, npm_config_global, npm_config_install_links } = process.env;
if (mode === '--prepare' && gitUrl && npm_config_global === 'true' && !npm_config_install_links) {
  console.error('To install a git URL globally, npm needs one more flag: --install-links');
  process.exit(1);
}

// An outer `npx` or `npm install -g` leaves settings that would steer the inner npx.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_config_(package|call|global|prefix|location|omit)$/i.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  TURBO_TELEMETRY_DISABLED: '1',
  // The code cache in each build fits one version of Node.
  TASKLANE_BUILD_NODE: process.version,
};

// The only install script compiles the SQLite that Node 20 needs. Later versions load a shipped one.
const compile = mode !== '--prepare' && Number(process.versions.napi) < 10;
if (!existsSync(new URL('node_modules/.pnpm', root))) {
  console.error(`Installing.${compile ? ' Compiling SQLite for Node 20 may take minutes.' : ''}`);
}
pnpm(
  // Its warnings are about bins that the next step builds.
  '--loglevel=error',
  'install --frozen-lockfile --prod=false --config.confirmModulesPurge=false',
  `--ignore-scripts=${!compile}`,
  mode === '--dev' ? '' : '--filter=!@tasklane/testkit --filter=!@tasklane/bench',
);
pnpm('exec turbo run build --output-logs=errors-only', mode ? '' : '--filter=@tasklane/gateway');

/** @param {string[]} args */
function pnpm(...args) {
  const command = `npx --yes --prefer-offline ${packageManager} ${args.join(' ')}`;
  const { status } = spawnSync(command, { cwd: root, env, shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`Setup stopped, because this failed: ${command}`);
  process.exit(status ?? 1);
}
