import { clip } from '@tasklane/base';
import {
  type Call,
  defineTool,
  defineToolset,
  fitItems,
  type Host,
  REPLY_BUDGET,
} from '@tasklane/mcp-kit';
import * as z from 'zod';
import { getRooMode, listRooModes, type RooModeLookup } from '../index.ts';

type Server = Pick<Host, 'project'>;

const PROBLEM_BUDGET = 8000;
const project_path = z.string().optional();

function lookup(path: string | undefined, server: Server, call: Call): RooModeLookup {
  return { folders: [call.project(path), server.project.dir, process.cwd()] };
}

const listModes = defineTool({
  name: 'list_modes',
  description:
    'List the agent modes in .roomodes or .kilocodemodes and the built-in ones, with any faults in those files.',
  effect: 'read',
  input: { project_path, offset: z.number().int().min(0).optional() },
  async run({ project_path, offset = 0 }, server: Server, call) {
    const all = await listRooModes(lookup(project_path, server, call));
    const brief = all.modes.slice(offset).map((mode) => ({
      ...mode,
      name: clip(mode.name, 200),
      whenToUse: clip(mode.whenToUse, 1000),
    }));
    const modes = fitItems(brief, JSON.stringify, REPLY_BUDGET - PROBLEM_BUDGET);
    const problems = fitItems(all.problems, JSON.stringify, PROBLEM_BUDGET);
    const next = offset + modes.length;
    return {
      modes,
      problems,
      ...(next < all.modes.length && {
        totalModes: all.modes.length,
        more: `Call again with offset ${next}.`,
      }),
      ...(problems.length < all.problems.length && {
        totalProblems: all.problems.length,
        moreProblems: 'Fix these to see the rest.',
      }),
    };
  },
});

const getMode = defineTool({
  name: 'get_mode',
  description: "Show a mode's full instructions, tool groups, file limit and model.",
  effect: 'read',
  input: { slug: z.string().min(1), project_path },
  async run({ slug, project_path }, server: Server, call) {
    const mode = await getRooMode(slug, lookup(project_path, server, call));
    // Escapes make the text longer in JSON than it is alone.
    const excess = JSON.stringify(mode).length - REPLY_BUDGET;
    if (excess <= 0) return mode;
    const share = REPLY_BUDGET / (REPLY_BUDGET + excess);
    const budget = Math.floor(0.9 * share * mode.instructions.length);
    return { ...mode, instructions: await call.fit(mode.instructions, budget) };
  },
});

/** `list_modes` and `get_mode`. Takes the program's host. */
export const roomodesTools = defineToolset<Server>({
  instructions:
    "A mode is an agent role with tool limits. list_modes shows the slugs to pass as claude_code's mode.",
  tools: [listModes, getMode],
});
