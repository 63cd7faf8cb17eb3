import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, TasklaneError } from './errors.ts';
import type { Environment } from './project.ts';
import { privateFolder } from './state-folder.ts';

const KEY = /^[\x21-\x7e]+$/;
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** The key that every listener requires: `TASKLANE_TOKEN`, else one that is made on first need. */
export function accessKey({ env, stateDir }: { env: Environment; stateDir: string }): string {
  const path = join(stateDir, 'access-key');
  if (!env.TASKLANE_TOKEN && !existsSync(path)) createKey(path, stateDir);
  const key = (env.TASKLANE_TOKEN || readFileSync(path, 'utf8')).trim();
  if (KEY.test(key)) return key;
  throw new TasklaneError(
    'invalid_setting',
    `The access key in ${env.TASKLANE_TOKEN ? 'TASKLANE_TOKEN' : path} must be printable ASCII without spaces. Correct it, or remove it to get a new one.`,
  );
}

/** Whether `given` is the key. The time that it takes says nothing of how close it is. */
export function keyMatches(given: string | null | undefined, key: string): boolean {
  const { createHash, timingSafeEqual } = process.getBuiltinModule('node:crypto');
  const digest = (text: string) => createHash('sha256').update(text).digest();
  return typeof given === 'string' && timingSafeEqual(digest(given), digest(key));
}

/** The token of an `Authorization: Bearer` header. */
export function bearerToken(header: string | null | undefined): string | undefined {
  return /^Bearer +(\S+)$/i.exec(header ?? '')?.[1];
}

/**
 * Whether a request is addressed to loopback and, if a page sent it, by one of our own pages.
 * The first stops DNS rebinding; the second stops other sites, those on other local ports too.
 */
export function isLocalRequest(headers: { host?: string; origin?: string }): boolean {
  const { host = '', origin } = headers;
  return LOOPBACK_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

// Two servers can start together. A link appears whole or not at all, and only the first succeeds.
function createKey(path: string, stateDir: string): void {
  const draft = join(privateFolder(stateDir), `access-key.${process.pid}`);
  const key = Buffer.from(crypto.getRandomValues(new Uint8Array(32))).toString('hex');
  writeFileSync(draft, key, { mode: 0o600, flush: true });
  try {
    linkSync(draft, path);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  } finally {
    rmSync(draft);
  }
}
