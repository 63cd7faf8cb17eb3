import { once, TasklaneError } from '@tasklane/base';
import type { Tool, ToolListing, Toolset } from '../tool/types.ts';

/** Loads each toolset, by its name for `--toolsets`. A loader runs on its toolset's first call. */
export type ToolsetLoaders = Record<string, () => Promise<Toolset>>;

/** What a server lists. The build computes it, so that a start loads no tool. */
export type Catalog = Record<string, { instructions: string; tools: ToolListing[] }>;

/** The operator's choice of tools. */
export interface Selection {
  toolsets?: string[] | undefined;
  readOnly?: boolean | undefined;
}

/** The tools that a server offers. */
export interface Offer {
  instructions: string;
  listings: ToolListing[];
  find(name: string): Promise<Tool>;
}

/** Loads every toolset and describes it. */
export async function buildCatalog(loaders: ToolsetLoaders): Promise<Catalog> {
  const catalog: Catalog = {};
  for (const [name, load] of Object.entries(loaders)) {
    const { instructions, tools } = await load();
    catalog[name] = { instructions, tools: tools.map((tool) => tool.listing()) };
  }
  return catalog;
}

/** The names of the toolsets that a selection switches on. */
export function chosenToolsets(catalog: Catalog, selection: Selection): string[] {
  const known = Object.keys(catalog);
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
  const chosen = chosenToolsets(catalog, selection).flatMap((name) => {
    const [entry, load] = [catalog[name], loaders[name]];
    if (!entry || !load) return [];
    const tools = entry.tools.filter(
      (tool) => !selection.readOnly || tool.annotations.readOnlyHint,
    );
    return tools.length > 0 ? [{ ...entry, tools, load: once(load) }] : [];
  });
  const listings = chosen.flatMap(({ tools }) => tools);
  const owners = new Map(chosen.flatMap((set) => set.tools.map(({ name }) => [name, set])));
  return {
    instructions: chosen.map(({ instructions }) => instructions).join('\n\n'),
    listings,
    async find(name) {
      const toolset = await owners.get(name)?.load();
      const tool = toolset?.tools.find((candidate) => candidate.name === name);
      if (tool) return tool;
      throw new TasklaneError(
        'unknown_tool',
        `This server has no tool named ${JSON.stringify(name.slice(0, 100))}. Use one of: ${[...owners.keys()].join(', ')}.`,
      );
    },
  };
}
