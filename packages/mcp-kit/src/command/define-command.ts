import type * as z from 'zod';
import { chooseProject, type Host } from '../host.ts';
import { type Arguments, createArgumentReader } from '../tool/arguments.ts';
import type { Schema } from '../tool/types.ts';

/** What a command can ask of the program that runs it. */
export interface Terminal extends Host {
  /** The project's folder. Says so on stderr when that is the default workspace. */
  projectDir(): string;
  /** Writes a line to stdout. */
  print(line: string): void;
}

/** A subcommand, ready to be mounted. */
export interface Command {
  /** Its words: `convert`, `tasks list`. */
  name: string;
  description: string;
  positionals: string[];
  schema(): Schema;
  /** Resolves to the exit code. */
  run(args: unknown, host: Host): Promise<number>;
}

/** Everything that makes a subcommand. */
export interface CommandDefinition<Shape extends z.ZodRawShape> {
  name: string;
  description: string;
  /** Each key that is not a positional becomes a flag: `check_at` gives `--check-at`. */
  input: Shape;
  positionals?: (keyof Shape & string)[];
  /** Returns the exit code, or nothing for 0. A thrown error is printed, and exits with 2. */
  run(args: Arguments<Shape>, terminal: Terminal): unknown;
}

/** Defines a subcommand for people, with its arguments declared as a tool's are. */
export function defineCommand<Shape extends z.ZodRawShape>(
  definition: CommandDefinition<Shape>,
): Command {
  const { name, description, positionals = [] } = definition;
  const label = (key: string) => (positionals.includes(key) ? key : flagFor(key));
  const { schema, read } = createArgumentReader(definition.input, {}, label);
  return {
    name,
    description,
    positionals,
    schema,
    async run(args, host) {
      const code = await definition.run(read(args), {
        ...host,
        projectDir: () => chooseProject(host, { path: undefined, label: '' }, console.error),
        print: (line) => void process.stdout.write(`${line}\n`),
      });
      return typeof code === 'number' ? code : 0;
    },
  };
}

/** The command-line flag for an argument's name. */
export function flagFor(key: string): string {
  const words = key.replace(/[A-Z]/g, '-$&').replaceAll('_', '-');
  return `--${words.toLowerCase()}`;
}
