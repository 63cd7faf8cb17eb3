import type { ToolLimit } from '../modes/mode-tools.ts';
import type { RunnerConfig } from '../options.ts';
import { SUBAGENTS } from './subagents.ts';
import { EDIT_TOOLS } from './transcript.ts';

const WEB = 'WebFetch,WebSearch';

const PERMISSION_FLAGS: Record<RunnerConfig['permissions'], string[]> = {
  // Naming Write or Edit here would allow them outside the folder too.
  workspace: ['--permission-mode', 'acceptEdits', '--allowedTools', `Bash,PowerShell,${WEB}`],
  'read-only': [
    ...['--permission-mode', 'dontAsk', '--allowedTools', WEB],
    ...['--tools', `Read,Grep,Glob,Agent,${WEB}`],
    // The operator's own --tools would add to that list, and a subagent's worktree is a change.
    ...['--disallowedTools', [...EDIT_TOOLS, 'Bash', 'PowerShell', 'Agent(isolation:*)'].join()],
  ],
  bypass: ['--dangerously-skip-permissions'],
};

/** One start of the CLI. */
export interface Invocation {
  sessionId: string;
  resume: boolean;
  permissions: RunnerConfig['permissions'];
  planFirst: boolean;
  addDirs: string[];
  deniedCommands: string[];
  extraArgs: string[];
  model?: string | undefined;
  budgetUsd?: number | undefined;
  systemPromptFile?: string | undefined;
  settingsFile?: string | undefined;
  tools?: ToolLimit | undefined;
  outputSchema?: object | undefined;
}

/** The CLI's arguments. The prompt is never among them. */
export function cliArguments(run: Invocation): string[] {
  const option = (flag: string, value: string | number | undefined) =>
    value === undefined ? [] : [flag, String(value)];
  const permissions = PERMISSION_FLAGS[run.permissions];
  // Repeats of --tools add up, so a mode narrows another's list by its denials alone.
  const isListed = [...permissions, ...run.extraArgs].some((arg) => /^--tools(=|$)/.test(arg));
  return [
    ...['-p', '--output-format', 'stream-json', '--verbose'],
    // Otherwise the agent starts every MCP server that the user has, Tasklane included.
    '--strict-mcp-config',
    ...option(run.resume ? '--resume' : '--session-id', run.sessionId),
    ...permissions,
    ...option('--tools', isListed ? undefined : run.tools?.offered.join()),
    ...option('--disallowedTools', run.tools?.denied.join() || undefined),
    ...run.deniedCommands.flatMap((start) => option('--disallowedTools', `Bash(${start}:*)`)),
    ...run.addDirs.flatMap((dir) => option('--add-dir', dir)),
    ...option('--agents', run.planFirst ? JSON.stringify(SUBAGENTS) : undefined),
    ...option('--append-system-prompt-file', run.systemPromptFile),
    // A resumed session would otherwise keep the system prompt that it began with.
    ...option('--system-prompt-snapshot', run.resume && run.systemPromptFile ? 'off' : undefined),
    ...option('--json-schema', run.outputSchema && JSON.stringify(run.outputSchema)),
    ...run.extraArgs,
    // After the operator's arguments, since the last of a repeated flag wins.
    ...option('--settings', run.settingsFile),
    ...option('--model', run.model),
    ...option('--max-budget-usd', run.budgetUsd),
  ];
}

/** The prompt as it goes to stdin. The CLI would run a leading `/word` as one of its commands. */
export function asPrompt(text: string): string {
  return text.startsWith('/') ? `\n${text}` : text;
}
