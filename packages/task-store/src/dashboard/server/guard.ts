import { bearerToken, isLocalRequest, keyMatches, TasklaneError } from '@tasklane/base';
import type { MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { cookieFor, PROOF_HEADER, proofFor } from '../proof.ts';

/** Browsers keep no cookie for longer. Each visit starts the time again. */
const COOKIE_SECONDS = 400 * 86_400;
const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

/** Sets the headers of every answer, and refuses another host's or another site's request. */
export const localOnly: MiddlewareHandler = async (c, next) => {
  for (const [name, value] of Object.entries(HEADERS)) c.header(name, value);
  if (isLocalRequest({ host: c.req.header('host'), origin: c.req.header('origin') })) return next();
  return c.text('Only requests to localhost, from no other site, are served.', 403);
};

/** Requires the key: as a bearer token, in the link, or through the cookie that the link leaves. */
export function requireKey(key: string): MiddlewareHandler {
  const cookie = cookieFor(key);
  return async (c, next) => {
    const url = new URL(c.req.url);
    // Dashboards on two ports may have two keys.
    const name = `tasklane-${url.port}`;
    const inLink = c.req.method === 'GET' && keyMatches(url.searchParams.get('key'), key);
    const inBrowser = inLink || keyMatches(getCookie(c, name), cookie);
    if (!inBrowser && !keyMatches(bearerToken(c.req.header('authorization')), key)) {
      const challenge = c.req.header(PROOF_HEADER);
      if (challenge) c.header(PROOF_HEADER, proofFor(key, challenge));
      c.header('www-authenticate', 'Bearer');
      throw new TasklaneError(
        'key_required',
        'This needs the access key. Open the link that "tasklane board" prints, or send the key as "Authorization: Bearer KEY".',
      );
    }
    if (!inBrowser || url.pathname.startsWith('/api/')) return next();
    setCookie(c, name, cookie, { httpOnly: true, sameSite: 'Lax', maxAge: COOKIE_SECONDS });
    if (!url.searchParams.has('key')) return next();
    url.searchParams.delete('key');
    return c.redirect(url.href);
  };
}
