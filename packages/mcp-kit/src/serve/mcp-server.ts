import type { Readable } from 'node:stream';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { failed } from '../failure.ts';
import type { Host } from '../host.ts';
import type { Offer } from './catalog.ts';

/** What one connection serves. */
export interface Service {
  info: { name: string; version: string };
  offer: Offer;
  host: Host;
}

/** Makes the protocol's server for one connection. */
export function createServer({ info, offer, host }: Service, inFlight: Set<unknown>): Server {
  const server = new Server(info, {
    capabilities: { tools: {} },
    instructions: offer.instructions,
  });
  server.onerror = (error) => console.error(`Ignored a bad message: ${error.message}`);
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: offer.listings }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal, sendNotification }) => {
    const progressToken = params._meta?.progressToken;
    let count = 0;
    const progress = (message: string) => {
      if (progressToken === undefined || !inFlight.has(result)) return;
      const params = { progressToken, progress: ++count, message };
      // The client may have left; the call's own end deals with that.
      sendNotification({ method: 'notifications/progress', params }).catch(() => {});
    };
    const setting = { project: host.project, stateDir: host.stateDir, signal, progress };
    const result = offer
      .find(params.name)
      .then((tool) => tool.call(params.arguments, setting), failed)
      .finally(() => inFlight.delete(result));
    inFlight.add(result);
    return result;
  });
  return server;
}

/** Serves one client that writes whole lines to `input` and reads stdout. */
export async function connectStdio(server: Server, input: Readable): Promise<void> {
  await server.connect(
    new StdioServerTransport(input, process.stdout, { maxBufferSize: Number.POSITIVE_INFINITY }),
  );
}
