// The CLI runs this before each edit, with the call on stdin and the limit as the argument.
import { readFileSync } from 'node:fs';
import { explain } from '@tasklane/base';
import { type EditLimit, refusalOf } from './check-edit.ts';

interface HookInput {
  cwd: string;
  tool_input: { file_path?: string; notebook_path?: string };
}

function decide(): string | undefined {
  try {
    const limit: EditLimit = JSON.parse(Buffer.from(process.argv[2] ?? '', 'base64url').toString());
    const { cwd, tool_input }: HookInput = JSON.parse(readFileSync(0, 'utf8'));
    const paths = [tool_input.file_path, tool_input.notebook_path].filter(
      (one) => one !== undefined,
    );
    if (paths.length === 0) return 'This mode may edit only files that the call names.';
    return paths.map((path) => refusalOf(path, cwd, limit)).find(Boolean);
  } catch (error) {
    return `The edit was denied, since the mode's file limit could not be checked: ${explain(error)}`;
  }
}

const reason = decide();
// Silence leaves the decision to the CLI's own permissions, so a mode never widens them.
if (reason) {
  const hookSpecificOutput = {
    hookEventName: 'PreToolUse',
    permissionDecision: 'deny',
    permissionDecisionReason: reason,
  };
  process.stdout.write(JSON.stringify({ hookSpecificOutput }));
}
