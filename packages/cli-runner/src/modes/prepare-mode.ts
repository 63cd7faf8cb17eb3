import { agentEnvironment } from '../cli/agent-environment.ts';
import type { JobFiles } from '../jobs/job-files.ts';
import type { JobRequest } from '../jobs/types.ts';
import type { RunnerConfig } from '../options.ts';
import { chooseMode } from './choose-mode.ts';
import { guardSettings } from './edit-guard.ts';
import { modePrompt, type ToolLimit, toolLimit } from './mode-tools.ts';

/** What a mode adds to a job's runs of the CLI. Without a mode, at most notes. */
export interface ModeSetup {
  notes: string[];
  slug?: string;
  prompt?: string;
  model?: string | undefined;
  tools?: ToolLimit | undefined;
  /** JSON for `--settings`, if the mode limits the files that may be edited. */
  settings?: string | undefined;
}

/** Turns a job's mode into its part of a run. Throws if the mode's limits could not hold. */
export async function prepareMode(
  request: JobRequest,
  config: RunnerConfig,
  files: JobFiles,
): Promise<ModeSetup> {
  const { workFolder, addDirs = [], sessionId } = request;
  const inherits = sessionId !== undefined && request.mode === undefined;
  const sessionMode = inherits ? files.sessionMode(sessionId) : undefined;
  const { mode, notes } = await chooseMode(request, config, sessionMode);
  if (!mode) return { notes };
  const { slug, model, fileRegex } = mode;
  const canEdit = !request.readOnly && config.permissions !== 'read-only';
  const env = agentEnvironment(config, request.env);
  const settings =
    fileRegex && canEdit
      ? guardSettings({ fileRegex, workFolder, addDirs }, config.extraArgs, env)
      : undefined;
  return { notes, slug, model, settings, prompt: modePrompt(mode), tools: toolLimit(mode) };
}
