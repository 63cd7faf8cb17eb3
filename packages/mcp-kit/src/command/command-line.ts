import { InvalidArgumentError, Option, Command as Parser } from 'commander';
import type { Program, ServeOptions } from '../program.ts';
import type { Schema } from '../tool/types.ts';
import { type Command, flagFor } from './define-command.ts';

const SERVER_FLAGS: (keyof ServeOptions)[] = ['toolsets', 'readOnly', 'http'];

/** What the command line asks for. */
export type Request =
  | { kind: 'serve'; options: ServeOptions }
  | { kind: 'catalog'; options: ServeOptions }
  | { kind: 'command'; options: ServeOptions; command: Command; args: Record<string, unknown> };

/** Reads the command line. Help, the version and usage errors are printed here, and exit. */
export async function readCommandLine(program: Program, argv: string[]): Promise<Request> {
  const parser = createParser(program);
  // Commands load only when one may be meant: a server's start should not pay for them.
  const { operands, unknown } = createParser(program).parseOptions(argv);
  const commands = operands.length + unknown.length > 0 ? await program.commands?.() : [];

  return new Promise((resolve) => {
    parser.action(() => {
      const { printCatalog, ...flags } = parser.opts<ServeOptions & { printCatalog?: true }>();
      const [folder] = parser.args;
      if (folder !== undefined && !program.folder) {
        parser.error(`error: unknown command '${folder}'`);
      }
      resolve({ kind: printCatalog ? 'catalog' : 'serve', options: { ...flags, folder } });
    });
    for (const command of commands ?? []) {
      mount(parser, command, (args) =>
        resolve({ kind: 'command', options: parser.opts(), command, args }),
      );
    }
    parser.parse(argv, { from: 'user' });
  });
}

function createParser({ name, manifest, folder }: Program): Parser {
  const parser = new Parser(name)
    .description(`${manifest.description}\n\nWithout a command, it serves MCP on stdin and stdout.`)
    .version(manifest.version, '--version')
    .option('--root <dir>', 'the project (default: TASKLANE_ROOT, else the working directory)')
    .option('--toolsets <a,b>', 'serve only these toolsets', (list) => list.split(/\s*,\s*/))
    .option('--read-only', 'serve only the tools that change nothing')
    .option(
      '--http <port>',
      'serve Streamable HTTP on loopback instead, with the access key',
      toPort,
    )
    .addOption(new Option('--print-catalog').hideHelp())
    .showHelpAfterError('Add --help for usage.')
    .configureHelp({ showGlobalOptions: false })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));
  return folder ? parser.argument('[dir]', folder) : parser.allowExcessArguments();
}

function toPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError('Give a port from 0 to 65535.');
}

function mount(root: Parser, command: Command, chosen: (args: Record<string, unknown>) => void) {
  const parser = command.name
    .split(' ')
    .reduce((parent, word) => childNamed(parent, word), root)
    .description(command.description)
    .allowExcessArguments(false);
  const { properties = {}, required = [] } = command.schema();
  for (const key of command.positionals) {
    const name = properties[key]?.type === 'array' ? `${key}...` : key;
    parser.argument(required.includes(key) ? `<${name}>` : `[${name}]`, helpFor(properties[key]));
  }
  const flags = Object.entries(properties)
    .filter(([key]) => !command.positionals.includes(key))
    .map(([key, schema]) => ({ key, option: optionFor(key, schema) }));
  for (const { option } of flags) parser.addOption(option);

  parser.action(() => {
    // A flag that the server has too, such as --read-only, is parsed as the server's.
    const given = parser.optsWithGlobals();
    const stray = SERVER_FLAGS.find(
      (name) => name in given && !flags.some(({ option }) => option.attributeName() === name),
    );
    // Ignoring it would let `run --read-only` change files.
    if (stray) parser.error(`error: ${flagFor(stray)} does not apply to '${command.name}'`);
    const entries = [
      ...command.positionals.map((key, index) => [key, parser.processedArgs[index]]),
      ...flags.map(({ key, option }) => [key, given[option.attributeName()]]),
    ];
    chosen(Object.fromEntries(entries.filter(([, value]) => value !== undefined)));
  });
}

function childNamed(parent: Parser, word: string): Parser {
  const existing = parent.commands.find((child) => child.name() === word);
  if (!existing) return parent.command(word);
  return existing.description(`Work with ${word}`);
}

function optionFor(key: string, schema: Schema): Option {
  const value = schema.type === 'boolean' ? '' : ` <${schema.type === 'string' ? 'text' : 'n'}>`;
  if (schema.type !== 'array') return new Option(flagFor(key) + value, helpFor(schema));
  return new Option(`${flagFor(key)} <text>`, `${helpFor(schema)} (repeatable)`.trim()).argParser(
    (item, earlier: string[] | undefined) => [...(earlier ?? []), item],
  );
}

function helpFor(schema: Schema = {}): string {
  const choices = schema.enum && `(${schema.enum.join(', ')})`;
  const fallback = schema.default !== undefined && `(default: ${schema.default})`;
  return [schema.description, choices, fallback].filter(Boolean).join(' ');
}
