import { isIP } from 'node:net';
import { errorCode, TasklaneError } from '@tasklane/base';
import { Redis } from 'ioredis';
import type { QueueAddress } from './address.ts';
import { within } from './waiting.ts';

const CONNECT_MS = 10_000;

/** Connects to a queue's server, or says why it can't. Once connected, it reconnects for ever. */
export async function connect(address: QueueAddress): Promise<Redis> {
  const { host, port, db, username, password, isTls } = address;
  let isOpen = false;
  let fault: Error | undefined;
  const redis = new Redis({
    ...{ host, port, db, username, password, lazyConnect: true, maxRetriesPerRequest: null },
    ...(isTls && { tls: isIP(host) ? {} : { servername: host } }),
    keepAlive: 15_000,
    retryStrategy: (tries) => (isOpen ? Math.min(tries * 200, 2000) : null),
  });
  redis.on('error', (error) => {
    fault ??= error;
  });
  const answered = redis.connect().then(() => redis.ping());
  // A database that does not exist is an error too, though the connection stays up.
  isOpen = Boolean(await within(CONNECT_MS, answered).catch(() => false)) && !fault;
  if (isOpen) return redis;
  redis.disconnect();
  throw new TasklaneError('queue_unreachable', unreachable(address, fault));
}

function unreachable({ shown }: QueueAddress, fault: Error | undefined): string {
  const cause = fault?.message || errorCode(fault) || 'it does not answer';
  if (/NOAUTH|WRONGPASS/.test(cause)) {
    return `The queue at ${shown} refused the login. Set TASKLANE_QUEUE to its address with the right password: redis://:PASSWORD@HOST.`;
  }
  const remedy = /certificate/i.test(cause)
    ? 'If your own authority signed its certificate, name that file in NODE_EXTRA_CA_CERTS.'
    : 'Check that Redis is running there, and that the address starts with rediss:// if it uses TLS.';
  return `The queue at ${shown} can't be reached (${cause}). ${remedy}`;
}
