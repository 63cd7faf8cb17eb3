import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openTaskStore } from '@tasklane/gateway';
import { FILES, type Project } from './project.ts';
import type { Call } from './servers.ts';

/** One turn of one client. `token` is text that no other turn uses. */
interface Turn {
  call: Call;
  token: string;
  client: number;
  project: Project;
}

/** What clients do. An action that resolves has been acknowledged. */
export const ACTIONS = {
  task: ({ call, token }) => call('create_task', { title: token, type: 'feat' }),
  comment: ({ call, token, project }) =>
    call('add_comment', { task_id: project.sharedTask, body: token }),
  item: ({ call, token }) => call('add_checklist_item', { task: token }),
  line: ({ call, token }) =>
    call('str_replace', { path: FILES.log, old_str: 'END', new_str: `${token}\nEND` }),
  batch: ({ call, token }) =>
    call('multi_edit', {
      edits: [FILES.left, FILES.right].map((path) => ({
        ...{ path, old_str: 'END' },
        new_str: `${token}\nEND`,
      })),
    }),
  async undo({ call, token, client }) {
    const path = `notes/own-${client}.txt`;
    await call('create', { path, content: `${token}\n`, overwrite: true });
    await call('insert', { path, text: 'A mistake', line_number: 1 });
    await call('undo_edit', { path });
    assert.match((await call('view', { path })).text, new RegExp(`^\\W*1\\W+${token}\\s*$`));
  },
  async job({ call, token }) {
    const answer = await call('claude_code', { prompt: token });
    assert.equal(answer.text, token);
    const stored = await call('wait_job', { jobIds: [answer.json(1).jobId] });
    assert.equal(stored.json().jobs[0].result, token);
  },
  async cancel({ call }) {
    const { jobId } = (await call('claude_code', { prompt: 'hang', background: true })).json();
    await call('wait_job', { jobIds: [jobId], waitSeconds: Math.random() / 2 });
    // A server that is asked to stop interrupts its jobs first.
    assert.match((await call('cancel_job', { jobId })).json().status, /cancelled|interrupted/);
  },
} satisfies Record<string, (turn: Turn) => Promise<unknown>>;

/** The tokens of the acknowledged turns, by action. */
export type Ledger = Map<string, string[]>;

/** Finds the acknowledged writes that are not there exactly once, and batches that were torn. */
export async function lostWrites(project: Project, ledger: Ledger): Promise<string[]> {
  // Any call to an editor settles a write that a kill cut off.
  await project.editor.view({ path: FILES.left });
  const lines = (path: string) => readFileSync(join(project.dir, path), 'utf8').split('\n');
  const store = await openTaskStore(project.dir);
  const titles = store.listTasks({ limit: 10_000_000 }).tasks.map(({ title }) => title);
  const found = {
    task: titles,
    comment: store.getComments(project.sharedTask).map(({ body }) => body),
    item: store.checklist.read().items.map(({ title }) => title),
    line: lines(FILES.log),
    batch: lines(FILES.left),
  };
  store.close();
  const faults = Object.entries(found).flatMap(([action, stored]) => {
    const counts = new Map<string, number>();
    for (const token of stored) counts.set(token, (counts.get(token) ?? 0) + 1);
    const wrong = (ledger.get(action) ?? []).filter((token) => counts.get(token) !== 1);
    return wrong.map((token) => `An acknowledged ${action} was lost or doubled: ${token}`);
  });
  const isTorn = found.batch.join() !== lines(FILES.right).join();
  return isTorn ? [...faults, 'A batch changed only one of its files.'] : faults;
}
