import type { Project } from '@tasklane/base';

/** The part of JSON Schema that every client accepts. */
export interface Schema {
  type?: string;
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  enum?: string[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
}

/** A tool as `tools/list` shows it. */
export interface ToolListing {
  name: string;
  description: string;
  inputSchema: Schema & { type: 'object'; properties: Record<string, Schema> };
  annotations: { readOnlyHint: boolean; destructiveHint: boolean; openWorldHint: boolean };
}

/** A tool's answer, as `tools/call` returns it. */
export type ToolResult = { content: { type: 'text'; text: string }[]; isError?: boolean };

/** What a server supplies for one call. */
export interface CallSetting {
  project: Project;
  stateDir: string;
  signal: AbortSignal;
  progress(message: string): void;
}

/** A tool that is bound to its service. `call` never rejects. */
export interface Tool {
  listing(): ToolListing;
  name: string;
  call(args: unknown, setting: CallSetting): Promise<ToolResult>;
}

/** A ready request that a person can pick in their client. */
export interface Prompt {
  name: string;
  description: string;
  /** Each input's description. `{name}` in the text stands for its value. */
  inputs?: Record<string, string>;
  text: string;
}

/** Tools that are switched on and off together. */
export interface Toolset {
  /** A few lines that tell a model when to use these tools. */
  instructions: string;
  tools: Tool[];
  prompts: Prompt[];
}
