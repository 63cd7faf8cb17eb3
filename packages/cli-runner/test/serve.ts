import { connect, realCliEnv, standInEnv, startModelApi, tempDir } from '@tasklane/testkit';

/** A server whose jobs run the real CLI against `script`, with no retries unless `env` asks. */
export async function serveReal(script, env = {}, cwd = tempDir()) {
  const api = await startModelApi(script);
  const launch = { cwd, env: realCliEnv(api, { MCP_MAX_RETRIES: '0', ...env }) };
  return { ...(await connect('cli-runner', launch)), api, launch, cwd };
}

/** A server whose jobs run a stand-in CLI. */
export async function serveStandIn(body, env = {}) {
  const launch = { cwd: tempDir(), env: standInEnv(body, env) };
  return { ...(await connect('cli-runner', launch)), launch, cwd: launch.cwd };
}

export const bash = (command) => ['Bash', { command }];
export const write = (file_path, content = 'x') => ['Write', { file_path, content }];
