import { createServer, type Socket } from 'node:net';
import { type Environment, explain, invalidSetting, once, type Project } from '@tasklane/base';

const DEFAULT_PORT = 7654;
const TOOLSETS = ['task-store', 'checklist'];
/** Long enough for a client to have its tool list first. */
const START_DELAY_MS = 200;
const RETRY_MS = 500;

/** What the dashboard needs of the program that runs it. */
export interface DashboardHost {
  readonly env: Environment;
  readonly stateDir: string;
  readonly project: Project;
  onShutdown(step: () => unknown): void;
}

/** The ports on which this process serves the dashboard. */
export const heldPorts = new Set<number>();

/** `CLAUDE_TASKS_PORT`, or undefined if that is `off`. */
export function dashboardPort(env: Environment): number | undefined {
  const text = env.CLAUDE_TASKS_PORT?.trim().toLowerCase();
  if (text === 'off') return undefined;
  const port = text ? Number(text) : DEFAULT_PORT;
  if (Number.isInteger(port) && port >= 1 && port <= 65_535) return port;
  throw invalidSetting(env, 'CLAUDE_TASKS_PORT', 'a port from 1 to 65535, or "off"');
}

/** Starts the dashboard beside a server that has the store's tools. No fault of it stops that server. */
export function serveDashboard(
  host: DashboardHost,
  { toolsets, readOnly = false }: { toolsets: string[]; readOnly?: boolean | undefined },
  warn: (message: string) => void,
): void {
  if (!toolsets.some((name) => TOOLSETS.includes(name))) return;
  const start = async () => {
    const port = dashboardPort(host.env);
    if (port) await holdPort(host, { port, readOnly, warn });
  };
  const fail = (error: unknown) => warn(`The dashboard is off. ${explain(error)}`);
  setTimeout(() => start().catch(fail), START_DELAY_MS).unref();
}

/**
 * Serves on a port, now or as soon as it is free, and resolves after the first try.
 * It is a bare socket until someone connects, so an unused dashboard costs next to nothing.
 */
export function holdPort(
  host: DashboardHost,
  options: { port: number; readOnly: boolean; warn: (message: string) => void },
): Promise<void> {
  const { port, readOnly, warn } = options;
  const load = once(async () => (await import('./server/http.ts')).createHttp(host, readOnly));
  const accept = (socket: Socket) => {
    socket.on('error', () => {});
    load().then(
      (serve) => serve(socket),
      (error) => {
        warn(`The dashboard could not start. ${explain(error)}`);
        socket.destroy();
      },
    );
  };
  const server = createServer({ pauseOnConnect: true, noDelay: true }, accept);
  const listen = () => server.listen(port, '127.0.0.1');
  let retry: NodeJS.Timeout | undefined;
  host.onShutdown(() => {
    clearTimeout(retry);
    server.close();
  });
  return new Promise((resolve) => {
    server.on('listening', () => {
      heldPorts.add(port);
      resolve();
    });
    server.on('error', () => {
      if (!server.listening) retry = setTimeout(listen, RETRY_MS);
      resolve();
    });
    listen();
  });
}
