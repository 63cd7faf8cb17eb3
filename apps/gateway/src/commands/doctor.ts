import { defineCommand } from '@tasklane/mcp-kit';
import * as z from 'zod';
import { runChecks } from './checks.ts';

/** `tasklane doctor`. Exits with 1 if a check fails. */
export const doctor = defineCommand({
  name: 'doctor',
  description: 'Check Node, git, Claude Code and its login, SQLite and the project',
  input: { json: z.boolean().optional().describe('print JSON') },
  async run({ json }, terminal) {
    const findings = await runChecks(terminal);
    const rows = findings.map(
      ({ status, name, detail }) => status.padEnd(6) + name.padEnd(14) + detail,
    );
    terminal.print(json ? JSON.stringify(findings) : rows.join('\n'));
    return findings.some(({ status }) => status === 'fail') ? 1 : 0;
  },
});
