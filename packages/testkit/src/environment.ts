import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { arch, platform } from 'node:process';
import { tempDir } from './folders.ts';

/** Variables for a child process. */
export type Env = Record<string, string>;

/** An environment built from nothing: a fresh home, its own state folder and no credentials. */
export function cleanEnv(extra: Env = {}): Env & { HOME: string; TASKLANE_STATE_DIR: string } {
  const home = tempDir({}, 'home');
  const { SystemRoot, PATH = '' } = process.env;
  return {
    PATH: `${dirname(process.execPath)}${delimiter}${PATH}`,
    HOME: home,
    ...(SystemRoot && { SystemRoot, USERPROFILE: home }),
    TASKLANE_STATE_DIR: join(home, 'state'),
    CLAUDE_TASKS_PORT: 'off',
    // A test that names no CLI must not find one that is installed on this machine.
    CLAUDE_CLI_PATH: join(home, 'no-cli'),
    ...extra,
  };
}

/** The real Claude Code CLI that this package installs. */
export function realCliPath(): string {
  const cli = '@anthropic-ai/claude-code';
  const wrapper = createRequire(import.meta.url).resolve(`${cli}/package.json`);
  const native = createRequire(wrapper).resolve(`${cli}-${platform}-${arch}/package.json`);
  return join(dirname(native), platform === 'win32' ? 'claude.exe' : 'claude');
}

/** A clean environment in which the real CLI talks to a scripted API, and to nothing else. */
export function realCliEnv(api: { url: string }, extra: Env = {}): ReturnType<typeof cleanEnv> {
  return cleanEnv({
    CLAUDE_CLI_PATH: realCliPath(),
    ANTHROPIC_BASE_URL: api.url,
    ANTHROPIC_API_KEY: 'dummy',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
    ...extra,
  });
}
