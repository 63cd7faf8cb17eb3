import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PEERS = {
  'server-filesystem': ['@modelcontextprotocol/server-filesystem', '2026.8.31'],
  'claude-code-mcp': ['@steipete/claude-code-mcp', '1.10.12'],
  'divide-and-conquer': ['@landicefu/divide-and-conquer-mcp-server', '1.1.1'],
  'Backlog.md': ['backlog.md', '1.52.0'],
  'Task Master': ['task-master-ai', '0.43.1'],
  ralphy: ['ralphy-cli', '4.7.2'],
  'ralph-tui': ['ralph-tui', '0.11.0', 'bun'],
} as const;

/** Installs a peer from npm, once, outside the workspace, and returns its package's folder. */
export function installPeer(peer: keyof typeof PEERS): string {
  const [name, version, ...beside] = PEERS[peer];
  const cwd = join(tmpdir(), 'tasklane-bench-peers', `${name.replace('/', '-')}-${version}`);
  const marker = join(cwd, 'installed');
  if (!existsSync(marker)) {
    mkdirSync(cwd, { recursive: true });
    writeFileSync(join(cwd, 'package.json'), '{}');
    const specs = [`${name}@${version}`, ...beside].join(' ');
    execSync(`npm install --no-audit --no-fund ${specs}`, { cwd, stdio: ['ignore', 2, 2] });
    writeFileSync(marker, '');
  }
  return join(cwd, 'node_modules', name);
}

/** Whether a row's `against` is a peer doing the same work: its name, and nothing more. */
export function isPeer(name: string): boolean {
  return Object.hasOwn(PEERS, name);
}
