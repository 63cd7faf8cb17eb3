import type { CliRun } from '../cli/run-cli.ts';
import type { Transcript } from '../cli/transcript.ts';

/** The note for a mode's model that the API does not have. */
export function modelRefused(model: string): string {
  return `The model "${model}" is retired or not open to this account, so the default model is used.`;
}

/** The note for a model that the CLI swapped for another, as it does with some retired ones. */
export function modelSwapped({ model }: CliRun, transcript: Transcript): string | undefined {
  const used = transcript.model;
  // An alias such as `sonnet` always turns into another name.
  if (!used || !model?.startsWith('claude-')) return undefined;
  if (used.includes(model.replace(/(-0|-latest|[-@]\d{8})?(\[1m\])?$/, ''))) return undefined;
  return `Claude Code does not run the model "${model}", so its default, ${used}, is used.`;
}
