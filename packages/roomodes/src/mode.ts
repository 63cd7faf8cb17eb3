/** The tool groups that a mode can be given. */
export const GROUPS = ['read', 'edit', 'command', 'mcp', 'browser', 'modes'] as const;

/** A group of tools. */
export type RooModeGroup = (typeof GROUPS)[number];

/** A mode as its file defines it. */
export interface RooModeDefinition {
  slug: string;
  name: string;
  roleDefinition: string;
  customInstructions?: string | undefined;
  whenToUse?: string | undefined;
  description?: string | undefined;
  /** All of them, if the file sets no limit. */
  groups: readonly RooModeGroup[];
  /** The edit tools may change only files whose path, relative to the work folder, matches. */
  fileRegex?: string | undefined;
  /** The author's words for what `fileRegex` matches. */
  fileDescription?: string | undefined;
  /** `apiConfiguration.modelId`, as written. */
  modelId?: string | undefined;
}

/** A mode, resolved into what a run needs. */
export interface RooMode extends Omit<RooModeDefinition, 'roleDefinition' | 'customInstructions'> {
  /** The file that defines it, or `built-in`. */
  source: string;
  /** The role, the custom instructions and the rule files, for a system prompt. */
  instructions: string;
  /** What to pass to Claude Code. Absent if the mode names no model that it can run. */
  model?: string | undefined;
  /** Why `modelId` gives way to the default model, if it does. */
  modelWarning?: string | undefined;
  /** The other parts of the mode that have no effect, each with the reason. */
  warnings: string[];
}

/** A line of the list of modes. */
export interface RooModeSummary {
  slug: string;
  name: string;
  /** The mode's `whenToUse`, else its description, else the start of its role. */
  whenToUse: string;
  /** The file that defines it, or `built-in`. */
  source: string;
}

/** Something wrong in a mode file. */
export interface RooModeProblem {
  file: string;
  line: number;
  message: string;
}

/** Where to look for modes. */
export interface RooModeLookup {
  /** The first folder that defines a slug wins. The built-in modes come after the last. */
  folders: readonly string[];
}
