import { tempDir } from '@tasklane/testkit';

/** A `.roomodes` file with the one mode `m`. */
export const modeFile = (fields = {}) => ({
  '.roomodes': JSON.stringify({
    customModes: [{ slug: 'm', name: 'M', roleDefinition: 'You are the scribe.', ...fields }],
  }),
});

export const limitedTo = (fileRegex) => ({ groups: ['read', ['edit', { fileRegex }]] });

export const projectWith = (fields, files = {}) => tempDir({ ...modeFile(fields), ...files });

/** A script in which the agent makes these calls and then stops. */
export const trying =
  (...use) =>
  ({ step }) =>
    step ? { say: 'ok' } : { use };

/** A script in which the agent makes these calls, and has a subagent make them too. */
export function tryingInBoth(use, subagent_type = 'general-purpose') {
  const task = ['Agent', { subagent_type, description: 'Part', prompt: 'SUBTASK' }];
  return ({ step, prompt }) => {
    if (step) return { say: 'ok' };
    return { use: prompt.includes('SUBTASK') ? use('sub-') : [...use(''), task] };
  };
}
