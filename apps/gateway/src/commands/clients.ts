import { join as shellWords } from 'shlex';

/** How a client starts the gateway. */
export interface Launch {
  command: string;
  args: string[];
  env?: Record<string, string> | undefined;
}

interface Client {
  /** Where the snippet goes. */
  place: string;
  /** Whether it starts servers in the project that is open, so that none need be named. */
  knowsProject?: boolean;
  snippet(launch: Launch): string;
}

const json = (value: unknown) => JSON.stringify(value, null, 2);
const mcpServers = (tasklane: Launch) => json({ mcpServers: { tasklane } });

/** The clients that `tasklane config` knows. */
export const CLIENTS = {
  'claude-code': {
    place: 'Run this once. It serves whichever project Claude Code is started in:',
    knowsProject: true,
    snippet: ({ command, args }) => {
      const words = [command, ...args];
      const line = process.platform === 'win32' ? `"${words.join('" "')}"` : shellWords(words);
      return `claude mcp add --scope user tasklane -- ${line}`;
    },
  },
  'claude-desktop': {
    place:
      'Add this to claude_desktop_config.json (Settings > Developer > Edit Config), and restart:',
    snippet: mcpServers,
  },
  cursor: { place: 'Add this to .cursor/mcp.json in the project:', snippet: mcpServers },
  windsurf: { place: 'Add this to ~/.codeium/windsurf/mcp_config.json:', snippet: mcpServers },
  vscode: {
    place: 'Add this to .vscode/mcp.json in the project:',
    snippet: (launch) => json({ servers: { tasklane: { type: 'stdio', ...launch } } }),
  },
  codex: {
    place: 'Add this to ~/.codex/config.toml:',
    knowsProject: true,
    // A JSON string or list of strings is also TOML.
    snippet: ({ command, args, env = {} }) =>
      [
        '[mcp_servers.tasklane]',
        `command = ${JSON.stringify(command)}`,
        `args = ${JSON.stringify(args)}`,
        ...Object.entries(env).map(([name, value]) => `env.${name} = ${JSON.stringify(value)}`),
        'tool_timeout_sec = 1800',
      ].join('\n'),
  },
} satisfies Record<string, Client>;
