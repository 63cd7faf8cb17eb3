import { isIPv4 } from 'node:net';
import { type Environment, TasklaneError } from '@tasklane/base';

const FORM = 'redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS';

/** Where a queue is. */
export interface QueueAddress {
  host: string;
  port: number;
  db: number;
  isTls: boolean;
  username: string | undefined;
  password: string | undefined;
  /** The address without its login, which is all that may be shown or stored. */
  shown: string;
}

/** The options that send a run to other machines. */
interface Elsewhere {
  queue?: string | undefined;
  remote?: string | undefined;
  inPlace?: boolean | undefined;
}

/** Reads a queue's URL, and refuses one that anybody could write to. It looks nothing up. */
export function queueAddress(text: string): QueueAddress {
  const address = parse(text);
  // The text is never repeated: a mistyped one still holds the password.
  if (!address) {
    throw invalid(
      `The queue's address must have the form ${FORM}. Percent-encode any of @ : / ? # % in the password.`,
    );
  }
  if (address.password || isLoopback(address.host)) return address;
  throw new TasklaneError(
    'open_queue',
    `${address.shown} is not on this machine and has no password. Whoever can write to the queue can run commands on the workers, so give Redis a password, and set TASKLANE_QUEUE to the address with it: redis://:PASSWORD@HOST.`,
  );
}

/** The queue to use. `TASKLANE_QUEUE` is the default, and lends its login to the same address only. */
export function chooseQueue(named: string | undefined, env: Environment): string | undefined {
  const usual = env.TASKLANE_QUEUE || undefined;
  if (named === undefined || usual === undefined) return named ?? usual;
  const address = parse(named);
  return address && !address.password && address.shown === parse(usual)?.shown ? usual : named;
}

/** Refuses a queue and a remote that could not work. */
export function checkElsewhere({ queue, remote, inPlace }: Elsewhere): void {
  if (queue === undefined && remote === undefined) return;
  if (queue === undefined) throw invalid('--remote needs a queue. Give --queue or TASKLANE_QUEUE.');
  queueAddress(queue);
  if (!remote?.trim() || remote.startsWith('-')) {
    throw invalid('Name the git remote that carries the code, such as --remote origin.');
  }
  if (inPlace) throw invalid('--in-place works on this machine only. Leave out it or --remote.');
}

/** The same options without their passwords. */
export function withoutLogins<T extends Elsewhere>(options: T): T {
  const { queue, remote } = options;
  if (queue === undefined || remote === undefined) return options;
  return { ...options, queue: queueAddress(queue).shown, remote: hideLogins(remote) };
}

/** Text without the logins of its URLs. Over HTTP, a user name alone may be a token. */
export function hideLogins(text: string): string {
  return text.replace(/\b(https?:\/\/)[^\s/]*@/gi, '$1');
}

function parse(text: string): QueueAddress | undefined {
  try {
    const url = new URL(text);
    const path = /^\/?(\d*)$/.exec(url.pathname);
    if (!/^rediss?:$/.test(url.protocol) || !url.hostname || !path || url.search || url.hash) {
      return undefined;
    }
    const [name, port, db] = [
      url.hostname.toLowerCase(),
      Number(url.port || 6379),
      Number(path[1]),
    ];
    return {
      ...{ host: name.replace(/^\[|\]$/g, ''), port, db, isTls: url.protocol === 'rediss:' },
      username: decodeURIComponent(url.username) || undefined,
      password: decodeURIComponent(url.password) || undefined,
      shown: `${url.protocol}//${name}:${port}${db ? `/${db}` : ''}`,
    };
  } catch {
    return undefined;
  }
}

function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '::1' || (isIPv4(host) && host.startsWith('127.'));
}

function invalid(message: string): TasklaneError {
  return new TasklaneError('invalid_arguments', message);
}
