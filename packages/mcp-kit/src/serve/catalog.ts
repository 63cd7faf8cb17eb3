import { clip, once, TasklaneError } from '@tasklane/base';
import type { Prompt, Tool, ToolListing, Toolset } from '../tool/types.ts';

/**
 * Loads each toolset, by its name for `--toolsets`. A loader runs on each client's first call to
 * its toolset, so a service that clients share is made with `once`.
 */
export type ToolsetLoaders = Record<string, () => Promise<Toolset>>;

/** What a server lists. The build computes it, so that a start loads no tool. */
export type Catalog = Record<
  string,
  { instructions: string; tools: ToolListing[]; prompts: Prompt[] }
>;

/** The operator's choice of tools. */
export interface Selection {
  toolsets?: string[] | undefined;
  readOnly?: boolean | undefined;
}

/** The tools that a server offers. */
export interface Offer {
  instructions: string;
  listings: ToolListing[];
  prompts: Prompt[];
  /** Gives one client its own toolsets, so that what they remember is that client's. */
  bind(): (name: string) => Promise<Tool>;
}

/** Loads every toolset and describes it. */
export async function buildCatalog(loaders: ToolsetLoaders): Promise<Catalog> {
  const catalog: Catalog = {};
  for (const [name, load] of Object.entries(loaders)) {
    const { instructions, tools, prompts } = await load();
    catalog[name] = { instructions, prompts, tools: tools.map((tool) => tool.listing()) };
  }
  return catalog;
}

/** The names of the toolsets that a selection switches on. */
export function chosenToolsets(toolsets: Catalog | ToolsetLoaders, selection: Selection): string[] {
  const known = Object.keys(toolsets);
  const wanted = selection.toolsets ?? known;
  const unknown = wanted.find((name) => !known.includes(name));
  if (unknown === undefined) return known.filter((name) => wanted.includes(name));
  throw new TasklaneError(
    'invalid_setting',
    `--toolsets names "${unknown}", which is not a toolset. Choose from: ${known.join(', ')}.`,
  );
}

/** Applies `--toolsets` and `--read-only`, to what is listed and to what can be called. */
export function selectTools(
  catalog: Catalog,
  loaders: ToolsetLoaders,
  selection: Selection,
): Offer {
  const { readOnly } = selection;
  const chosen = chosenToolsets(catalog, selection).flatMap((name) => {
    const [entry, load] = [catalog[name], loaders[name]];
    if (!entry || !load) return [];
    const tools = entry.tools.filter((tool) => !readOnly || tool.annotations.readOnlyHint);
    return tools.length > 0 ? [{ ...entry, tools, load }] : [];
  });
  const instructions = chosen.map((set) => set.instructions);
  if (readOnly) instructions.unshift('This server is read-only: tools that change things are off.');
  return {
    instructions: instructions.join('\n\n'),
    listings: chosen.flatMap(({ tools }) => tools),
    // Every prompt asks for changes.
    prompts: readOnly ? [] : chosen.flatMap(({ prompts }) => prompts),
    bind: () => toolFinder(chosen),
  };
}

function toolFinder(toolsets: { tools: ToolListing[]; load: () => Promise<Toolset> }[]) {
  const loaders = new Map(
    toolsets.flatMap(({ tools, load }) => {
      const loadOnce = once(load);
      return tools.map(({ name }) => [name, loadOnce]);
    }),
  );
  return async (name: string): Promise<Tool> => {
    const toolset = await loaders.get(name)?.();
    const tool = toolset?.tools.find((candidate) => candidate.name === name);
    if (tool) return tool;
    throw new TasklaneError(
      'unknown_tool',
      `This server has no tool named ${JSON.stringify(clip(name, 100))}. Use one of: ${[...loaders.keys()].join(', ')}.`,
    );
  };
}
