import { match } from 'node:assert/strict';
import { join } from 'node:path';
import { type Connection, cleanEnv, connect, tempDir, writeFiles } from '@tasklane/testkit';
import { installPeer } from '../lib/peers.ts';
import { textsOf } from './tasks.ts';

/** The work that every contender can do. */
export const WORK = ['create', 'update', 'list', 'next'] as const;

/** One call, checked, that resolves to how long it took. */
export type Timed = (round: number) => Promise<number>;

/** A server that is ready to be timed. */
export type Contender = Record<(typeof WORK)[number], Timed> & { server: Connection };

/** Times a tool, and holds its reply to a pattern. */
export function timedCall(
  server: Connection,
  tool: string,
  args: (round: number) => Record<string, unknown>,
  expected: RegExp,
): Timed {
  return async (round) => {
    const given = args(round);
    const start = performance.now();
    const { text } = await server.call(tool, given);
    const taken = performance.now() - start;
    match(text, expected);
    return taken;
  };
}

/** Our tracker's tools. */
export async function tracker(cwd: string): Promise<Contender> {
  const server = await connect('task-store', { cwd });
  // Never a blocker: these stay blocked, and the best task stays the same.
  const idOf = (round: number) => `BEN-${String((round % 90) * 10 + 2).padStart(4, '0')}`;
  const stageOf = (round: number) => (Math.floor(round / 90) % 2 ? 'planned' : 'in-progress');
  return {
    server,
    create: timedCall(
      server,
      'create_task',
      (n) => ({ ...textsOf(n), type: 'feat' }),
      /^Created task BEN-/,
    ),
    update: timedCall(
      server,
      'update_task',
      (n) => ({ task_id: idOf(n), stage: stageOf(n) }),
      /^Updated BEN-/,
    ),
    list: timedCall(server, 'list_tasks', () => ({}), /^\d{4,} task\(s\):\nBEN-0001 /),
    next: timedCall(server, 'next_task', () => ({}), /^BEN-0021 — /),
  };
}

/** Our checklist's tools, which are divide-and-conquer's. */
export async function checklist(cwd: string): Promise<Contender> {
  return checklistCalls(await connect('task-store', { cwd }));
}

/** divide-and-conquer, holding `size` items. */
export async function divideAndConquer(size: number): Promise<Contender> {
  const server = await connect(join(installPeer('divide-and-conquer'), 'build/index.js'));
  const initial_checklist = Array.from({ length: size }, (_, n) => itemOf(n));
  await server.call('initialize_task', { task_description: 'Ship', initial_checklist });
  return checklistCalls(server);
}

/** Task Master, holding `size` tasks. */
export async function taskMaster(size: number): Promise<Contender> {
  const projectRoot = tempDir();
  const tasks = Array.from({ length: size }, (_, n) => ({
    ...textsOf(n),
    id: n + 1,
    status: 'pending',
    priority: 'medium',
    dependencies: n % 10 === 0 ? [] : [n - (n % 10) + 1],
    subtasks: [],
  }));
  writeFiles(projectRoot, {
    '.taskmaster/config.json': JSON.stringify({ global: { anonymousTelemetry: false } }),
    '.taskmaster/tasks/tasks.json': JSON.stringify({ master: { tasks, metadata: {} } }),
  });
  const server = await connect(join(installPeer('Task Master'), 'dist/mcp-server.js'), {
    cwd: projectRoot,
    env: cleanEnv({ TASK_MASTER_TOOLS: 'standard', TASKMASTER_SKIP_AUTO_UPDATE: '1' }),
  });
  const call = (tool: string, args: (round: number) => object, expected: RegExp) =>
    timedCall(server, tool, (round) => ({ projectRoot, ...args(round) }), expected);
  return {
    server,
    create: call('add_task', textsOf, /"taskId": \d+/),
    update: call(
      'set_task_status',
      (n) => ({ id: String(n * 10 + 2), status: 'in-progress' }),
      /"newStatus": "in-progress"/,
    ),
    list: call('get_tasks', () => ({}), /Add the login step 0/),
    next: call('next_task', () => ({}), /Add the login step 0/),
  };
}

function checklistCalls(server: Connection): Contender {
  return {
    server,
    create: timedCall(server, 'add_checklist_item', itemOf, /item added/i),
    update: timedCall(server, 'mark_task_done', (n) => ({ index: 5000 + n }), / done\./),
    list: timedCall(server, 'get_checklist_summary', () => ({}), /Add the login step 0/),
    next: timedCall(server, 'get_current_task_details', () => ({}), /"current_task_index": ?0/),
  };
}

function itemOf(n: number) {
  const { title, description } = textsOf(n);
  return { task: title, detailed_description: description };
}
