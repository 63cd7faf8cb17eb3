import type { Prompt } from '../tool/types.ts';

/** A prompt as `prompts/list` shows it. */
export function listPrompt({ name, description, inputs = {} }: Prompt) {
  const entries = Object.entries(inputs);
  return {
    name,
    description,
    arguments: entries.map(([name, description]) => ({ name, description, required: true })),
  };
}

/** A prompt's text with its inputs filled in, or what is wrong with the request. */
export function fillPrompt(
  prompts: Prompt[],
  { name, arguments: given = {} }: { name: string; arguments?: Record<string, string> },
): { text: string } | { problem: string } {
  const prompt = prompts.find((candidate) => candidate.name === name);
  if (!prompt)
    return { problem: `Choose a prompt from: ${prompts.map((p) => p.name).join(', ')}.` };
  const missing = Object.keys(prompt.inputs ?? {}).find((input) => !given[input]?.trim());
  if (missing) return { problem: `The prompt ${name} needs the argument "${missing}".` };
  return { text: prompt.text.replace(/\{(\w+)\}/g, (whole, input) => given[input] ?? whole) };
}
