import { spawn } from 'node:child_process';
import { devNull } from 'node:os';
import { type Environment, TasklaneError } from '@tasklane/base';

/** Variables that would point git, ours or an agent's, at the checkout that started us. */
export const GIT_LOCATION =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|NAMESPACE|OBJECT_DIRECTORY|\w+_PATHSPECS)$/;

// Hooks can prompt, fail or rewrite what was checked. The rest would leave processes or files behind.
const SETTINGS = [
  `core.hooksPath=${devNull}`,
  'core.fsmonitor=false',
  'core.splitIndex=false',
  'gc.auto=0',
  'maintenance.auto=false',
  'submodule.recurse=false',
  'log.showSignature=false',
  // Agents write LF, which git would otherwise refuse to add where it checks out CRLF.
  'core.safecrlf=false',
].flatMap((setting) => ['-c', setting]);

/** How a git command ended. */
export interface GitExit {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Runs git in one folder. */
export class Git {
  readonly cwd: string;
  readonly #env: Environment;
  readonly #settings: string[];

  private constructor(cwd: string, env: Environment, settings: string[]) {
    this.cwd = cwd;
    this.#env = env;
    this.#settings = settings;
  }

  /** Git for the repository that holds `cwd`. */
  static at(cwd: string, env: Environment): Git {
    const kept = Object.entries(env).filter(([name]) => !GIT_LOCATION.test(name));
    const own = { LC_ALL: 'C', GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0' };
    return new Git(cwd, { ...Object.fromEntries(kept), ...own }, SETTINGS);
  }

  /** The same, with another folder, more variables or one more `name=value` setting. */
  with(changes: { cwd?: string; env?: Environment; setting?: string }): Git {
    const { cwd = this.cwd, env, setting } = changes;
    const settings = setting ? [...this.#settings, '-c', setting] : this.#settings;
    return new Git(cwd, { ...this.#env, ...env }, settings);
  }

  /** What a command printed, without the final newline. Throws `git_failed`. */
  async run(args: string[]): Promise<string> {
    const exit = await this.try(args);
    if (exit.code !== 0) throw gitFailure(args, exit);
    return exit.stdout.replace(/\n$/, '');
  }

  /** The items of a command that was given `-z`. */
  async list(args: string[]): Promise<string[]> {
    return (await this.run(args)).split('\0').filter(Boolean);
  }

  /** Whether a command succeeds. */
  async succeeds(args: string[]): Promise<boolean> {
    return (await this.try(args)).code === 0;
  }

  /** Runs a command that may fail. */
  try(args: string[]): Promise<GitExit> {
    const child = this.start(args);
    const exit: GitExit = { code: null, stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text) => {
        exit[name] += text;
      });
    }
    child.stdin.end();
    return new Promise((resolve, reject) => {
      child.on('close', (code) => resolve({ ...exit, code }));
      child.on('error', (cause) => {
        const message = `Could not start git in ${this.cwd}. Install git, or check that the folder exists.`;
        reject(new TasklaneError('git_failed', message, { cause }));
      });
    });
  }

  /** Starts a command. In a group of its own, Ctrl-C can't stop it halfway through a checkout. */
  start(args: string[]) {
    const child = spawn('git', [...this.#settings, ...args], {
      ...{ cwd: this.cwd, env: this.#env, windowsHide: true },
      detached: process.platform !== 'win32',
    });
    child.stdin.on('error', () => {});
    return child;
  }
}

/** The error for a command that failed. */
export function gitFailure(args: string[], { stderr, stdout }: GitExit): TasklaneError {
  return new TasklaneError('git_failed', `git ${args[0]} failed: ${(stderr || stdout).trim()}`);
}

/** A path as a pattern that matches only itself, for a pathspec or an ignore file. */
export function literalPattern(path: string): string {
  // With its first character escaped, `git add` does not object to excluding an ignored path.
  return path.replace(/^.|[\\*?[ ]/gu, '\\$&');
}

/** A path from the top of a checkout as a line of an ignore file. */
export function rootedPattern(path: string): string {
  return `/${literalPattern(path)}`;
}
