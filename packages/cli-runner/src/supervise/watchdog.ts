import { spawn } from 'node:child_process';
import { Socket } from 'node:net';
import { parse } from 'node:path';
import type { Writable } from 'node:stream';
import type { Tree } from './end-tree.ts';
import watchdogScript from './watchdog-process.ts?script';

const running = new Map<string, Tree>();
let pipe: Writable | undefined;

/** Tells this process's watchdog of a tree. Once it has exited, the watchdog ends its leftovers. */
export function report(tree: Tree): void {
  pipe ??= start();
  if (tree.hasExited) running.delete(tree.mark);
  else running.set(tree.mark, tree);
  pipe.write(`${JSON.stringify(tree)}\n`);
}

function start(): Writable {
  const child = spawn(process.execPath, [watchdogScript()], {
    cwd: parse(process.execPath).root,
    // Desktop clients run servers on their own Electron binary.
    env: { ELECTRON_RUN_AS_NODE: '1', PATH: process.env.PATH },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    windowsHide: true,
  });
  const forget = () => {
    pipe = undefined;
  };
  child.on('error', forget).on('exit', (_code, signal) => {
    forget();
    if (signal) for (const tree of running.values()) report(tree);
  });
  child.stdin.on('error', () => {});
  child.unref();
  if (child.stdin instanceof Socket) child.stdin.unref();
  return child.stdin;
}
