import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import {
  accessKey,
  bearerToken,
  errorCode,
  isLocalRequest,
  keyMatches,
  TasklaneError,
} from '@tasklane/base';
import { describeFailure } from '../failure.ts';
import type { Shutdown } from '../shutdown.ts';
import { refuse, Sessions } from './http-sessions.ts';
import type { Service } from './mcp-server.ts';

/** Serves any number of clients over Streamable HTTP, on loopback. Port 0 takes a free one. */
export async function serveHttp(service: Service, port: number, shutdown: Shutdown): Promise<void> {
  const { host, info } = service;
  const key = accessKey(host);
  const sessions = new Sessions(service);

  const handle = async (request: IncomingMessage, response: ServerResponse) => {
    if (!isLocalRequest(request.headers)) {
      return refuse(response, 403, 'Only requests to localhost, from no other site, are served.');
    }
    const [path, query] = (request.url ?? '').split('?');
    // The query is for clients that can't set a header.
    const given =
      bearerToken(request.headers.authorization) ?? new URLSearchParams(query).get('key');
    if (!keyMatches(given, key)) {
      response.setHeader('www-authenticate', 'Bearer');
      return refuse(response, 401, 'Send the access key as "Authorization: Bearer KEY".');
    }
    if (path !== '/mcp' && path !== '/') return refuse(response, 404, 'MCP is served at /mcp.');
    await sessions.handle(request, response);
  };

  const server = createServer((request, response) => {
    handle(request, response).catch((error) => refuse(response, 500, describeFailure(error)));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((cause) => {
    const reason = errorCode(cause) === 'EADDRINUSE' ? 'is in use' : "can't be opened";
    throw new TasklaneError('port_taken', `Port ${port} ${reason}. Give --http another.`, {
      cause,
    });
  });
  shutdown.add(() => void server.close());

  const address = server.address();
  const url = `http://127.0.0.1:${typeof address === 'object' ? address?.port : port}/mcp`;
  const place = host.env.TASKLANE_TOKEN ? 'TASKLANE_TOKEN' : join(host.stateDir, 'access-key');
  console.error(`${info.name} is serving MCP at ${url}
Clients send "Authorization: Bearer KEY", with the key that is in ${place}`);
}
