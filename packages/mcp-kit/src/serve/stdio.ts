import type { Shutdown } from '../shutdown.ts';
import { connectStdio, createServer, type Service } from './mcp-server.ts';
import { limitMessages } from './message-limit.ts';

/** Serves one client on stdin and stdout until it leaves. */
export async function serveStdio(service: Service, shutdown: Shutdown): Promise<void> {
  const input = process.stdin.pipe(limitMessages((line) => process.stdout.write(line)));
  // Requests that came with the last chunk start their handlers before the shutdown does.
  input.on('end', () => setImmediate(() => shutdown.exit(0)));
  process.stdin.on('error', () => shutdown.exit(1));
  await connectStdio(createServer(service), input);
  if (process.stdin.isTTY) console.error(greeting(service));
}

function greeting({ info, offer }: Service): string {
  const args = process.argv.slice(1);
  const command = [process.execPath, ...args].map((word) =>
    /^[\w@%+=:,./\\-]+$/.test(word) ? word : JSON.stringify(word),
  );
  const config = { mcpServers: { [info.name]: { command: process.execPath, args } } };
  return `${info.name} ${info.version} is serving ${offer.listings.length} tools and waiting for an MCP client on stdin.
A client starts its own copy, so you can stop this one with Ctrl-C.

To connect Claude Code, run this in your project:
  claude mcp add ${info.name} -- ${command.join(' ')}

For another client, add this to its MCP settings:
  ${JSON.stringify(config)}

For options and commands, add --help.`;
}
