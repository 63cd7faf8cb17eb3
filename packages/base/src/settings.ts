import { TasklaneError } from './errors.ts';
import type { Environment } from './project.ts';

const TRUE = ['true', '1', 'yes', 'on'];
const FALSE = ['false', '0', 'no', 'off'];

/** The error for a variable whose value can't be used. */
export function invalidSetting(env: Environment, name: string, expected: string): TasklaneError {
  return new TasklaneError(
    'invalid_setting',
    `${name} is ${JSON.stringify(env[name])}, but must be ${expected}. Correct it or unset it.`,
  );
}

/** A variable that is one of `choices`, in any letter case. Empty counts as unset. */
export function choiceSetting<T extends string>(
  env: Environment,
  name: string,
  choices: readonly T[],
): T | undefined {
  const value = env[name]?.trim().toLowerCase();
  if (!value) return undefined;
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined) throw invalidSetting(env, name, `one of ${choices.join(', ')}`);
  return choice;
}

/** A variable that is true or false. */
export function booleanSetting(env: Environment, name: string): boolean | undefined {
  const value = choiceSetting(env, name, [...TRUE, ...FALSE]);
  return value === undefined ? undefined : TRUE.includes(value);
}

/** A variable that is a whole number. The default `max` is the longest delay that timers take. */
export function integerSetting(
  env: Environment,
  name: string,
  min: number,
  max = 2 ** 31 - 1,
): number | undefined {
  const text = env[name]?.trim();
  if (!text) return undefined;
  const value = Number(text);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw invalidSetting(env, name, `a whole number from ${min} to ${max}`);
}
