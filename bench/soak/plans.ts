import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { git, writeFiles } from '@tasklane/testkit';
import type { Project } from './project.ts';
import type { Call, Client } from './servers.ts';

const TASKS = 4;

/** Takes a new plan to its end, on another server after each kill. */
export async function finishPlan({ dir }: Project, number: number, pick: () => Client) {
  const path = `plans/${number}/PLAN.md`;
  const ids = Array.from({ length: TASKS }, (_, n) => `T${number * TASKS + n + 1}`);
  writeFiles(dir, { [path]: ids.map((id) => `- [ ] ${id} Build part ${id}\n`).join('') });
  let status: string | undefined;
  while (status !== 'done') status = await pick().use((call) => run(call, path));

  for (const id of ids) assert.match(git(dir, 'show', `main:built/${id}`), new RegExp(`^${id}`));
  const subjects = git(dir, 'log', '--format=%s', 'main').split('\n');
  for (const id of ids) {
    const commits = subjects.filter((subject) => new RegExp(`part ${id}\\b`).test(subject));
    assert.equal(commits.length, 1, `${id} landed ${commits.length} times`);
  }
  assert.doesNotMatch(readFileSync(join(dir, path), 'utf8'), /\[ \]/, `${path} has an open box`);
}

async function run(call: Call, path: string): Promise<string> {
  const options = { path, parallel: true, jobs: 2, check: 'test -f .gitignore' };
  const { run_id } = (await call('run_plan', options)).json();
  for (;;) {
    const answer = await call('plan_status', { run_id, wait_seconds: 5 });
    const { status } = answer.json();
    assert.match(status, /running|done|interrupted/, `${path}: ${answer.text}`);
    if (status === 'done') assert.doesNotMatch(answer.text, /git merge/, answer.text);
    if (status !== 'running') return status;
  }
}
