import { clip } from '@tasklane/base';
import type { RooMode } from './mode.ts';

const ALIAS = /^(default|best|sonnet|opus|opusplan|haiku)(\[1m\])?$/;
const BEDROCK = /^(arn:aws[\w-]*:bedrock:|([a-z-]+\.)?anthropic\.claude-)[\w.:/-]+$/i;
const CLAUDE = /^claude-[\w@-]+(\[1m\])?$/;
// Only the API knows which later models are gone, so a run must be ready for its refusal too.
const RETIRED = /claude-(instant|v?[123](?!\d))/i;

/** The name under which Claude Code runs a mode's `modelId`, or why it can't. */
export function claudeModel(modelId: string): Pick<RooMode, 'model' | 'modelWarning'> {
  const unusable = (reason: string) => ({
    modelWarning: `The model ${JSON.stringify(clip(modelId, 100))} ${reason}, so the default model is used.`,
  });
  if (RETIRED.test(modelId)) return unusable('is retired');
  if (BEDROCK.test(modelId)) return { model: modelId };
  // Routers write anthropic/claude-sonnet-4.5:thinking for claude-sonnet-4-5.
  const model = (modelId.toLowerCase().split('/').at(-1) ?? '')
    .replace(/:\w+$/, '')
    .replace(/[. ]/g, '-');
  if (ALIAS.test(model) || CLAUDE.test(model)) return { model };
  return unusable('is not one that Claude Code can run');
}
