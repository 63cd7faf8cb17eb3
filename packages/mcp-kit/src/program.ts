import { readFileSync } from 'node:fs';
import type { Request } from './command/command-line.ts';
import type { Command } from './command/define-command.ts';
import { describeFailure } from './failure.ts';
import { createHost, type Host } from './host.ts';
import {
  buildCatalog,
  type Catalog,
  chosenToolsets,
  type Selection,
  selectTools,
  type ToolsetLoaders,
} from './serve/catalog.ts';
import { serveStdio } from './serve/stdio.ts';
import { createShutdown, flushOutput, type Shutdown } from './shutdown.ts';

/** The flags that every server takes. */
export interface ServeOptions extends Selection {
  root?: string | undefined;
  /** The port for Streamable HTTP, in place of stdio. */
  http?: number | undefined;
  /** The folder given after the bin's name, if the program takes one. */
  folder?: string | undefined;
}

/** Everything that makes a bin. */
export interface Program {
  name: string;
  manifest: { version: string; description: string };
  /** Describes the optional folder argument, for a program that takes one. */
  folder?: string;
  /** Reads settings and says how to load each toolset. Services are made inside the loaders. */
  toolsets(host: Host, options: ServeOptions): ToolsetLoaders;
  /** Starts what runs beside a server. It is given the names of the toolsets that are on. */
  beside?(host: Host, options: ServeOptions & { toolsets: string[] }): unknown;
  commands?(): Promise<Command[]>;
}

/** Runs a bin: a subcommand if one is named, else the MCP server. */
export function runProgram(program: Program): void {
  const shutdown = createShutdown();
  run(program, shutdown).catch((error: unknown) => {
    console.error(describeFailure(error));
    shutdown.exit(2);
  });
}

async function run(program: Program, shutdown: Shutdown): Promise<void> {
  const argv = process.argv.slice(2);
  const request: Request =
    argv.length === 0
      ? { kind: 'serve', options: {} }
      : await (await import('./command/command-line.ts')).readCommandLine(program, argv);
  const { options } = request;
  const host = createHost(options.root, shutdown.add);

  if (request.kind === 'command') {
    const code = await request.command.run(request.args, host);
    await flushOutput();
    return shutdown.exit(code);
  }
  const loaders = program.toolsets(host, options);
  if (request.kind === 'catalog') {
    process.stdout.write(JSON.stringify(await buildCatalog(loaders)));
    return shutdown.exit(0);
  }
  const catalog: Catalog = JSON.parse(
    readFileSync(new URL('catalog.json', import.meta.url), 'utf8'),
  );
  const info = { name: program.name, version: program.manifest.version };
  const inFlight = new Set<Promise<unknown>>();
  const service = { info, offer: selectTools(catalog, loaders, options), host, inFlight };
  shutdown.add(() => Promise.all(inFlight));
  if (options.http === undefined) await serveStdio(service, shutdown);
  else await (await import('./serve/http.ts')).serveHttp(service, options.http, shutdown);
  await program.beside?.(host, { ...options, toolsets: chosenToolsets(catalog, options) });
}
