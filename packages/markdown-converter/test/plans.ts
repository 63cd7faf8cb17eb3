import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type PlanOptions, parsePlan } from '../src/index.ts';

const FOLDER = new URL('fixtures/', import.meta.url);

/** Each fixture is named after its dialect. */
export const DIALECTS = readdirSync(FOLDER).map((file) => basename(file, '.md'));

export const fixture = (dialect: string) => readFileSync(new URL(`${dialect}.md`, FOLDER), 'utf8');

/** A plan's tasks in order, as `id` or `id < prerequisites`. */
export async function graphOf(text: string, options?: PlanOptions) {
  const { tasks } = await parsePlan(text, options);
  return tasks.map(({ id, dependsOn }) => (dependsOn[0] ? `${id} < ${dependsOn.join(' ')}` : id));
}

export async function titlesOf(text: string, options?: PlanOptions) {
  return (await parsePlan(text, options)).tasks.map(({ title }) => title);
}

/** A list of open boxes. */
export const boxes = (...words: string[]) => words.map((text) => `- [ ] ${text}\n`).join('');
