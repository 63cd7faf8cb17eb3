import type { IncomingMessage, ServerResponse } from 'node:http';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { createServer, type Service } from './mcp-server.ts';
import { MAX_MESSAGE_BYTES } from './message-limit.ts';

const MAX_SESSIONS = 200;

interface Session {
  transport: StreamableHTTPServerTransport;
  openRequests: number;
}

/** The clients of an HTTP server, least recently heard from first. */
export class Sessions {
  readonly #byId = new Map<string, Session>();
  readonly #service: Service;

  constructor(service: Service) {
    this.#service = service;
  }

  /** Passes a request to its session, or begins one. */
  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const id = request.headers['mcp-session-id']?.toString();
    const session = id === undefined ? await this.#begin() : this.#touch(id);
    if (!session) {
      if (id !== undefined) return refuse(response, 404, 'The session has ended. Start a new one.');
      return refuse(response, 503, `${MAX_SESSIONS} clients are connected, which is the limit.`);
    }
    session.openRequests++;
    response.once('close', () => session.openRequests--);
    await session.transport.handleRequest(request, response);
  }

  #touch(id: string): Session | undefined {
    const session = this.#byId.get(id);
    if (session && this.#byId.delete(id)) this.#byId.set(id, session);
    return session;
  }

  async #begin(): Promise<Session | undefined> {
    if (this.#byId.size >= MAX_SESSIONS) {
      // Most clients leave without saying so.
      const idle = [...this.#byId.values()].find(({ openRequests }) => openRequests === 0);
      if (!idle) return undefined;
      await idle.transport.close();
    }
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
      onsessioninitialized: (id) => void this.#byId.set(id, session),
      maxRequestBodySize: MAX_MESSAGE_BYTES,
    });
    const session: Session = { transport, openRequests: 0 };
    const server = createServer(this.#service, (id) => transport.closeSSEStream(id));
    server.onclose = () => this.#byId.delete(transport.sessionId ?? '');
    await server.connect(transport);
    return session;
  }
}

/** Answers with an HTTP status and a JSON-RPC error. */
export function refuse(response: ServerResponse, status: number, message: string): void {
  if (!response.headersSent) response.writeHead(status, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32000, message } }));
}
