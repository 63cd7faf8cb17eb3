import type * as z from 'zod';
import { describeFailure, failed } from '../failure.ts';
import { chooseProject } from '../host.ts';
import { type Arguments, createArgumentReader } from './arguments.ts';
import type { Spellings } from './repair.ts';
import { type Block, fitBlocks, fitText, REPLY_BUDGET, Reply } from './reply.ts';
import type { CallSetting, Prompt, Tool, ToolResult, Toolset } from './types.ts';

const EFFECTS = {
  /** Changes nothing. Only these are served under `--read-only`. */
  read: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
  /** Changes something, and nothing is lost. */
  write: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
  /** Can overwrite or end something. */
  overwrite: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
  /** Starts an agent, which can run commands and use the web. */
  agent: { readOnlyHint: false, destructiveHint: true, openWorldHint: true },
};

/** What a tool can ask of the call that it is answering. */
export interface Call {
  /** Aborts when the client cancels. */
  readonly signal: AbortSignal;
  /** Tells the client what is happening, if it asked to be told. */
  progress(message: string): void;
  /** The existing folder that `path` names, else the project. `label` is the argument's name. */
  project(path?: string, label?: string): string;
  /** Shortens long free text, and names a file that holds all of it. */
  fit(text: string, budget?: number): Promise<string>;
}

/** Everything that makes a tool. */
export interface ToolDefinition<Shape extends z.ZodRawShape, Service> extends Spellings {
  name: string;
  description: string;
  effect: keyof typeof EFFECTS;
  input: Shape;
  /** Answers text, a value for JSON, or a `Reply`. A thrown `TasklaneError` becomes `isError`. */
  run(args: Arguments<Shape>, service: Service, call: Call): Block | Promise<Block>;
}

/** Defines a tool. The result takes the service that the tool calls. */
export function defineTool<Shape extends z.ZodRawShape, Service = void>(
  definition: ToolDefinition<Shape, Service>,
): (service: Service) => Tool {
  const { name, description, effect } = definition;
  const { schema, read } = createArgumentReader(definition.input, definition);
  return (service) => ({
    name,
    listing: () => ({ name, description, inputSchema: schema(), annotations: EFFECTS[effect] }),
    call: (args, setting) => answer(setting, (call) => definition.run(read(args), service, call)),
  });
}

/** Groups tools that share a service. */
export function defineToolset<Service = void>(definition: {
  instructions: string;
  tools: ((service: Service) => Tool)[];
  prompts?: Prompt[];
}): (service: Service) => Toolset {
  const { instructions, tools, prompts = [] } = definition;
  return (service) => ({ instructions, prompts, tools: tools.map((bind) => bind(service)) });
}

async function answer(
  setting: CallSetting,
  run: (call: Call) => Block | Promise<Block>,
): Promise<ToolResult> {
  const { signal, progress, stateDir } = setting;
  const notes = new Set<string>();
  const call: Call = {
    signal,
    progress,
    project: (path, label = 'project_path') =>
      chooseProject(setting, { path, label }, (note) => notes.add(note)),
    fit: (text, budget = REPLY_BUDGET) => fitText(text, stateDir, budget),
  };
  let reply: Reply;
  try {
    const value = await run(call);
    reply = value instanceof Reply ? value : new Reply([value]);
  } catch (error) {
    const text = signal.aborted ? 'The call was cancelled.' : describeFailure(error);
    reply = new Reply([text], { isError: true });
  }
  return fitBlocks([...reply.blocks, ...notes], stateDir).then((texts) => {
    const content = texts.map((text) => ({ type: 'text' as const, text }));
    return reply.isError ? { content, isError: true } : { content };
  }, failed);
}
