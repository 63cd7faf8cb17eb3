import { createHmac } from 'node:crypto';

/** The request header that asks a dashboard to show that it has the key, and the answer's header. */
export const PROOF_HEADER = 'x-tasklane-proof';

/** What only a holder of the key can answer to a challenge. */
export function proofFor(key: string, challenge: string): string {
  return derive(key, `proof ${challenge}`);
}

/**
 * The cookie's value. Browsers send a cookie to every port of localhost, so it must not be the key,
 * which also opens MCP over HTTP.
 */
export function cookieFor(key: string): string {
  return derive(key, 'dashboard cookie');
}

function derive(key: string, purpose: string): string {
  return createHmac('sha256', key).update(purpose).digest('hex');
}
