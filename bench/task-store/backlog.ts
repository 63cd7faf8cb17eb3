import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { cleanEnv, connect, type Launch, tempRepo, writeFiles } from '@tasklane/testkit';
import { installPeer } from '../lib/peers.ts';
import { type Contender, timedCall } from './contenders.ts';
import { textsOf } from './tasks.ts';

const INIT =
  'init x --defaults --integration-mode none --include-remote false --auto-open-browser false';

/** Backlog.md's own binary, without its Node wrapper, and a project of `size` tasks to start it in. */
export function backlogProject(size: number): { bin: string; launch: Launch } {
  const resolver = join(installPeer('Backlog.md'), 'resolveBinary.cjs');
  const bin: string = createRequire(import.meta.url)(resolver).resolveBinaryPath();
  const [cwd, env] = [tempRepo(), cleanEnv()];
  execFileSync(bin, INIT.split(' '), { cwd, env });
  for (let n = 1; n <= size; n++) {
    const { title, description } = textsOf(n - 1);
    const fields = `id: TASK-${n}\ntitle: ${title}\nstatus: To Do\ncreated_date: '2027-01-01 09:00'`;
    writeFiles(cwd, {
      [`backlog/tasks/task-${n} - Step.md`]: `---\n${fields}\n---\n\n## Description\n\n${description}\n`,
    });
  }
  return { bin, launch: { cwd, env, args: ['mcp', 'start'], isNative: true } };
}

/** Backlog.md, holding `size` tasks. It has no tool for the next task. */
export async function backlog(size: number): Promise<Omit<Contender, 'next'>> {
  const { bin, launch } = backlogProject(size);
  const server = await connect(bin, launch);
  const change = (n: number) => ({ id: `TASK-${n + 1}`, status: 'In Progress' });
  return {
    server,
    create: timedCall(server, 'task_create', textsOf, /Task TASK-\d{4}/),
    update: timedCall(server, 'task_edit', change, /Status: . In Progress/),
    list: timedCall(server, 'task_list', () => ({}), /Add the login step 0/),
  };
}
