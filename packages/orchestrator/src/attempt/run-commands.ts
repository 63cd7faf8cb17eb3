import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type Environment, explain, withOwnNode } from '@tasklane/base';
import { runSupervised } from '@tasklane/cli-runner';
import type { CheckOrder, CheckResult, Watch } from './crew.ts';

const MAX_OUTPUT = 64_000;

/** A line for the shell. */
export interface ShellCommand {
  stage: 'setup' | 'own' | 'check';
  command: string;
  /** From the top of the repository. */
  folder: string;
}

/** Where commands run, and for how long each may. */
export interface Shell {
  root: string;
  env: Environment;
  timeoutMs: number;
}

/** The commands that an order asks for. */
export function checkCommands({ own, check, folder }: CheckOrder): ShellCommand[] {
  const commands = own.map((command): ShellCommand => ({ stage: 'own', command, folder }));
  return check && !own.includes(check)
    ? [...commands, { stage: 'check', command: check, folder }]
    : commands;
}

/** Runs commands in turn, until one fails. */
export async function runCommands(
  commands: ShellCommand[],
  { root, env, timeoutMs }: Shell,
  watch: Watch,
): Promise<CheckResult> {
  let output = '';
  const keep = (text: string) => {
    output = (output + text).slice(-MAX_OUTPUT);
  };
  for (const { stage, command, folder } of commands) {
    const verb = stage === 'setup' ? 'Setting up' : 'Checking';
    watch.onEvent({ type: 'activity', text: `${verb}: ${command}` });
    keep(`$ ${command}\n`);
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), timeoutMs);
    const fault = await runSupervised({
      ...{
        command,
        shell: true,
        cwd: join(root, folder),
        env: { ...withOwnNode(env), NO_COLOR: '1' },
      },
      ...{ onStdout: keep, onStderr: keep, signal: AbortSignal.any([watch.signal, late.signal]) },
    }).then(({ exitCode, signal, aborted }) => {
      if (late.signal.aborted) return `It did not finish within ${timeoutMs / 1000} s.`;
      if (aborted) return 'It was stopped.';
      return exitCode !== 0 && `It ended with ${signal ?? `exit code ${exitCode}`}.`;
    }, explain);
    clearTimeout(timer);
    if (!fault) continue;
    return {
      failed: { stage, command },
      output: stripVTControlCharacters(`${output.trimEnd()}\n${fault}`),
    };
  }
  return { output: stripVTControlCharacters(output) };
}
