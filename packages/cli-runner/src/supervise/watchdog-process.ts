// Runs as a process of its own. It reads one `Tree` a line from the server, and when that pipe
// closes, however the server died, it ends every tree that was still running.
import { createInterface } from 'node:readline';
import { endTree, type Tree } from './end-tree.ts';

const running = new Map<string, Tree>();

// A client that signals every process under the server must not take the watchdog first.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});

createInterface({ input: process.stdin })
  .on('line', (line) => {
    const tree: Tree = JSON.parse(line);
    running.set(tree.mark, tree);
    if (!tree.hasExited) return;
    running.delete(tree.mark);
    void endTree(tree);
  })
  .on('close', () => {
    for (const tree of running.values()) void endTree(tree);
  });
