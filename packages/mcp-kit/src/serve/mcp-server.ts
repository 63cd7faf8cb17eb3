import type { Readable } from 'node:stream';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListToolsRequestSchema,
  McpError,
} from '@modelcontextprotocol/sdk/types.js';
import { clip } from '@tasklane/base';
import { failed } from '../failure.ts';
import type { Host } from '../host.ts';
import type { Prompt } from '../tool/types.ts';
import type { Offer } from './catalog.ts';
import { fillPrompt, listPrompt } from './prompts.ts';

/** What a program serves. */
export interface Service {
  info: { name: string; version: string };
  offer: Offer;
  host: Host;
  /** The calls that are being answered, which a shutdown waits for. */
  inFlight: Set<Promise<unknown>>;
}

/** Makes the protocol's server for one client. `onCancel` hears of calls that get no answer. */
export function createServer(service: Service, onCancel?: (id: string | number) => void): Server {
  const { info, offer, host, inFlight } = service;
  const { instructions, prompts } = offer;
  const capabilities = { tools: {}, ...(prompts.length > 0 && { prompts: {} }) };
  const server = new Server(info, { capabilities, instructions });
  const findTool = offer.bind();
  server.onerror = ({ message }) => console.error(`Ignored a message: ${clip(message, 300)}`);
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: offer.listings }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, extra) => {
    const { signal, sendNotification, requestId } = extra;
    const progressToken = params._meta?.progressToken;
    let count = 0;
    const progress = (message: string) => {
      if (progressToken === undefined || !inFlight.has(result)) return;
      const params = { progressToken, progress: ++count, message };
      // The client may have left; the call's own end deals with that.
      sendNotification({ method: 'notifications/progress', params }).catch(() => {});
    };
    if (onCancel) signal.addEventListener('abort', () => onCancel(requestId));
    const setting = { project: host.project, stateDir: host.stateDir, signal, progress };
    const result = findTool(params.name)
      .then((tool) => tool.call(params.arguments, setting), failed)
      .finally(() => inFlight.delete(result));
    inFlight.add(result);
    return result;
  });
  if (prompts.length > 0) servePrompts(server, prompts);
  return server;
}

/** Serves one client that writes whole lines to `input` and reads stdout. */
export async function connectStdio(server: Server, input: Readable): Promise<void> {
  await server.connect(
    new StdioServerTransport(input, process.stdout, { maxBufferSize: Number.POSITIVE_INFINITY }),
  );
}

function servePrompts(server: Server, prompts: Prompt[]): void {
  server.setRequestHandler(ListPromptsRequestSchema, () => ({ prompts: prompts.map(listPrompt) }));
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => {
    const filled = fillPrompt(prompts, params);
    if ('problem' in filled) throw new McpError(ErrorCode.InvalidParams, filled.problem);
    return { messages: [{ role: 'user', content: { type: 'text', text: filled.text } }] };
  });
}
