import { TaskStores } from '../task-stores.ts';
import { dashboardLink, requirePort } from './link.ts';
import { type DashboardHost, heldPorts, holdPort } from './listener.ts';

/** Serves the dashboard without an MCP server. `shared` says that another process has the port for now. */
export async function openBoard(
  host: DashboardHost,
  options: { folder: string; readOnly: boolean; warn: (message: string) => void },
): Promise<{ link: string; shared: boolean }> {
  const port = requirePort(host);
  const stores = new TaskStores({ stateDir: host.stateDir });
  // Reading a store lists it among the user's projects, for whichever process serves.
  const { path } = (await stores.open(options.folder)).projectInfo();
  stores.close();
  await holdPort(host, { ...options, port });
  const link = await dashboardLink(host, path);
  const shared = !heldPorts.has(port);
  return { link, shared };
}
