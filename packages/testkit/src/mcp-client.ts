import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { type Launch, type Started, startBin } from './bins.ts';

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
  let log = '';
  child.stderr.setEncoding('utf8').on('data', (chunk) => {
    log += chunk;
  });
  const client = new Client({ name: 'testkit', version: '0' });
  // The framing is the same in both directions, and this transport leaves the process to us.
  const transport = new StdioServerTransport(child.stdout, child.stdin, { maxBufferSize: 2 ** 30 });
  child.on('close', () => void transport.close());
  await client.connect(transport).catch((cause) => {
    throw new Error(`${name} did not start: ${log}`, { cause });
  });
  return {
    ...{ child, exited, client },
    call: (tool, args, options) => callTool(client, tool, args, options),
    stderr: () => log,
    close() {
      child.stdin.end();
      return exited;
    },
  };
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
