import {
  type Environment,
  explainExpected,
  readText,
  resolvePath,
  TasklaneError,
} from '@tasklane/base';
import { quote } from 'shlex';
import * as z from 'zod';
import type { CliEvent } from '../cli/events.ts';
import { failure, type JobFailure } from '../cli/failures.ts';
import { EDIT_TOOLS } from '../cli/transcript.ts';
import type { EditLimit } from './check-edit.ts';
import hookScript from './edit-hook.ts?script';

const PROOF = 'tasklane-edit-guard';
const NO_HOOK_FLAGS = ['--bare', '--safe-mode'];
const NO_HOOK_VARIABLES = ['CLAUDE_CODE_SIMPLE', 'CLAUDE_CODE_SAFE_MODE'];
const MAX_SETTINGS_BYTES = 2 * 2 ** 20;

const settingsSchema = z.looseObject({
  hooks: z.record(z.string(), z.array(z.unknown())).default({}),
});

/**
 * The CLI settings whose hook holds a run to `limit`. The CLI takes only one `--settings`, so they
 * include the operator's. Throws `unenforceable_mode` if the run would go without hooks.
 */
export function guardSettings(limit: EditLimit, extraArgs: string[], env: Environment): string {
  const blocker =
    NO_HOOK_FLAGS.find((flag) => extraArgs.includes(flag)) ??
    NO_HOOK_VARIABLES.find((name) => /^(1|true|yes|on)$/i.test(env[name]?.trim() ?? ''));
  if (blocker) throw unenforceable(`${blocker} switches the CLI's hooks off. Remove it.`);

  const { hooks, ...others } = operatorSettings(extraArgs, limit.workFolder);
  const argument = Buffer.from(JSON.stringify(limit)).toString('base64url');
  const check = [process.execPath, hookScript(), argument].map(quote).join(' ');
  const adding = (event: string, matcher: string, command: string) => ({
    [event]: [...(hooks[event] ?? []), { matcher, hooks: [{ type: 'command', command }] }],
  });
  return JSON.stringify({
    ...others,
    // These settings outrank a project's and a user's, which could switch hooks off.
    disableAllHooks: false,
    hooks: {
      ...hooks,
      ...adding('SessionStart', '*', `echo ${PROOF} >&2`),
      // Only exit code 2 blocks a call. Desktop clients run servers on their own Electron binary.
      ...adding('PreToolUse', EDIT_TOOLS.join('|'), `ELECTRON_RUN_AS_NODE=1 ${check} || exit 2`),
    },
  });
}

/**
 * Watches a guarded run's events. The CLI drops hooks without a word, as under a managed policy or
 * when any setting is invalid, so a session that begins without a sign of ours must end there.
 */
export function watchGuard(): (event: CliEvent) => JobFailure | undefined {
  let isProven = false;
  return (event) => {
    if (event.type !== 'system') return undefined;
    isProven ||= event.subtype === 'hook_response' && event.stderr?.includes(PROOF) === true;
    if (isProven || event.subtype !== 'init') return undefined;
    if (!event.tools?.some((tool) => EDIT_TOOLS.includes(tool))) return undefined;
    return failure('mode_unenforced', "The CLI did not load the hook for the mode's file limit.");
  };
}

function operatorSettings(args: string[], workFolder: string): z.output<typeof settingsSchema> {
  const words = args.flatMap((arg) => /^(--settings)=(.*)/s.exec(arg)?.slice(1) ?? arg);
  const value = words.findLast((_, index) => words[index - 1] === '--settings')?.trim() ?? '{}';
  try {
    const isInline = value.startsWith('{');
    const text = isInline ? value : readText(resolvePath(value, workFolder), MAX_SETTINGS_BYTES);
    return settingsSchema.parse(JSON.parse(text));
  } catch (error) {
    const cause = explainExpected(error) ?? 'Make it a JSON object of Claude Code settings.';
    throw unenforceable(`--settings in TASKLANE_CLAUDE_ARGS can't be read. ${cause}`);
  }
}

function unenforceable(cause: string): TasklaneError {
  return new TasklaneError(
    'unenforceable_mode',
    `The mode's file limit can't be enforced: ${cause}`,
  );
}
