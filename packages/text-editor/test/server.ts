import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, connect, type Env, type Files, tempDir } from '@tasklane/testkit';

/** A server on a new base that holds `files`. */
export function serve(files: Files = {}) {
  return serveDir(tempDir(files, 'base'), cleanEnv());
}

/** A server on an existing base. */
export async function serveDir(dir: string, env: Env) {
  const server = await connect('text-editor', { args: [dir], env });
  const expecting = (isError: boolean) => async (tool: string, args: Record<string, unknown>) => {
    const answer = await server.call(tool, args);
    if (answer.isError !== isError) throw new Error(`${tool} answered: ${answer.text}`);
    return answer.text;
  };
  return {
    ...server,
    dir,
    env,
    /** The text of a call that must succeed. */
    ok: expecting(false),
    /** The text of a call that must fail. */
    refusal: expecting(true),
    at: (name: string) => join(dir, name),
    bytes: (name: string) => readFileSync(join(dir, name)),
    read: (name: string) => readFileSync(join(dir, name), 'utf8'),
    list: () => readdirSync(dir, { recursive: true, encoding: 'utf8' }).sort(),
    /** Another server with the same base and state. */
    twin: () => serveDir(dir, env),
  };
}

/** Lines `line 1` to `line <count>`. */
export function numbered(count: number, ending = '\n') {
  return Array.from({ length: count }, (_, index) => `line ${index + 1}${ending}`).join('');
}

export const hex = (text: string) => Buffer.from(text.replaceAll(' ', ''), 'hex');
export const isRoot = process.getuid?.() === 0;
export const isWindows = process.platform === 'win32';
