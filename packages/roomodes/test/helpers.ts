import { tempDir } from '@tasklane/testkit';
import { expect } from 'vitest';
import { getRooMode, listRooModes } from '../src/index.ts';

export const entry = (slug, fields = {}) => ({
  slug,
  name: `The ${slug}`,
  roleDefinition: `You are ${slug}.`,
  ...fields,
});

export const json = (...customModes) => JSON.stringify({ customModes }, null, 2);

export const project = (content, files = {}) => ({
  folders: [tempDir({ '.roomodes': content, ...files })],
});

/** Every mode of a file, resolved, and its problems, without the paths that differ between runs. */
export async function readAll(content) {
  const lookup = project(content);
  const list = await listRooModes(lookup);
  const own = list.modes.filter(({ source }) => source !== 'built-in');
  const modes = await Promise.all(own.map(({ slug }) => getRooMode(slug, lookup)));
  return {
    modes: modes.map(({ source: _, ...mode }) => mode),
    problems: list.problems.map(({ line, message }) => ({ line, message })),
  };
}

export const failure = (code, text) => ({ code, message: expect.stringContaining(text) });
