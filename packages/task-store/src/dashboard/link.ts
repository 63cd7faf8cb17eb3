import { accessKey, TasklaneError } from '@tasklane/base';
import { type DashboardHost, dashboardPort, heldPorts } from './listener.ts';

const PROBE_TIMEOUT_MS = 5000;

/**
 * The link that opens a project's dashboard, with the access key in it.
 * Throws `dashboard_off`, or `port_taken` if the link would hand the key to another program.
 */
export async function dashboardLink(
  host: Pick<DashboardHost, 'env' | 'stateDir'>,
  projectPath: string,
): Promise<string> {
  const port = requirePort(host);
  const key = accessKey(host);
  // A browser may take `localhost` for either.
  const addresses = heldPorts.has(port) ? ['::1'] : ['127.0.0.1', '::1'];
  const strangers = await Promise.all(addresses.map((address) => isStranger(address, port, key)));
  if (strangers.includes(true)) {
    throw new TasklaneError(
      'port_taken',
      `Another program holds port ${port}. Stop it, or set CLAUDE_TASKS_PORT to a free port.`,
    );
  }
  return `http://localhost:${port}/?${new URLSearchParams({ path: projectPath, key })}`;
}

/** The dashboard's port. Throws `dashboard_off`. */
export function requirePort({ env }: Pick<DashboardHost, 'env'>): number {
  const port = dashboardPort(env);
  if (port) return port;
  throw new TasklaneError(
    'dashboard_off',
    'CLAUDE_TASKS_PORT is "off". Unset it, or set it to a port, to use the dashboard.',
  );
}

async function isStranger(host: string, port: number, key: string): Promise<boolean> {
  const { get } = await import('node:http');
  const { PROOF_HEADER, proofFor } = await import('./proof.ts');
  const challenge = crypto.randomUUID();
  const headers = { [PROOF_HEADER]: challenge };
  const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
  return new Promise((resolve) => {
    const request = get({ host, port, headers, signal, agent: false }, (response) => {
      resolve(response.headers[PROOF_HEADER] !== proofFor(key, challenge));
      request.destroy();
    });
    let isHeld = false;
    request.on('socket', (socket) =>
      socket.on('connect', () => {
        isHeld = true;
      }),
    );
    // A free port is one that this process is about to take.
    request.on('error', () => resolve(isHeld));
  });
}
