import assert from 'node:assert/strict';
import { closeSync, existsSync, fsyncSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Connection, connect, type Files, memoryMb, tempDir } from '@tasklane/testkit';
import { timed } from '../lib/measure.ts';
import { installPeer } from '../lib/peers.ts';

export const PEER = 'server-filesystem';

/** A server with its own copy of the files. */
export interface Contender {
  dir: string;
  /** Times a call that must succeed, and whose reply must pass `check`. */
  time(
    tool: string,
    args: Record<string, unknown>,
    check: (text: string) => boolean,
  ): Promise<number>;
  /** Flushes a file, so that the next contender is not timed while the disk writes it. */
  flush(name: string): void;
  peakMb(): number;
  server: Connection;
}

/** Starts Tasklane's editor and the peer, each on a folder that holds `files`. */
export async function startBoth(files: Files): Promise<{ ours: Contender; peer: Contender }> {
  return {
    ours: await start('text-editor', files),
    peer: await start(join(installPeer(PEER), 'dist/index.js'), files),
  };
}

/** Lines like source code, each different, of about `bytes` in all. */
export function sourceLines(bytes: number): string[] {
  const shapes = [
    (n: number) => `export function handler${n}(request, response) {`,
    (n: number) =>
      `  const total${n} = request.items.reduce((sum, item) => sum + item.price, ${n % 97});`,
    (n: number) => `  if (total${n - 1} > limit) throw new RangeError('déjà trop élevé');`,
    (n: number) => `  return response.json({ id: ${n} });`,
    (n: number) => `} // ${n}`,
  ];
  const lines: string[] = [];
  for (let size = 0; size < bytes; ) {
    const line = shapes[lines.length % shapes.length]?.(lines.length) ?? '';
    size += Buffer.byteLength(line) + 1;
    lines.push(line);
  }
  return lines;
}

async function start(bin: string, files: Files): Promise<Contender> {
  const dir = tempDir(files);
  const server = await connect(bin, { args: [dir] });
  const { pid = 0 } = server.child;
  const flush = (name: string) => {
    const fd = openSync(join(dir, name), 'r+');
    fsyncSync(fd);
    closeSync(fd);
  };
  for (const name of Object.keys(files)) flush(name);
  return {
    dir,
    server,
    flush,
    async time(tool, args, check) {
      let text = '';
      const ms = await timed(async () => {
        ({ text } = await server.call(tool, args));
      });
      assert(check(text), `${tool} answered: ${text.slice(0, 500)}`);
      return ms;
    },
    peakMb() {
      // Only Linux keeps the peak. Elsewhere this is the size now.
      const status = `/proc/${pid}/status`;
      if (!existsSync(status)) return memoryMb(pid);
      return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1]) / 1024;
    },
  };
}
