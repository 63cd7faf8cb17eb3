// Installs and builds with nothing but Node and npm. All output goes to stderr, because
// `npm start` goes on to speak MCP on stdout. Only `--dev` installs the test tools, among them
// the Claude Code CLI.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const dev = process.argv.includes('--dev');

// An outer `npx` or `npm install -g` leaves settings that would steer the inner npx.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_config_(package|call|global|prefix)$/i.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  TURBO_TELEMETRY_DISABLED: '1',
  // The code cache in each build fits one version of Node.
  TASKLANE_BUILD_NODE: process.version,
};

const withoutTestTools = '--filter=!@tasklane/testkit --filter=!@tasklane/bench';
// The only install script compiles the SQLite that Node 20 needs. Later versions load a shipped one.
const scripts = Number(process.versions.napi) >= 10 ? '--ignore-scripts' : '';
pnpm(
  `install --frozen-lockfile --config.confirmModulesPurge=false ${scripts} ${dev ? '' : withoutTestTools}`,
);
pnpm(`exec turbo run build --output-logs=errors-only ${dev ? '' : '--filter=@tasklane/gateway'}`);

/** @param {string} args */
function pnpm(args) {
  const command = `npx --yes --prefer-offline ${packageManager} ${args}`;
  const { status } = spawnSync(command, { cwd: root, env, shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`Setup stopped, because this failed: ${command}`);
  process.exit(status ?? 1);
}
