import { clip, existingFolder, isTasklaneError } from '@tasklane/base';
import { getRooMode, listRooModes, type RooMode, type RooModeLookup } from '@tasklane/roomodes';
import type { JobRequest } from '../jobs/types.ts';
import type { RunnerConfig } from '../options.ts';

/** The folders whose mode files count for a job. */
export type ModeFolders = Pick<JobRequest, 'workFolder' | 'projectFolder'>;

/** The mode that a job runs in, if any, and what its caller must be told. */
export interface ModeChoice {
  mode?: RooMode;
  notes: string[];
}

/** The work folder, the job's project, then the runner's own folders. */
export function modeLookup(where: ModeFolders, config: RunnerConfig): RooModeLookup {
  const named = (['workFolder', 'projectFolder'] as const).flatMap((label) => {
    const folder = where[label];
    return folder === undefined ? [] : [existingFolder(folder, process.cwd(), label)];
  });
  return { folders: [...named, ...config.modeFolders] };
}

/**
 * Resolves a job's mode, else the one that its session last ran in. An unknown mode leaves the
 * default behaviour, with a note. A broken one throws, since its limits would drop away.
 */
export async function chooseMode(
  request: JobRequest,
  config: RunnerConfig,
  sessionMode: string | undefined,
): Promise<ModeChoice> {
  const slug = request.mode ?? sessionMode;
  if (slug === undefined) return { notes: [] };
  const lookup = modeLookup(request, config);
  if (!config.useRooModes) {
    const known = (await listRooModes(lookup)).modes.map((mode) => mode.slug).join(', ');
    const ignored = `MCP_USE_ROOMODES is false, so the mode ${JSON.stringify(clip(slug, 100))} is ignored.`;
    return withoutMode(`${ignored} The known modes are: ${clip(known, 4000)}.`);
  }
  try {
    const mode = await getRooMode(slug, lookup);
    // The CLI remembers a session's model, and a call's own model comes first.
    const setsModel = request.mode !== undefined && request.model === undefined;
    const notes = [setsModel ? (mode.modelWarning ?? []) : [], mode.warnings.slice(0, 5)].flat();
    return { mode: setsModel ? mode : { ...mode, model: undefined }, notes };
  } catch (error) {
    if (isTasklaneError(error, 'unknown_mode')) return withoutMode(error.message);
    throw error;
  }
}

function withoutMode(cause: string): ModeChoice {
  return { notes: [`No mode or mode limits apply to this job. ${cause}`] };
}
