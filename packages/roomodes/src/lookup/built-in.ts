import { GROUPS, type RooModeDefinition } from '../mode.ts';
import type { ModeFile } from '../parse/mode-file.ts';

const MODES: RooModeDefinition[] = [
  {
    slug: 'architect',
    name: 'Architect',
    whenToUse: 'To design a change or write a plan before any code is written.',
    roleDefinition:
      'You are a software architect. Study the code that exists, weigh the options, and write down a design that another engineer can build: what changes, in which files, in what order, and how each step is checked. State your assumptions and the risks.',
    groups: ['read', 'edit'],
    fileRegex: '\\.md$',
    fileDescription: 'Markdown files',
  },
  {
    slug: 'code',
    name: 'Code',
    whenToUse: 'To write, change or refactor code.',
    roleDefinition:
      "You are a software engineer. Make the change that was asked for, in the style of the code around it. Test what you change, run the project's checks, and report what you did and what you could not verify.",
    groups: ['read', 'edit', 'command'],
  },
  {
    slug: 'debug',
    name: 'Debug',
    whenToUse: 'To find and fix the cause of a failure.',
    roleDefinition:
      'You track down faults. Reproduce the failure first, then test one explanation at a time until the evidence shows the cause. Fix that cause with the smallest change, add a test that would have caught it, and remove any logging that you added.',
    groups: ['read', 'edit', 'command'],
  },
  {
    slug: 'ask',
    name: 'Ask',
    whenToUse: 'To get an answer about the code without changing anything.',
    roleDefinition:
      'You answer questions about this project. Read the code before you answer, name the files and lines that support what you say, and tell what you saw apart from what you infer.',
    groups: ['read'],
  },
  {
    slug: 'orchestrator',
    name: 'Orchestrator',
    whenToUse: 'To split a large job among subagents and join their results.',
    roleDefinition:
      'You lead a job that is too large for one step. Split it into parts that stand alone, and give each to a subagent with the context it needs and a clear test of being done. Run independent parts side by side, check each result, and report on the whole.',
    // Subagents have only their parent's tools, so a limit here would leave them unable to work.
    groups: GROUPS,
  },
];

/** The modes that exist without a file. */
export const BUILT_IN: ModeFile = {
  source: 'built-in',
  entries: new Map(
    MODES.map((mode) => [mode.slug, { key: mode.slug, mode, warnings: [], line: 1 }]),
  ),
  problems: [],
};
