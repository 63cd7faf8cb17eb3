import type { RooMode, RooModeGroup } from '@tasklane/roomodes';
import { EDIT_TOOLS } from '../cli/transcript.ts';

/** The CLI's tools that a run may have, and those that it must not. */
export interface ToolLimit {
  offered: string[];
  denied: string[];
}

interface Group {
  tools: string[];
  /** More that is refused without the group. */
  alsoDeny?: string[];
  /** What the agent is told that it can't do without the group. */
  lack?: string;
}

const GROUPS: Record<RooModeGroup, Group> = {
  read: { tools: ['Read', 'Grep', 'Glob', 'LSP'], lack: 'use the tools that read files' },
  edit: { tools: EDIT_TOOLS, lack: 'edit files' },
  command: {
    // A skill or a workflow can run commands, and a worktree changes the repository.
    tools: ['Bash', 'PowerShell', 'Monitor', 'Skill', 'Workflow', 'EnterWorktree', 'ExitWorktree'],
    alsoDeny: ['Agent(isolation:*)'],
    lack: 'run commands',
  },
  browser: { tools: ['WebFetch', 'WebSearch'], lack: 'use the web' },
  mcp: { tools: ['ListMcpResourcesTool', 'ReadMcpResourceTool'], alsoDeny: ['mcp__*'] },
  modes: { tools: [] },
};

// As in Roo, any mode with tools can delegate and keep a to-do list. Subagents share its limits.
const COMMON = ['Agent', 'TodoWrite', 'TaskCreate', 'TaskGet', 'TaskList', 'TaskUpdate'];

/** A mode's groups as the CLI's tools. Undefined if they leave none out. */
export function toolLimit(mode: RooMode): ToolLimit | undefined {
  const lacking = groupsLacking(mode);
  const denied = lacking.flatMap(({ tools, alsoDeny = [] }) => [...tools, ...alsoDeny]);
  if (denied.length === 0) return undefined;
  if (mode.groups.length === 0) return { offered: [], denied: [...denied, ...COMMON] };
  return { offered: [...mode.groups.flatMap((name) => GROUPS[name].tools), ...COMMON], denied };
}

/** A mode's part of the system prompt. Knowing its limits saves the agent from refused calls. */
export function modePrompt(mode: RooMode): string {
  const { name, instructions, fileRegex, fileDescription } = mode;
  const lacks = groupsLacking(mode).flatMap(({ lack }) => lack ?? []);
  const described = fileDescription ? ` (${fileDescription})` : '';
  return [
    `# Your mode: ${name}`,
    instructions,
    lacks.length > 0 && `In this mode you cannot ${lacks.join(', or ')}.`,
    fileRegex &&
      `You may edit only files whose path, relative to the work folder, matches ${fileRegex}${described}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function groupsLacking({ groups }: RooMode): Group[] {
  const has = new Set<string>(groups);
  return Object.entries(GROUPS).flatMap(([name, group]) => (has.has(name) ? [] : [group]));
}
