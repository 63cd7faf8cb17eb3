import type { Readable } from 'node:stream';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { type Launch, type Started, startBin } from './bins.ts';
import { onCleanUp } from './clean-up.ts';
import { cleanEnv } from './environment.ts';
import { until } from './processes.ts';

/** A tool's answer. */
export interface Answer {
  /** The first block. */
  text: string;
  blocks: string[];
  isError: boolean;
  /** A block, parsed. */
  json(index?: number): ReturnType<typeof JSON.parse>;
}

/** Per-call options of the SDK's client. */
export interface CallOptions {
  signal?: AbortSignal;
  onprogress?: (progress: { progress: number; message?: string }) => void;
}

/** A server and the SDK client that is connected to it. */
export interface Connection extends Started {
  client: Client;
  call(tool: string, args?: Record<string, unknown>, options?: CallOptions): Promise<Answer>;
  /** What the server has logged so far. */
  stderr(): string;
  /** Closes the server's stdin, and waits for it to exit. */
  close(): Promise<number | null>;
}

/** Starts a bin and connects to it over stdio. */
export async function connect(name: string, launch: Launch = {}): Promise<Connection> {
  const { child, exited } = startBin(name, launch);
  const stderr = collect(child.stderr);
  const client = new Client({ name: 'testkit', version: '0' });
  // The framing is the same in both directions, and this transport leaves the process to us.
  const transport = new StdioServerTransport(child.stdout, child.stdin, { maxBufferSize: 2 ** 30 });
  child.on('close', () => void transport.close());
  await client.connect(transport).catch((cause) => {
    throw new Error(`${name} did not start: ${stderr()}`, { cause });
  });
  // The SDK hears of progress a microtask late, and drops it if the reply came in the same chunk.
  const { onmessage } = transport;
  transport.onmessage = (message) =>
    'method' in message ? onmessage?.(message) : queueMicrotask(() => onmessage?.(message));
  return {
    ...{ child, exited, client },
    call: (tool, args, options) => callTool(client, tool, args, options),
    stderr,
    close() {
      child.stdin.end();
      return exited;
    },
  };
}

/** Starts a bin with `--http` on a free port. `connect` adds a client. */
export async function serveHttp(name: string, launch: Launch = {}) {
  const key = crypto.randomUUID();
  const env = { ...(launch.env ?? cleanEnv()), TASKLANE_TOKEN: key };
  const started = startBin(name, { ...launch, env, args: ['--http', '0', ...(launch.args ?? [])] });
  const stderr = collect(started.child.stderr);
  const url = await until(() => /MCP at (\S+)\n/.exec(stderr())?.[1]);
  const connectClient = async (): Promise<Pick<Connection, 'client' | 'call'>> => {
    const client = new Client({ name: 'testkit', version: '0' });
    const requestInit = { headers: { authorization: `Bearer ${key}` } };
    await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
    onCleanUp(() => client.close());
    return { client, call: (tool, args, options) => callTool(client, tool, args, options) };
  };
  return { ...started, url, key, stderr, connect: connectClient };
}

/** Calls a tool through any connected client. */
export async function callTool(
  client: Client,
  name: string,
  args: Record<string, unknown> = {},
  options: CallOptions = {},
): Promise<Answer> {
  const request = { method: 'tools/call', params: { name, arguments: args } };
  const result = await client.request(request, CallToolResultSchema, {
    timeout: 600_000,
    ...options,
  });
  const blocks = result.content.map((block) => (block.type === 'text' ? block.text : ''));
  return {
    text: blocks[0] ?? '',
    blocks,
    isError: result.isError === true,
    json: (index = 0) => JSON.parse(blocks[index] ?? ''),
  };
}

function collect(stream: Readable): () => string {
  let text = '';
  stream.setEncoding('utf8').on('data', (chunk) => {
    text += chunk;
  });
  return () => text;
}
