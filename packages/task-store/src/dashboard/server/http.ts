import { createServer } from 'node:http';
import type { Socket } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { accessKey } from '@tasklane/base';
import type { DashboardHost } from '../listener.ts';
import { createApp } from './app.ts';
import { Projects } from './projects.ts';

/** Makes the HTTP server, and returns the function that hands it a paused connection. */
export function createHttp(host: DashboardHost, readOnly: boolean): (socket: Socket) => void {
  const projects = new Projects(host);
  const app = createApp({ key: accessKey(host), projects, readOnly });
  // The MCP server in this process must keep the real Request and Response.
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  // Node starts timing out stalled requests on this event, which a handed socket never causes.
  server.emit('listening');
  host.onShutdown(() => {
    server.closeAllConnections();
    projects.close();
  });
  return (socket) => {
    server.emit('connection', socket);
    socket.resume();
  };
}
